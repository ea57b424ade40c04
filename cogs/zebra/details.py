"""What Gamble Zebra puts behind the Details button."""

from __future__ import annotations

from collections.abc import Iterable

from cogs.table import frame
from cogs.table.scene import Scene
from cogs.text import lines
from cogs.zebra.wording import house_rules, short_bet
from engine.zebra.cards import ZEBRA_CARDS, Bet
from engine.zebra.phrases import name_point, tell_gamble, tell_outcome
from engine.zebra.view import View


def sections(scene: Scene[View]) -> tuple[str, ...]:
    """Seats go by their numbers, which the page lists above these."""
    view = scene.view
    rounds = (_round(scene, number) for number in range(len(view.rounds)))
    return house_rules(view.rules, scene.words), lines(*rounds), _unplayed(scene)


def _round(scene: Scene[View], number: int) -> str:
    words, past = scene.words, scene.view.rounds[number]
    outcome = tell_outcome(scene.view, frame.short_names(scene), number)
    bets = zip(past.first, past.second, strict=True)
    return lines(
        words("zebra-log", round=number + 1, point=name_point(past.point), outcome=outcome),
        words.say(tell_gamble(past.pairs)) if past.pairs else "",
        "-# " + " ".join(_seat_bets(scene, seat, pair) for seat, pair in enumerate(bets)),
    )


def _seat_bets(scene: Scene[View], seat: int, bets: Iterable[Bet]) -> str:
    return " ".join((f"`{seat + 1}`", *(short_bet(bet, scene.words) for bet in bets)))


def _unplayed(scene: Scene[View]) -> str:
    """Anyone could count these. Which special cards a seat holds is its secret."""
    view = scene.view
    if view.over:
        return ""
    told = [scene.words("zebra-unplayed")]
    for seat in range(view.seats):
        played = {bet.card for bet in (*view.discards(seat), *view.on_felt(seat))}
        left = (f"{card.white}/{card.black}" for card in ZEBRA_CARDS if card not in played)
        told.append(f"`{seat + 1}` {' '.join(left) or '–'}")
    return lines(*told)

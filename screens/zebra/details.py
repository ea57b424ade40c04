"""What Gamble Zebra puts behind the Details button."""

from __future__ import annotations

from engine.zebra.cards import ZEBRA_CARDS
from engine.zebra.phrases import name_point, tell_gamble, tell_outcome
from engine.zebra.view import View
from screens.table import frame
from screens.table.scene import DealScene
from screens.text import lines
from screens.zebra.rules import rules_in_brief
from screens.zebra.wording import short_bet


def sections(scene: DealScene[View]) -> tuple[str, ...]:
    """Seats go by their numbers, which the page lists above these."""
    view, words = scene.view, scene.words
    rounds = (_round(scene, number) for number in range(len(view.rounds)))
    played = [_cards(scene, seat) for seat in range(view.seats) if view.on_felt(seat)]
    return (
        rules_in_brief(view.rules, words),
        lines(*rounds),
        lines(words("zebra-played"), *played) if played else "",
    )


def _round(scene: DealScene[View], number: int) -> str:
    words, past = scene.words, scene.view.rounds[number]
    outcome = tell_outcome(scene.view, frame.short_names(scene), number)
    return lines(
        words("zebra-log", round=number + 1, point=name_point(past.point), outcome=outcome),
        "-# " + words.say(tell_gamble(past.pairs)) if past.pairs else "",
    )


def _cards(scene: DealScene[View], seat: int) -> str:
    """A seat's bets, round by round, and the ZEBRA cards that anyone can count it has left."""
    view, words = scene.view, scene.words
    bets = (*view.discards(seat), *view.first[seat : seat + 1])
    said = [short_bet(bet, words) for bet in bets]
    rounds = (" ".join(said[start : start + 2]) for start in range(0, len(said), 2))
    played = {bet.card for bet in bets}
    left = " ".join(f"{card.white}/{card.black}" for card in ZEBRA_CARDS if card not in played)
    return lines(
        f"`{seat + 1}` {' · '.join(rounds)}", left and "-# " + words("zebra-unplayed", cards=left)
    )

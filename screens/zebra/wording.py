"""The lines and labels that Gamble Zebra's panels share."""

from __future__ import annotations

from typing import NamedTuple

from data.words import Words
from engine.zebra.cards import ROUNDS, Bet
from engine.zebra.phrases import (
    DOTS,
    listed,
    name_bet,
    name_point,
    name_side,
    name_totals,
    show_pair,
    signed,
    tell_gamble,
    tell_outcome,
)
from engine.zebra.players.advice import Hint
from engine.zebra.rules import CHOICES, Rules
from engine.zebra.view import View
from screens.table import frame
from screens.table.scene import DealScene
from screens.text import lines


class News(NamedTuple):
    """What the last reveal did, and then what is at stake. Any line may be empty."""

    reveal: str = ""
    gamble: str = ""
    turned: str = ""
    point: str = ""
    carried: str = ""
    last_chance: str = ""

    @property
    def spare(self) -> tuple[str, ...]:
        """The picture shows nearly all of it, and what it shows best can go first."""
        return self.carried, self.turned, self.gamble, self.reveal, self.last_chance


def bet_label(bet: Bet, labels: Words) -> str:
    """Such as "White 8"."""
    name = labels.say(name_bet(bet))
    return name[0].upper() + name[1:]


def short_bet(bet: Bet, words: Words) -> str:
    """Such as "⚪8"."""
    return f"{DOTS[bet.side]}{bet.number}" if bet.side else bet_label(bet, words)


def which_bet(view: View) -> str:
    return "second" if view.first else "first"


def progress(scene: DealScene[View], time: str) -> str:
    """The round, and the time that a turn may take if there is a limit."""
    played = scene.words("zebra-round", round=scene.view.round_number, rounds=ROUNDS)
    return f"{played} · {time}" if time else played


def news(scene: DealScene[View]) -> News:
    view, words = scene.view, scene.words
    told = _last_round(scene) if view.between_rounds else News()
    if view.first:
        turned = words("zebra-point-reversed") if view.reversed else ""
        told = News(words("zebra-call"), turned=turned)
    if view.point is None:
        return told
    if not scene.preferences.pictures:
        told = told._replace(point=words("zebra-point", point=name_point(view.point)))
    if not view.carried:
        return told
    return told._replace(
        carried=words("zebra-point-carried", points=listed(map(name_point, view.carried))),
        last_chance=words("zebra-last-chance") if view.round_number == ROUNDS else "",
    )


def _last_round(scene: DealScene[View]) -> News:
    view, words, names = scene.view, scene.words, frame.short_names(scene)
    past, number = view.rounds[-1], len(view.rounds)
    if past.taker is not None and scene.preferences.pictures:
        reveal = words("zebra-round-taken", round=number, name=names[past.taker])
    else:
        reveal = words("zebra-round-over", round=number, outcome=tell_outcome(view, names, -1))
    turned = past.side is not past.point.side
    return News(
        reveal,
        words.say(tell_gamble(past.pairs)) if past.pairs else "",
        words("zebra-reversed", side=name_side(past.side)) if turned else "",
    )


def without_picture(scene: DealScene[View]) -> str:
    """All that the picture would show, or nothing for a reader who sees it."""
    if scene.preferences.pictures:
        return ""
    view = scene.view
    seats = view.ranking if view.over else range(view.seats)
    seen = [name_point(past.point) for past in view.rounds]
    return lines(
        *(_seat(scene, number) for number in seats),
        "-# " + scene.words("zebra-seen", points=listed(seen)) if seen else "",
    )


def _seat(scene: DealScene[View], number: int) -> str:
    view, words = scene.view, scene.words
    now = [frame.seat_name(scene, number), standing(view, number, words)]
    if scene.playing and scene.seat is None:
        now.append(words("zebra-ready" if number in view.ready else "zebra-choosing"))

    before = [words(f"colour-{scene.seats[number].colour}")]
    if pairs := view.pairs(number):
        before.append(words("zebra-pairs", pairs=listed(map(show_pair, pairs))))
    if discards := view.discards(number):
        played = " ".join(short_bet(bet, words) for bet in discards)
        before.append(words("zebra-discards", bets=played))
    return lines(" · ".join(now), "-# " + " · ".join(before))


def standing(view: View, seat: int, words: Words) -> str:
    """A seat's score, and the bets that it has on the felt."""
    score = f"⭐{signed(view.scores[seat])}"
    if not (bets := view.on_felt(seat)):
        return score
    totals = name_totals(view.rules.totals(bets))
    return f"{score} · {words('zebra-bet-totals', bet=listed(map(name_bet, bets)), totals=totals)}"


def tell_hint(hint: Hint, words: Words) -> str:
    return words("zebra-hint", bet=bet_label(hint.bet, words), reason=hint.reason)


def rule(rules: Rules, setting: str, words: Words) -> str:
    return words(f"zebra-rule-{setting}-{getattr(rules, setting)}".replace("_", "-"))


def house_rules(rules: Rules, words: Words) -> str:
    """The rules that are not the usual ones."""
    unusual = [name for name, (usual, _) in CHOICES.items() if getattr(rules, name) != usual]
    return " ".join(rule(rules, name, words) for name in unusual)

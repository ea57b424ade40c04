"""A deal told in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from engine.daidi.naming import name_play, show_play
from engine.daidi.position import Position, Turn
from engine.daidi.rules import Rules
from engine.phrase import Phrase, Typed


def tell_turn(turn: Turn, rules: Rules, name: str) -> Phrase:
    if turn.play is None:
        return Phrase("daidi-drew" if turn.drew else "daidi-passed", name=Typed(name))
    cards = show_play(turn.play, rules)
    if len(turn.play.cards) < 5:
        return Phrase("daidi-played", name=Typed(name), cards=cards)
    play = name_play(turn.play, rules)
    return Phrase("daidi-played-five", name=Typed(name), cards=cards, play=play)


def tell_latest(position: Position, names: Sequence[str]) -> Iterator[Phrase]:
    for turn in position.history[-1:]:
        yield tell_turn(turn, position.rules, names[turn.seat])
    if outcome := position.outcome:
        yield Phrase("daidi-won", name=Typed(names[outcome.winners[0]]))
        for payer, payee, chips in outcome.payments:
            yield Phrase(
                "daidi-paid", payer=Typed(names[payer]), payee=Typed(names[payee]), chips=chips
            )

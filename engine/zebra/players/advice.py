"""Hints: the expert's favourite bet, and what can be said for it."""

from __future__ import annotations

from typing import NamedTuple

from engine.phrase import Phrase
from engine.zebra.cards import Bet, Decks, Side, strength
from engine.zebra.phrases import name_side
from engine.zebra.players.expert import Expert
from engine.zebra.players.situation import ALL_BETS, Situation
from engine.zebra.view import View

STRONG = 7


class Hint(NamedTuple):
    bet: Bet
    reason: Phrase


def hint(expert: Expert, view: View, decks: Decks) -> Hint:
    seen = Situation.of(view, decks)
    place = int(expert.chances(seen).argmax())
    bet = ALL_BETS[place]
    odds = dict(zip(Side, seen.odds()[0, place], strict=True))
    return Hint(bet, _reason(view, bet, [side for side in Side if odds[side] > 0]))


def _reason(view: View, bet: Bet, may_count: list[Side]) -> Phrase:
    totals = view.totals_with(bet)
    side = max(may_count, key=totals.on)
    best = max(view.totals(seat).on(side) for seat in range(view.seats) if seat != view.seat)
    if view.first and totals.on(side) > best:
        return Phrase("zebra-hint-ahead", total=totals.on(side), side=name_side(side), best=best)
    if not view.first and bet.side in may_count and bet.number >= STRONG:
        return Phrase("zebra-hint-strong")
    if strength(bet.card) < max(map(strength, view.hand)):
        return Phrase("zebra-hint-save")
    return Phrase("zebra-hint-best")

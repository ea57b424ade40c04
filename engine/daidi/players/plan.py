"""A hand fanned out into plays, and how much of a burden they are."""

from __future__ import annotations

from collections import Counter

from engine.daidi.cards import RANKS, Cards
from engine.daidi.plays import Kind, Play
from engine.daidi.rules import Rules

KING, ACE = RANKS.index("K"), RANKS.index("A")
# In plays: what a lead is worth, and how much harder the lowest rank is to shed than the highest.
_LEAD = 2
_LOW = 0.5
# By size, the chance that one thing out there which could beat a play does not.
_SPARED = {1: 0.6, 2: 0.5, 3: 0.7}
_FIVE_HOLDS = {Kind.STRAIGHT: 0.4, Kind.FLUSH: 0.6, Kind.FULL_HOUSE: 0.8}


def arrange(hand: Cards, rules: Rules) -> list[Play]:
    """Sort a hand into few plays, as a person fans it out: the fives, then what is left by rank."""
    plan, fives = [], rules.ranking.fives(hand)
    while fives:
        five = min(fives, key=lambda play: _clutter(hand, play.cards))
        if _clutter(hand, five.cards) + 1 >= _clutter(hand, ()):
            break
        plan.append(five)
        hand = tuple(card for card in hand if card not in five.cards)
        fives = [play for play in fives if set(five.cards).isdisjoint(play.cards)]
    return plan + _by_rank(hand, rules)


def _by_rank(hand: Cards, rules: Rules) -> list[Play]:
    plan = []
    while hand:
        alike = tuple(card for card in hand[:3] if card.rank == hand[0].rank)
        # Aces and twos win more tricks one at a time.
        size = 1 if hand[0].rank >= ACE and len(hand) > len(alike) else len(alike)
        play = rules.ranking.judge(alike[:size]) or rules.ranking.pairs(alike)[0]
        plan.append(play)
        hand = hand[len(play.cards) :]
    return plan


def without(plan: list[Play], play: Play, rules: Rules) -> list[Play]:
    """What is left of a plan after a play, which may have broken up some of it."""
    gone = set(play.cards)
    fives = [five for five in plan if len(five.cards) == 5 and gone.isdisjoint(five.cards)]
    loose = (card for other in plan if other not in fives for card in other.cards)
    return fives + _by_rank(rules.ranking.sort(set(loose) - gone), rules)


def _clutter(hand: Cards, taken: Cards) -> float:
    """Each low rank left will take a play to shed, while each ace and two may win a lead."""
    ranks = [card >> 2 for card in hand if card not in taken]
    low = {rank for rank in ranks if rank < ACE}
    return len(low) - ranks.count(ACE) / 2 - ranks.count(ACE + 1)


class Scales:
    """Weighs plans against the cards that are still out."""

    def __init__(self, unseen: Cards, rules: Rules) -> None:
        self._singles = [play.strength for play in rules.ranking.singles(unseen)]
        self._copies = Counter(card.rank for card in unseen)

    def burden(self, plan: list[Play]) -> float:
        """Roughly how many leads it would take to shed, less those that it would win."""
        return sum(1 + _LOW * _lowness(play) - _LEAD * self._holds(play) for play in plan)

    def _holds(self, play: Play) -> float:
        size, rank = len(play.cards), play.cards[0].rank
        if size == 5:
            return _FIVE_HOLDS.get(play.kind, 1)
        if size == 1:
            above = sum(other > play.strength for other in self._singles)
        else:
            above = sum(other > rank and copies >= size for other, copies in self._copies.items())
        return _SPARED[size] ** above


def _lowness(play: Play) -> float:
    return 0 if len(play.cards) == 5 else 1 - play.cards[0].rank / (len(RANKS) - 1)

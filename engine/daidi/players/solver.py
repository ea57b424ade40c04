"""Who wins with best play, once two players can work out each other's hands.

In a deal that is played on they are the last two with cards, and to win is to go out next.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise
from math import inf
from typing import NamedTuple

from engine.daidi.cards import Cards
from engine.daidi.players.bits import ONE_SUIT, highest, ranks_held
from engine.daidi.players.catalogue import PASS, rulebook
from engine.daidi.players.ending import rival_counts, unseen_cards
from engine.daidi.players.sight import card_bits
from engine.daidi.position import View

# In both hands together. The smallest endings are always solved, however long that takes.
MOST_CARDS, ALWAYS_SOLVED = 30, 16
_POSITIONS = 20_000


class _Play(NamedTuple):
    """While a card of `below` is held, another play does just as well as this one."""

    cards: int
    tier: int
    below: int


class _OutOfWork(Exception):
    pass


def is_open(view: View) -> bool:
    """Whether every unseen card is in the hand of the one rival."""
    return rival_counts(view) == [len(unseen_cards(view))]


def winning_move(view: View, moves: Iterable[Cards]) -> Cards | None:
    """The first of these legal moves that is found to win against any defence."""
    if not is_solvable(view):
        return None
    solver = Solver(view)
    return next((move for move in moves if solver.wins(move)), None)


def is_solvable(view: View) -> bool:
    position = view.position
    # The search takes a pass to give the rival the lead, which it may not over a third seat's play.
    between_them = position.played_by not in position.out
    return sum(position.counts) <= MOST_CARDS and between_them and is_open(view)


class Solver:
    """Searches an open position, and gives up once it has looked at too many others."""

    def __init__(self, view: View, positions: int = _POSITIONS) -> None:
        self._left = inf if sum(view.position.counts) <= ALWAYS_SOLVED else positions
        self._rules = rules = view.position.rules
        self._book = book = rulebook(rules)
        self._beaten_by: list[list[bool]] = book.beats.T.tolist()
        self._known: dict[tuple[int, int, int], bool] = {}
        self._hands = [card_bits(hand, rules) for hand in (view.hand, unseen_cards(view))]
        self._plays = [self._plays_in(*self._hands), self._plays_in(*self._hands[::-1])]

    def wins(self, move: Cards) -> bool | None:
        """Whether this legal move wins against any defence, or None if that takes too long."""
        plays, (own, other) = self._book.plays, self._hands
        play = plays.find(move, self._rules)
        own &= ~int(plays.cards[play])
        try:
            return not own or not self._wins(other, own, int(plays.tier[play]), *self._plays[::-1])
        except _OutOfWork:
            return None

    def _plays_in(self, hand: int, other: int) -> list[_Play]:
        """The likeliest to win first: those that leave few ranks behind, then the long and weak."""
        plays, twins = self._book.plays, self._twins(hand, other)
        held = (plays.cards & ~hand == 0).nonzero()[0][1:]
        listed = [
            _Play(cards, tier, sum(low for low, high in twins if cards & high) & ~cards)
            for cards, tier in zip(
                plays.cards[held].tolist(), plays.tier[held].tolist(), strict=True
            )
        ]
        return sorted(
            listed,
            key=lambda play: (ranks_held(hand & ~play.cards), -play.cards.bit_count(), play.tier),
        )

    def _twins(self, hand: int, other: int) -> list[tuple[int, int]]:
        """Cards of one rank that could swap places unnoticed: no flush, and no rival between."""
        suits = [hand & ONE_SUIT << suit for suit in range(4)]
        plain = sum(suit for suit in suits if suit.bit_count() < 5) & ~self._book.barred
        places = [place for place in range(52) if (hand | other) >> place & 1]
        return [
            (1 << low, 1 << high)
            for low, high in pairwise(places)
            if low >> 2 == high >> 2 and plain >> low & plain >> high & 1
        ]

    def _wins(
        self, own: int, other: int, tier: int, plays: list[_Play], others: list[_Play]
    ) -> bool:
        """Whether the seat on turn wins. The lists may hold plays whose cards have since gone."""
        if (won := self._known.get((own, other, tier))) is None:
            self._left -= 1
            if self._left < 0:
                raise _OutOfWork
            won = self._known[own, other, tier] = self._search(own, other, tier, plays, others)
        return won

    def _search(
        self, own: int, other: int, tier: int, plays: list[_Play], others: list[_Play]
    ) -> bool:
        if own == self._book.barred:
            return False
        gone, beats = ~own, self._beaten_by[tier]
        plays = [play for play in plays if not play[0] & gone]
        legal = [play for play in plays if beats[play[1]] and not play[2] & own]
        may_pass = tier != PASS
        if self._rules.last_card and other.bit_count() == 1:
            top = 1 << highest(own)
            bound = [play for play in plays if play.cards == top and beats[play.tier]]
            legal = bound + [play for play in legal if play.cards.bit_count() > 1]
            may_pass = may_pass and not bound
        for cards, _, _ in legal:
            if cards == own:
                return True
        for cards, played, _ in legal:
            if not self._wins(other, own ^ cards, played, others, plays):
                return True
        return may_pass and not self._wins(other, own, PASS, others, plays)

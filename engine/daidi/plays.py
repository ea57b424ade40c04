"""Which cards make a play, and how strong it is."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from itertools import combinations, product
from operator import itemgetter
from typing import NamedTuple

from engine.daidi.cards import DECK, RANKS, SUITS, Card, Cards


class Kind(IntEnum):
    SINGLE = 1
    PAIR = 2
    TRIPLE = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


class Play(NamedTuple):
    """Cards sorted low to high. `strength` compares plays of one kind."""

    cards: Cards
    kind: Kind
    strength: int

    @property
    def is_bomb(self) -> bool:
        """Whether this is a bomb at tables that have them."""
        return self.kind >= Kind.FOUR_OF_A_KIND


class Run(NamedTuple):
    """The ranks of a straight, and the one whose suit settles a tie."""

    ranks: tuple[int, ...]
    top: int


_ACE, _TWO = RANKS.index("A"), RANKS.index("2")
*_PLAIN, _JQKA2 = (Run(tuple(range(low, low + 5)), low + 4) for low in range(9))
_A2345, _23456 = (_ACE, _TWO, 0, 1, 2), (_TWO, 0, 1, 2, 3)

# Weakest first.
RUNS = {
    "in_order": (*_PLAIN, _JQKA2),
    "poker": (Run(_A2345, 2), Run(_23456, 3), *_PLAIN),
    "hong_kong": (*_PLAIN, Run(_23456, _TWO), Run(_A2345, _TWO)),
    "taiwan": (Run(_A2345, _TWO), *_PLAIN, Run(_23456, _TWO)),
    "all": (Run(_A2345, 2), Run(_23456, 3), *_PLAIN, _JQKA2),
}

_WEAKEST_FIRST = itemgetter(1, 2)


class Ranking:
    """Ranks cards and plays under one choice of suit order, straights, flushes and triples.

    `judge` names given cards, and the other methods list what a sorted hand holds, weakest
    first. Listing is the hot path of every computer player, so it builds plays directly.
    """

    def __init__(self, suits: str, straights: str, flush: str, triples: bool) -> None:
        self.order = tuple(card.rank * 4 + suits.index(SUITS[card.suit]) for card in DECK)
        self.runs = RUNS[straights]
        self._flush = flush
        self._triples = triples
        self._run_of = {frozenset(run.ranks): place for place, run in enumerate(self.runs)}
        self._singles = tuple(Play((card,), Kind.SINGLE, self.order[card]) for card in DECK)

    def sort(self, cards: Iterable[Card]) -> Cards:
        return tuple(sorted(cards, key=self.order.__getitem__))

    def judge(self, cards: Cards) -> Play | None:
        """The play that these distinct cards make, if any."""
        if len(cards) == 1:
            return self._singles[cards[0]]
        cards = self.sort(cards)
        if len(cards) == 5:
            return self._judge_five(cards)
        if len(cards) == 2 and cards[0].rank == cards[1].rank:
            return Play(cards, Kind.PAIR, self.order[cards[1]])
        if len(cards) == 3 and cards[0].rank == cards[2].rank and self._triples:
            return Play(cards, Kind.TRIPLE, cards[0].rank)
        return None

    def _judge_five(self, cards: Cards) -> Play | None:
        ranks = [card >> 2 for card in cards]
        distinct = frozenset(ranks)
        if len(distinct) == 2:
            # Sorted, the middle card always belongs to the triple or the four.
            kind = Kind.FULL_HOUSE if ranks.count(ranks[2]) == 3 else Kind.FOUR_OF_A_KIND
            return Play(cards, kind, ranks[2])
        if (place := self._run_of.get(distinct)) is not None:
            return self._straight(cards, place, ranks.index(self.runs[place].top))
        if self._flush != "off" and _suited(cards):
            return self._plain_flush(cards)
        return None

    def _straight(self, cards: Cards, place: int, top: int) -> Play:
        kind = Kind.STRAIGHT_FLUSH if _suited(cards) else Kind.STRAIGHT
        return Play(cards, kind, place * 4 + self.order[cards[top]] % 4)

    def _plain_flush(self, cards: Cards) -> Play:
        top = self.order[cards[4]]
        return Play(cards, Kind.FLUSH, top % 4 * 13 + top // 4 if self._flush == "suit" else top)

    def singles(self, hand: Cards) -> list[Play]:
        return [self._singles[card] for card in hand]

    def pairs(self, hand: Cards) -> list[Play]:
        return [
            Play((low, high), Kind.PAIR, self.order[high])
            for place, high in enumerate(hand)
            if place and hand[place - 1] >> 2 == high >> 2
            for low in hand[:place]
            if low >> 2 == high >> 2
        ]

    def triples(self, hand: Cards) -> list[Play]:
        return [
            Play(cards, Kind.TRIPLE, rank)
            for rank, group in _by_rank(hand).items()
            if len(group) >= 3 and self._triples
            for cards in combinations(group, 3)
        ]

    def fives(self, hand: Cards) -> list[Play]:
        if len(hand) < 5:
            return []
        groups = _by_rank(hand)
        plays = [*self._straights(groups), *self._flushes(hand), *_houses_and_fours(groups)]
        plays.sort(key=_WEAKEST_FIRST)
        return plays

    def plays(self, hand: Cards) -> list[Play]:
        return [*self.singles(hand), *self.pairs(hand), *self.triples(hand), *self.fives(hand)]

    def _straights(self, groups: dict[int, Cards]) -> Iterable[Play]:
        held = set(groups)
        for run, place in self._run_of.items():
            if run <= held:
                ranks = sorted(run)
                top = ranks.index(self.runs[place].top)
                for cards in product(*[groups[rank] for rank in ranks]):
                    yield self._straight(cards, place, top)

    def _flushes(self, hand: Cards) -> Iterable[Play]:
        if self._flush == "off":
            return
        suits: tuple[list[Card], ...] = ([], [], [], [])
        for card in hand:
            suits[card & 3].append(card)
        for suit in suits:
            for cards in combinations(suit, 5):
                if frozenset([card >> 2 for card in cards]) not in self._run_of:
                    yield self._plain_flush(cards)


ranking = cache(Ranking)


def _suited(cards: Cards) -> bool:
    a, b, c, d, e = cards
    return a & 3 == b & 3 == c & 3 == d & 3 == e & 3


def _by_rank(hand: Cards) -> dict[int, Cards]:
    groups: dict[int, Cards] = {}
    for card in hand:
        rank = card >> 2
        groups[rank] = (*groups[rank], card) if rank in groups else (card,)
    return groups


def _houses_and_fours(groups: dict[int, Cards]) -> Iterable[Play]:
    for rank, group in groups.items():
        for kind, size in ((Kind.FULL_HOUSE, 3), (Kind.FOUR_OF_A_KIND, 4)):
            if len(group) < size:
                break
            for main, (other, rest) in product(combinations(group, size), groups.items()):
                if other != rank:
                    for extra in combinations(rest, 5 - size):
                        yield Play(main + extra if rank < other else extra + main, kind, rank)

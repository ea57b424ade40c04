"""Cards and moves as bits, which is how the expert thinks of them.

A set of cards has one bit for each card's place in the house's order, so no suit order is special.
A move is its cards, with its kind and strength in the bits above them. A pass is 0.

Training compiles this module, `shape` and `features` with numba, so that the network learns from
the very code that feeds it in play. That is why all three keep to loops, lists and numbers.
"""

from __future__ import annotations

ALL_CARDS = (1 << 52) - 1
ONE_SUIT = ALL_CARDS // 15

# The values of plays.Kind.
SINGLE, PAIR, TRIPLE, STRAIGHT, FLUSH, FULL_HOUSE, FOUR_OF_A_KIND, STRAIGHT_FLUSH = range(1, 9)


def count(cards: int) -> int:
    return cards.bit_count()


def highest(cards: int) -> int:
    return cards.bit_length() - 1


def of_rank(cards: int, rank: int) -> int:
    return cards & (15 << 4 * rank)


def ranks_held(cards: int) -> int:
    return count((cards | cards >> 1 | cards >> 2 | cards >> 3) & ONE_SUIT)


def pack(cards: int, kind: int, strength: int) -> int:
    """Moves packed like this sort weakest first."""
    return kind << 58 | strength << 52 | cards


def kind_of(move: int) -> int:
    return move >> 58


def height(move: int) -> float:
    """How high a play stands among its kind, from 0 to 1."""
    kind, strength = kind_of(move), move >> 52 & 63
    if kind in (TRIPLE, FULL_HOUSE, FOUR_OF_A_KIND):
        return strength / 12
    return strength / (39 if kind in (STRAIGHT, STRAIGHT_FLUSH) else 51)

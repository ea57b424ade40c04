"""The shape of a hand: how it splits into plays, and how likely each is to be beaten."""

from __future__ import annotations

from typing import NamedTuple

from engine.daidi.players.bits import (
    ALL_CARDS,
    FLUSH,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    ONE_SUIT,
    STRAIGHT,
    count,
    height,
    highest,
    kind_of,
    of_rank,
    ranks_held,
)

# A hand of 26 can hold thousands of five-card plays, most of which wreck it.
MOST_FIVES = 32


class Threats(NamedTuple):
    """How many plays of each sort the other seats can be expected to hold between them.

    `pairs` and `triples` count those above each rank, and `fives` those of each kind.
    """

    unseen: int
    per_card: float
    per_pair: float
    pairs: list[float]
    triples: list[float]
    fives: list[float]


def tidiest(hand: int, fives: list[int]) -> list[int]:
    """The five-card plays that leave the fewest ranks behind, and of those the weakest."""
    if len(fives) <= MOST_FIVES:
        return fives
    kept: list[int] = fives[:0]
    left = [ranks_held(hand & ~five) for five in fives]
    for ranks in range(min(left), 14):
        kept.extend([five for place, five in enumerate(fives) if left[place] == ranks])
        if len(kept) >= MOST_FIVES:
            break
    return kept[:MOST_FIVES]


def split(hand: int, fives: list[int]) -> tuple[int, int, int]:
    """Split a hand into few plays: the cards outside any five, how many fives, and the best five.

    Each five is tried as the first, and the rest are added greedily.
    """
    best, least = (hand, 0, 0), _burden(hand, 0)
    held = [five for five in fives if five & ALL_CARDS & ~hand == 0]
    for five in held:
        loose, taken, strongest = hand, 0, 0
        while five:
            loose, taken, strongest = loose & ~five, taken + 1, max(strongest, five)
            if _burden(loose, taken) < least:
                best, least = (loose, taken, strongest), _burden(loose, taken)
            five = _next_five(loose, held) if count(loose) >= 5 else 0
    return best


def _burden(loose: int, fives: int) -> int:
    """Fewer plays are better, and after that higher cards left loose."""
    return (fives + ranks_held(loose)) * 64 - count(loose >> 44) * 4 - count(loose >> 28)


def _next_five(loose: int, fives: list[int]) -> int:
    best, least = 0, 1 << 20
    for five in fives:
        if five & ALL_CARDS & ~loose == 0 and _burden(loose & ~five, 0) < least:
            best, least = five, _burden(loose & ~five, 0)
    return best


def threats_from(unseen: int, counts: list[int], flushes: bool) -> Threats:
    """The threats from hands of these sizes, were they dealt at random from the unseen cards."""
    total = count(unseen)
    chance = [0.0] * 6
    for held in counts:
        together = 1.0
        for size in range(1, min(held, 5) + 1):
            together *= (held - size + 1) / (total - size + 1)
            chance[size] += together

    copies = [count(of_rank(unseen, rank)) for rank in range(13)]
    pairs, triples, fives = [0.0] * 13, [0.0] * 13, [0.0] * 9
    all_pairs = all_triples = 0
    for rank in range(12, -1, -1):
        pairs[rank], triples[rank] = all_pairs * chance[2], all_triples * chance[3]
        all_pairs += _ways(copies[rank], 2)
        all_triples += _ways(copies[rank], 3)
    for rank, n in enumerate(copies):
        if n >= 3:
            fives[FULL_HOUSE] += _ways(n, 3) * (all_pairs - _ways(n, 2)) * chance[5]
            fives[FOUR_OF_A_KIND] += (n == 4) * (total - 4) * chance[5]
        if rank >= 4:
            below = copies[rank - 1] * copies[rank - 2] * copies[rank - 3] * copies[rank - 4]
            fives[STRAIGHT] += n * below * chance[5]
    for suit in range(4 if flushes else 0):
        fives[FLUSH] += _ways(count(unseen & ONE_SUIT << suit), 5) * chance[5]
    return Threats(unseen, chance[1], chance[2], pairs, triples, fives)


def _ways(cards: int, size: int) -> int:
    ways = 1
    for taken in range(size):
        ways = ways * (cards - taken) // (taken + 1)
    return ways


def set_risk(cards: int, threats: Threats) -> float:
    """How many plays out there can be expected to beat these cards of one rank."""
    top, size = highest(cards), count(cards)
    above = threats.unseen >> top + 1
    if size == 1:
        return count(above) * threats.per_card
    rank = top >> 2
    if size > 2:
        return threats.triples[rank]
    twins = of_rank(threats.unseen, rank)
    return threats.pairs[rank] + (twins >> top > 0 and count(twins) == 2) * threats.per_pair


def risk(move: int, threats: Threats) -> float:
    """As `set_risk`, for any play. For five cards it is a rough figure."""
    kind = kind_of(move)
    if kind < STRAIGHT:
        return set_risk(move & ALL_CARDS, threats)
    return threats.fives[kind] * (1 - height(move)) + sum(threats.fives[kind + 1 :])

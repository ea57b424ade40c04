"""Who sits with whom in a round."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, permutations
from random import Random
from typing import TypeAlias

from engine.night.standings import Standing

Group: TypeAlias = tuple[int, ...]
Meetings: TypeAlias = Counter[tuple[int, int]]


def table_sizes(people: int, seats: int) -> list[int]:
    """As few tables as will do, as evenly as can be, the larger first."""
    tables = -(-people // seats)
    size, larger = divmod(people, tables)
    return [size + (number < larger) for number in range(tables)]


def in_order(people: Iterable[int], standings: Iterable[Standing], rng: Random) -> list[int]:
    """The leaders first, and last those with no place yet. Lots decide between equals."""
    places = {row.total.player: row.place for row in standings}
    order = list(people)
    rng.shuffle(order)
    return sorted(order, key=lambda player: places.get(player, len(places) + 1))


def by_standing(order: Sequence[int], seats: int) -> list[Group]:
    people = iter(order)
    return [tuple(islice(people, size)) for size in table_sizes(len(order), seats)]


def avoiding_repeats(order: Sequence[int], seats: int, earlier: Iterable[Group]) -> list[Group]:
    """Each table takes the best who is left, and then the next best who have met it least."""
    met: Meetings = Counter(pair for group in earlier for pair in permutations(group, 2))
    waiting, tables = list(order), []
    for size in table_sizes(len(order), seats):
        table: list[int] = []
        for _ in range(size):
            table.append(min(waiting, key=lambda player: _repeats(met, player, table)))
            waiting.remove(table[-1])
        tables.append(table)
    # The last tables got whoever was left over.
    while _swap(tables, met):
        pass
    return [tuple(table) for table in tables]


def _repeats(met: Meetings, player: int, table: Iterable[int], without: int | None = None) -> int:
    return sum(met.get((player, other), 0) for other in table if other != without)


def _swap(tables: list[list[int]], met: Meetings) -> bool:
    """Have two people change places if that spares a repeat, at tables as near as can be."""
    repeats = {player: _repeats(met, player, table) for table in tables for player in table}
    troubled = [(at, one) for at, table in enumerate(tables) for one in table if repeats[one]]
    for at, one in troubled:
        for to in sorted(range(len(tables)), key=lambda to: abs(to - at))[1:]:
            here, there = tables[at], tables[to]
            for other in there:
                after = _repeats(met, one, there, other) + _repeats(met, other, here, one)
                if after < repeats[one] + repeats[other]:
                    here[here.index(one)], there[there.index(other)] = other, one
                    return True
    return False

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


def avoiding_repeats(order: Sequence[int], seats: int, earlier: Sequence[Group]) -> list[Group]:
    """The short tables go to those who have had one least. Within that, people meet anew."""
    met: Meetings = Counter(pair for group in earlier for pair in permutations(group, 2))
    sizes = table_sizes(len(order), seats)
    short = Counter(player for group in earlier if len(group) < sizes[0] for player in group)
    at_full_tables = sizes[0] * sizes.count(sizes[0])
    spared = set(sorted(order, key=short.__getitem__, reverse=True)[:at_full_tables])
    waiting = {full: [p for p in order if (p in spared) == full] for full in (True, False)}
    tables = [_take_table(waiting[size == sizes[0]], size, met) for size in sizes]
    # The last tables got whoever was left over.
    while _swap(tables, met, short):
        pass
    return [tuple(table) for table in tables]


def _take_table(waiting: list[int], size: int, met: Meetings) -> list[int]:
    """The best who is left, and then the next best who have met the table least."""
    table: list[int] = []
    for _ in range(size):
        table.append(min(waiting, key=lambda player: _repeats(met, player, table)))
        waiting.remove(table[-1])
    return table


def _repeats(met: Meetings, player: int, table: Iterable[int], without: int | None = None) -> int:
    return sum(met.get((player, other), 0) for other in table if other != without)


def _swap(tables: list[list[int]], met: Meetings, short: Counter[int]) -> bool:
    """Have two people change places if that spares a repeat, at tables as near as can be."""
    repeats = {player: _repeats(met, player, table) for table in tables for player in table}
    troubled = [(at, one) for at, table in enumerate(tables) for one in table if repeats[one]]
    for at, one in troubled:
        for to in sorted(range(len(tables)), key=lambda to: abs(to - at))[1:]:
            here, there = tables[at], tables[to]
            for other in there:
                if len(here) != len(there) and short[one] != short[other]:
                    continue
                after = _repeats(met, one, there, other) + _repeats(met, other, here, one)
                if after < repeats[one] + repeats[other]:
                    here[here.index(one)], there[there.index(other)] = other, one
                    return True
    return False

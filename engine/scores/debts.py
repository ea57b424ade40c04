"""Netting what everyone has won and lost to a few transfers."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

Balances: TypeAlias = Mapping[int, int]

# Finding the very fewest transfers takes twice as long with each further person.
_SEARCHED_UP_TO = 12


class Debt(NamedTuple):
    debtor: int
    creditor: int
    chips: int


def net(balances: Balances) -> list[Debt]:
    """Transfers that clear balances which sum to zero, largest first.

    Nobody both pays and is paid. A circle of n people who can settle among themselves needs
    n - 1 transfers, so the more circles the better.
    """
    debts, rest = _equal_and_opposite(balances)
    for circle in _most_circles(rest) if len(rest) <= _SEARCHED_UP_TO else [rest]:
        debts += _clear(circle)
    return sorted(debts, key=lambda debt: -debt.chips)


def listed(balances: Balances, marks: Sequence[Balances]) -> list[Debt]:
    """The list as it was netted after the last deal, less what has been marked on it since.

    Each of `marks` is what a settlement or an undo added to the `balances`, oldest first. One
    that is no line of this list has only the lines of its own people netted again.
    """
    standing: list[Balances] = []
    running = Counter(balances)
    for mark in marks:
        running.subtract(mark)
        if standing and standing[-1] == {player: -chips for player, chips in mark.items()}:
            standing.pop()
        else:
            standing.append(mark)
    lines = Counter({(debtor, creditor): chips for debtor, creditor, chips in net(running)})
    for mark in standing:
        running.update(mark)
        _amend(lines, mark, running)
    debts = (Debt(*pair, chips) for pair, chips in lines.items() if chips)
    return sorted(debts, key=lambda debt: (-debt.chips, debt))


def _amend(lines: Counter[tuple[int, int]], mark: Balances, after: Balances) -> None:
    if len(mark) == 2:
        down, up = sorted(mark, key=mark.__getitem__)
        if lines[up, down] >= mark[up]:
            lines[up, down] -= mark[up]
            return
        if after[up] >= mark[up] and after[down] <= mark[down]:
            lines[down, up] += mark[up]
            return
    loose = Counter(mark)
    for debtor, creditor in [pair for pair in lines if not mark.keys().isdisjoint(pair)]:
        chips = lines.pop((debtor, creditor))
        loose.update({debtor: -chips, creditor: chips})
    lines.update({(debtor, creditor): chips for debtor, creditor, chips in net(loose)})


def _equal_and_opposite(balances: Balances) -> tuple[list[Debt], Balances]:
    pairs = []
    single: dict[int, list[int]] = defaultdict(list)
    for player in sorted(balances):
        if single.get(-(chips := balances[player])):
            other = single[-chips].pop()
            pairs.append(Debt(other, player, chips) if chips > 0 else Debt(player, other, -chips))
        elif chips:
            single[chips].append(player)
    return pairs, {player: chips for chips, players in single.items() for player in players}


def _most_circles(balances: Balances) -> list[Balances]:
    players = sorted(balances)
    sums = [0]
    for player in players:
        sums += [total + balances[player] for total in sums]
    # Each set of players is a bit mask. `chains[s]` climbs to s through the most closed sets.
    chains: dict[int, list[int]] = {0: [0]}
    for closed in (mask for mask, total in enumerate(sums) if mask and total == 0):
        inner = (chain for mask, chain in chains.items() if mask & closed == mask)
        chains[closed] = [*max(inner, key=len), closed]
    chain = chains[len(sums) - 1]
    return [
        {player: balances[player] for bit, player in enumerate(players) if (a ^ b) >> bit & 1}
        for a, b in pairwise(chain)
    ]


def _clear(circle: Balances) -> Iterator[Debt]:
    creditors = ((player, chips) for player, chips in sorted(circle.items()) if chips > 0)
    creditor = due = 0
    for debtor, balance in sorted(circle.items()):
        while balance < 0:
            if not due:
                creditor, due = next(creditors)
            chips = min(due, -balance)
            yield Debt(debtor, creditor, chips)
            balance += chips
            due -= chips

"""Netting what everyone has won and lost to a few transfers."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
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


class Tab:
    """What is still owed from some of the deals, such as tonight's. Tell it things in order."""

    def __init__(self) -> None:
        self._chips: Counter[int] = Counter()

    @property
    def balances(self) -> dict[int, int]:
        return {player: chips for player, chips in self._chips.items() if chips}

    def owe(self, debt: Debt) -> None:
        self._chips[debt.debtor] -= debt.chips
        self._chips[debt.creditor] += debt.chips

    def pay(self, debt: Debt) -> None:
        """A settlement counts as far as it can. The rest of it was for other deals."""
        chips = min(debt.chips, -self._chips[debt.debtor], self._chips[debt.creditor])
        self.owe(debt._replace(chips=-max(0, chips)))

    def clear(self, player: int | None) -> None:
        """This person, or with None everyone, has settled all their deals, and so these too."""
        for debt in net(self.balances):
            if player in (None, debt.debtor, debt.creditor):
                self.pay(debt)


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
    # In the order of ids, not of amounts, so that one payment does not reshuffle the others.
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

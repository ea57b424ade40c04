"""Which evening a settlement belongs to.

Each evening has a tab: what its people still owe each other. A settlement comes off the tabs of the
list that it was marked on, oldest first. It counts once, so the tabs always add up to all time.
"""

from __future__ import annotations

from bisect import bisect, insort
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from functools import cache
from itertools import chain
from math import inf
from typing import NamedTuple, TypeAlias

from engine.scores.debts import Balances, Debt
from engine.scores.periods import bounds_of_day, day_of, local


@dataclass(eq=False, slots=True)
class Tab:
    """Of the deals from `start` to the next day, of one card night or of none."""

    start: float
    night_id: int | None = None
    chips: Counter[int] = field(default_factory=Counter)


class Span(NamedTuple):
    """The deals on one list: a day's, a card night's, or all."""

    start: float = -inf
    end: float = inf
    night_id: int | None = None

    def covers(self, tab: Tab) -> bool:
        return self.start <= tab.start < self.end and self.night_id in (None, tab.night_id)


class Owed(NamedTuple):
    """A payment in a deal, or its reversal by a void."""

    debt: Debt
    finished_at: float
    night_id: int | None


class Settled(NamedTuple):
    debt: Debt
    entry: int
    span: Span


class Undone(NamedTuple):
    """The `debt` of the settlement with this `entry` is owed again."""

    debt: Debt
    entry: int


Event: TypeAlias = Owed | Settled | Undone
_Shares: TypeAlias = list[tuple[Tab, Debt]]


def still_owed(
    span: Span, earlier: Balances, events: Sequence[Event], zone: tzinfo
) -> tuple[dict[int, int], list[Balances]]:
    """One evening's balances, and what each mark since its last deal added to them.

    `events` are the end of the ledger, with all of that evening. `earlier` is what came before.
    """
    # A day that was settled in another zone may begin in the middle of one of this zone's.
    spans = {span, *(event.span for event in events if isinstance(event, Settled))}
    tabs = _Tabs(earlier, zone, sorted({-inf, *(end for each in spans for end in each[:2])}))
    marks: list[Balances] = []
    for event in events:
        if isinstance(event, Owed):
            if span.covers(tabs.owe(event)):
                marks.clear()
            continue
        mark: Counter[int] = Counter()
        for tab, debt in tabs.settle(event) if isinstance(event, Settled) else tabs.undo(event):
            if span.covers(tab):
                _pay(mark, debt)
        if any(mark.values()):
            marks.append(_open([mark]))
    return _open(tab.chips for tab in tabs.within(span)), marks


class _Tabs:
    def __init__(self, earlier: Balances, zone: tzinfo, cuts: Sequence[float]) -> None:
        self._earlier = Tab(-inf, chips=Counter(dict(sorted(earlier.items()))))
        self._oldest_first = [self._earlier]
        self._tabs: dict[tuple[float, int | None], Tab] = {}
        self._shares: dict[int, _Shares] = {}

        @cache
        def start_of(moment: float) -> float:
            day = bounds_of_day(day_of(local(moment, zone)), zone)
            assert day is not None
            return max(day[0], cuts[bisect(cuts, moment) - 1])

        self._start_of = start_of

    def within(self, span: Span) -> list[Tab]:
        return [tab for tab in self._oldest_first if span.covers(tab)]

    def owe(self, owed: Owed) -> Tab:
        key = self._start_of(owed.finished_at), owed.night_id
        if (tab := self._tabs.get(key)) is None:
            tab = self._tabs[key] = Tab(*key)
            insort(self._oldest_first, tab, key=lambda each: each.start)
        _pay(tab.chips, _reversed(owed.debt))
        return tab

    def settle(self, settled: Settled) -> _Shares:
        payment, debt = _Payment(), settled.debt
        if tabs := self.within(settled.span):
            debt = payment.spread(tabs, debt)
            payment.square(tabs, debt.debtor, debt.creditor)
            # A change of zone can have put an older settlement on this evening too.
            debt = payment.spread(self._oldest_first, debt)
        payment.take(self._earlier, debt)
        self._shares[settled.entry] = payment.shares
        return payment.shares

    def undo(self, undone: Undone) -> _Shares:
        payment = _Payment()
        for tab, debt in self._shares.get(undone.entry, [(self._earlier, undone.debt)]):
            payment.take(tab, _reversed(debt))
        return payment.shares


class _Payment:
    """One settlement, as it is shared out among tabs."""

    def __init__(self) -> None:
        self.shares: _Shares = []

    def take(self, tab: Tab, debt: Debt) -> None:
        if debt.chips:
            _pay(tab.chips, debt)
            self.shares.append((tab, debt))

    def spread(self, tabs: Sequence[Tab], debt: Debt) -> Debt:
        """Take a debt off these tabs, and return the part that they do not hold."""
        debtor, creditor, left = debt
        for tab in tabs:
            if (chips := min(left, -tab.chips[debtor], tab.chips[creditor])) > 0:
                self.take(tab, Debt(debtor, creditor, chips))
                left -= chips
        # The debtor lost on one evening and the creditor won on another, so it passes through
        # someone from the older of the two.
        while left:
            lost = next((tab for tab in tabs if tab.chips[debtor] < 0), None)
            won = next((tab for tab in tabs if tab.chips[creditor] > 0), None)
            if lost is None or won is None:
                break
            older, newer, sign = (lost, won, 1) if lost.start <= won.start else (won, lost, -1)
            opposite = (player for player, chips in newer.chips.items() if chips * sign < 0)
            between = next(p for p in chain(opposite, older.chips) if older.chips[p] * sign > 0)
            chips = min(left, -lost.chips[debtor], won.chips[creditor], abs(older.chips[between]))
            self.take(lost, Debt(debtor, between, chips))
            self.take(won, Debt(between, creditor, chips))
            left -= chips
        return Debt(debtor, creditor, left)

    def square(self, tabs: Sequence[Tab], debtor: int, creditor: int) -> None:
        """Whoever this leaves with nothing on the list has nothing on any of its evenings."""

        def level(player: int) -> bool:
            return not sum(tab.chips[player] for tab in tabs)

        touched = [debtor, creditor]
        if all(map(level, touched)) and all(level(p) for tab in tabs for p in tab.chips):
            touched += [player for tab in tabs for player, chips in tab.chips.items() if chips]
        seen = 0
        while touched:
            if level(player := touched.pop()):
                credit = sum(max(0, tab.chips[player]) for tab in tabs)
                self.spread(tabs, Debt(player, player, credit))
            touched += {p for _, debt in self.shares[seen:] for p in debt[:2]} - {player}
            seen = len(self.shares)


def _pay(chips: Counter[int], debt: Debt) -> None:
    chips[debt.debtor] += debt.chips
    chips[debt.creditor] -= debt.chips


def _reversed(debt: Debt) -> Debt:
    return Debt(debt.creditor, debt.debtor, debt.chips)


def _open(parts: Iterable[Balances]) -> dict[int, int]:
    total: Counter[int] = Counter()
    for part in parts:
        total.update(part)
    return {player: chips for player, chips in total.items() if chips}

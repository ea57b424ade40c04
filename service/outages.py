"""When people could not play through no fault of their own, so that no clock counts that time.

Trouble is noted as spells of time. A wait is extended by as much of them as it overlaps.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.table import SOLO_SECONDS, Extension, Phase, Table
from engine.turns import nudge_at
from service.clock import Clock

# Trouble that is over within this is not worth anyone's notice.
GRACE_SECONDS = 3
# Less lost time than this is added in silence, since a new deadline redraws every message.
_WORTH_SHOWING_SECONDS = 8
# After any trouble a player has this long to move, or a whole turn if that is shorter.
ENOUGH_SECONDS = 2 * 60
# How much longer the others at a quick table wait for one person whom nothing reaches.
PATIENCE_SECONDS = 2 * 60
LONGEST_HOLD_SECONDS = SOLO_SECONDS
_SPELLS_KEPT = 200


class Spell(NamedTuple):
    start: float
    end: float


class Reach(NamedTuple):
    """How far a table's messages have got.

    A turn is `unseen` while someone who is to move has not been told of it. Someone else at the
    table was last `reached_at` then. It is `behind` while any message is still being tried.
    """

    unseen: bool = False
    reached_at: float = -math.inf
    behind: bool = False
    decision: int = 0


@dataclass(slots=True)
class _Trouble:
    """One table's own. An interruption lasts until the table's next change."""

    reach: Reach = Reach()  # noqa: RUF009
    spells: list[Spell] = field(default_factory=list)
    unseen_since: float | None = None
    interrupted_since: float | None = None
    first_excused_at: float | None = None

    def next_turn(self) -> None:
        self.spells, self.unseen_since, self.first_excused_at = [], None, None

    @property
    def others_are_reached(self) -> bool:
        return self.reach.reached_at > (self.unseen_since or 0) + GRACE_SECONDS


_NO_TROUBLE = _Trouble()


class Outages:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._offset: float | None = None
        self._down: dict[str, float] = {}
        self._spells: deque[Spell] = deque(maxlen=_SPELLS_KEPT)
        self._tables: dict[int, _Trouble] = {}
        self.on_recovery: Callable[[int], object] = lambda table_id: None

    # Trouble for every table.

    def begin(self, cause: str, since: float | None = None) -> None:
        """Nobody can play until this cause has ended."""
        self._down.setdefault(cause, since or self._clock.now())

    def end(self, cause: str) -> None:
        now = self._clock.now()
        if (lost := now - self._down.pop(cause, now)) > GRACE_SECONDS:
            self.interrupt_all(lost)

    def interrupt_all(self, seconds: float = 0) -> None:
        """For so long until this moment, it may be that nobody could play."""
        now = self._clock.now()
        start = now - seconds
        while self._spells and self._spells[-1].end + GRACE_SECONDS >= start:
            start = min(start, self._spells.pop().start)
        self._spells.append(Spell(start, now))

    def held_up_since(self, moment: float) -> None:
        """What takes no time has taken since this monotonic moment, as when we are suspended."""
        if (lost := self._clock.monotonic() - moment) > GRACE_SECONDS:
            self.interrupt_all(lost)

    # Trouble for one table.

    def interrupt(self, table_id: int, since: float | None = None) -> None:
        """Its clock stands still from then, or from now, until its next change."""
        trouble = self._of(table_id)
        if trouble.interrupted_since is None:
            trouble.interrupted_since = self._clock.now() if since is None else since

    def is_interrupted(self, table_id: int) -> bool:
        return self._tables.get(table_id, _NO_TROUBLE).interrupted_since is not None

    def excuse(self, table: Table) -> None:
        """A player's tap was answered late or never. That earns time to move, within patience."""
        trouble, now = self._of(table.id), self._clock.now()
        trouble.first_excused_at = trouble.first_excused_at or now
        if now < trouble.first_excused_at + PATIENCE_SECONDS:
            self._recover(table.id, now)

    def report(self, table_id: int, reach: Reach) -> None:
        trouble, now = self._of(table_id), self._clock.now()
        if reach.decision != trouble.reach.decision:
            trouble.unseen_since = None  # It may be another process that saved the move.
        trouble.reach, since = reach, trouble.unseen_since or now
        trouble.unseen_since = since if reach.unseen else None
        if not reach.unseen and now - since > GRACE_SECONDS:
            self._recover(table_id, since)

    def is_behind(self, table_id: int) -> bool:
        return self._tables.get(table_id, _NO_TROUBLE).reach.behind

    def unseen_for(self, table_id: int, now: float) -> float:
        return now - (self._tables.get(table_id, _NO_TROUBLE).unseen_since or now)

    def is_lost(self, table: Table) -> bool:
        """Whether nothing has reached anyone there for as long as a clock may be held."""
        trouble = self._tables.get(table.id, _NO_TROUBLE)
        unseen = trouble.unseen_since is not None and not trouble.others_are_reached
        return unseen and table.extra_seconds >= LONGEST_HOLD_SECONDS

    def changed(self, before: Table, after: Table) -> None:
        if trouble := self._tables.get(after.id):
            trouble.interrupted_since = None
            if after.decision != before.decision:
                trouble.next_turn()

    def forget(self, table_id: int) -> None:
        self._tables.pop(table_id, None)

    # What it does to a table's clock.

    def fair_deadline(self, table: Table, now: float) -> float:
        """The table's deadline, with the lost time that it has not been given yet."""
        self._watch_the_clock()
        if not (table.phase is Phase.LOBBY or table.awaited):
            return table.deadline
        counted = max(table.since, table.extension.counted_at)
        spells = [spell for spell in self._spells_of(table, now) if spell.end > counted]
        if not spells:
            return table.deadline
        deadline = table.deadline + _length(spells, counted)
        if table.awaited:
            enough = min(table.wait_seconds, ENOUGH_SECONDS)
            deadline = max(deadline, max(spell.end for spell in spells) + enough)
        return max(table.deadline, min(deadline, now + table.wait_seconds))

    def with_time_back(self, table: Table, now: float) -> Table:
        """The table, with its wait extended if enough of it was lost."""
        if table.phase is Phase.OVER:
            return table
        lost = self.fair_deadline(table, now) - table.deadline
        if table.since > now + GRACE_SECONDS:
            return replace(table, since=now, extension=Extension())  # The clock was put back.
        if not ((table.timed and lost > _WORTH_SHOWING_SECONDS) or self.is_interrupted(table.id)):
            return table
        table = replace(table, extension=Extension(table.since, table.extra_seconds + lost, now))
        return replace(table, nudged=table.nudged and now >= nudge_at(table))

    def _spells_of(self, table: Table, now: float) -> Iterable[Spell]:
        trouble = self._tables.get(table.id, _NO_TROUBLE)
        spells = [*self._spells, *trouble.spells, *(Spell(at, now) for at in self._down.values())]
        if trouble.interrupted_since is not None:
            spells.append(Spell(trouble.interrupted_since, now))
        unseen = trouble.unseen_since
        if unseen is not None and table.awaited and table.extra_seconds < LONGEST_HOLD_SECONDS:
            holds_up_others = trouble.others_are_reached and not table.slow
            spells.append(
                Spell(unseen, min(now, unseen + PATIENCE_SECONDS) if holds_up_others else now)
            )
        return spells

    def _of(self, table_id: int) -> _Trouble:
        if table_id not in self._tables:
            self._tables[table_id] = _Trouble()
        return self._tables[table_id]

    def _recover(self, table_id: int, since: float) -> None:
        self._of(table_id).spells.append(Spell(since, self._clock.now()))
        self.on_recovery(table_id)

    def _watch_the_clock(self) -> None:
        """A step of the wall clock, or the machine's sleep, takes no time from anyone."""
        offset = self._clock.now() - self._clock.monotonic()
        step, self._offset = offset - (offset if self._offset is None else self._offset), offset
        if step > GRACE_SECONDS:
            self.interrupt_all(step)
        elif step < -GRACE_SECONDS:
            self._spells.clear()
            for trouble in self._tables.values():
                trouble.spells.clear()
                trouble.unseen_since = trouble.unseen_since and trouble.unseen_since + step


def _length(spells: Iterable[Spell], since: float) -> float:
    """How much time after `since` they cover between them."""
    total = 0.0
    for start, end in sorted(spells):
        total, since = total + max(0, end - max(start, since)), max(since, end)
    return total

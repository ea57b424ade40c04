"""When people could not play through no fault of their own, so that no clock counts that time."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from engine.table import Phase, Table
from engine.turns import nudge_at
from service.clock import Clock

# Trouble that is over within this is not worth anyone's notice.
GRACE_SECONDS = 3
# Less lost time than this is added in silence, since a new deadline redraws every message.
_WORTH_SHOWING_SECONDS = 8
# How much longer the others wait for one person whom nothing reaches.
PATIENCE_SECONDS = 2 * 60
# Trouble that is over within this leaves a longer turn this much, or it might never end.
_BRIEF_SECONDS = 10 * 60


class Reach(NamedTuple):
    """How far a table's messages have got.

    A turn is `unseen` while someone who is to move has not been shown it. Someone else at the
    table was last `reached_at` then. It is `behind` while any message is still being tried.
    """

    unseen: bool = False
    reached_at: float = -math.inf
    behind: bool = False
    decision: int = 0


class Outages:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._offset: float | None = None
        self._down: dict[str, float] = {}
        self._all_resumed_at = self._brief_trouble_at = -math.inf
        self._resumed_at: dict[int, float] = {}
        self._interrupted: set[int] = set()
        self._reach: dict[int, Reach] = {}
        self._unseen_since: dict[int, float] = {}
        self._excused: dict[int, tuple[int, float]] = {}
        self.on_recovery: Callable[[int], object] = lambda table_id: None

    def begin(self, cause: str) -> None:
        """Nobody can play until this cause has ended."""
        self._down.setdefault(cause, self._clock.now())

    def end(self, cause: str) -> None:
        now = self._clock.now()
        if (lost := now - self._down.pop(cause, now)) > GRACE_SECONDS:
            self.interrupt_all(lost)

    def interrupt_all(self, seconds: float = 0) -> None:
        """For so long until this moment, it may be that nobody could play."""
        if seconds < _BRIEF_SECONDS:
            self._brief_trouble_at = self._clock.now()
        else:
            self._all_resumed_at = self._clock.now()

    def held_up_since(self, moment: float) -> None:
        """What takes no time has taken since this monotonic moment, as when we are suspended."""
        if (lost := self._clock.monotonic() - moment) > GRACE_SECONDS:
            self.interrupt_all(lost)

    def interrupt(self, table_id: int) -> None:
        """This table's turn starts afresh at its next change."""
        self._interrupted.add(table_id)

    def is_interrupted(self, table_id: int) -> bool:
        return table_id in self._interrupted

    def excuse(self, table: Table) -> None:
        """A player's tap was answered late or never. That earns fresh time, within our patience."""
        now, known = self._clock.monotonic(), self._excused.get(table.id)
        if known is None or known[0] != table.decision:
            known = self._excused[table.id] = table.decision, now
        if now < known[1] + PATIENCE_SECONDS:
            self._resume(table.id)

    def report(self, table_id: int, reach: Reach) -> None:
        if reach.decision != self._reach.get(table_id, reach).decision:
            # It may be another process that saved the move.
            self._unseen_since.pop(table_id, None)
        self._reach[table_id], now = reach, self._clock.now()
        if reach.unseen:
            self._unseen_since.setdefault(table_id, now)
        elif now - self._unseen_since.pop(table_id, now) > GRACE_SECONDS:
            self._resume(table_id)

    def is_behind(self, table_id: int) -> bool:
        return self._reach.get(table_id, Reach()).behind

    def unseen_for(self, table_id: int, now: float) -> float:
        return now - self._unseen_since.get(table_id, now)

    def changed(self, before: Table, after: Table) -> None:
        self._interrupted.discard(after.id)
        if after.decision != before.decision:
            self._unseen_since.pop(after.id, None)

    def forget(self, table_id: int) -> None:
        self._interrupted.discard(table_id)
        for known in (self._resumed_at, self._reach, self._unseen_since, self._excused):
            known.pop(table_id, None)

    def playable_since(self, table: Table, now: float) -> float:
        """Since when the table's present wait has been fair. It is `now` while it is not."""
        self._watch_the_clock()
        moments = [table.since, self._all_resumed_at, self._resumed_at.get(table.id, -math.inf)]
        if table.id in self._interrupted:
            return now
        if self._down and now - min(self._down.values()) >= _BRIEF_SECONDS:
            return now
        spare = max(0, table.deadline - table.since - _BRIEF_SECONDS)
        moments.append((now if self._down else self._brief_trouble_at) - spare)
        if table.awaited and (unseen := self._unseen_since.get(table.id)) is not None:
            only_them = self._reach[table.id].reached_at > unseen + GRACE_SECONDS
            moments.append(unseen + PATIENCE_SECONDS if only_them else now)
        return min(now, max(moments))

    def with_fresh_time(self, table: Table, now: float) -> Table:
        """The table, with its wait starting again if enough of it was lost."""
        if table.phase is Phase.OVER:
            return table
        since = self.playable_since(table, now)
        lost, ahead = since - table.since, table.since - now
        worth_it = table.timed and lost > _WORTH_SHOWING_SECONDS
        if worth_it or ahead > GRACE_SECONDS or table.id in self._interrupted:
            fresh = replace(table, since=since)
            return replace(fresh, nudged=table.nudged and now >= nudge_at(fresh))
        return table

    def _resume(self, table_id: int) -> None:
        self._resumed_at[table_id] = self._clock.now()
        self.on_recovery(table_id)

    def _watch_the_clock(self) -> None:
        """After a step of the wall clock, or the machine's sleep, no stored moment holds."""
        now = self._clock.now()
        offset = now - self._clock.monotonic()
        if self._offset is not None and abs(step := offset - self._offset) > GRACE_SECONDS:
            self._all_resumed_at = self._brief_trouble_at = now
            self._resumed_at.clear()
            self._unseen_since = {key: at + step for key, at in self._unseen_since.items()}
        self._offset = offset

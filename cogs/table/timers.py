"""What a table does by itself: computers' moves, nudges, time-outs and clearing up."""

from __future__ import annotations

import asyncio
import logging
import random
from contextlib import suppress
from dataclasses import replace
from secrets import SystemRandom
from typing import TYPE_CHECKING

from cogs import clock
from cogs.table.computers import Computers
from data.database import DatabaseError
from data.games import GAMES
from engine import turns
from engine.phrase import Refusal
from engine.table import Ending, Phase, Table

if TYPE_CHECKING:
    from cogs.client import BigZebra
    from cogs.table.host import Host

log = logging.getLogger(__name__)

_BREAK_IN_PAUSES = 6
_RETRY_SECONDS = 6
_RESUMES_PER_SECOND = 15
_BACKLOG_SECONDS = 2

# With several processes: how often to look for a dead one's tables, when a table counts as
# dropped, and how long an outage must have been for the player to get fresh time.
_SWEEP_SECONDS = 1
_GRACE_SECONDS = 2
_OUTAGE_SECONDS = 10


class Timers:
    def __init__(self, bot: BigZebra, host: Host) -> None:
        self._bot = bot
        self._host = host
        self._pause = bot.settings.computer_pause_seconds
        self._interrupted: set[int] = set()
        self.computers = Computers(bot.strain)

    async def resume(self) -> None:
        """Wake the tables that were open before this start, a few at a time."""
        tables = await self._host.tables.by_urgency()
        ours = [table_id for table_id, guild_id in tables if self._bot.settings.serves(guild_id)]
        self._interrupted.update(ours)
        for place, table_id in enumerate(ours):
            self._host.alarms.set(table_id, clock.now() + place / _RESUMES_PER_SECOND)

    async def sweep(self) -> None:
        """Take over the timers of any process that has died."""
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            now = clock.now()
            with suppress(DatabaseError):
                overdue = await self._host.tables.claim_overdue(
                    now - _GRACE_SECONDS, now + _RETRY_SECONDS, _RESUMES_PER_SECOND
                )
                for table_id, due in overdue:
                    if now - due > _OUTAGE_SECONDS:
                        self._interrupted.add(table_id)
                    self._host.alarms.set(table_id, now)

    def refreshed(self, table: Table, now: float) -> Table:
        """Time during which nobody could move does not count against anyone."""
        if table.id in self._interrupted and table.phase is not Phase.OVER:
            return replace(table, since=now)
        return table

    def settle(self, table_id: int) -> None:
        self._interrupted.discard(table_id)

    async def next_wake(self, table: Table) -> float:
        if table.phase is Phase.BETWEEN_DEALS:
            return table.since + (0 if table.deserted else _BREAK_IN_PAUSES * self._pause)
        if table.phase is not Phase.PLAYING:
            return table.deadline
        if table.deserted:
            return table.since
        moments = [table.deadline]
        if any(table.seats[seat].autopilot for seat in table.waiting):
            moments.append(table.since + self._pause)
        if not table.nudged and not all(table.seats[seat].autopilot for seat in table.waiting):
            moments.append(turns.nudge_at(table))
        if await self._passes_unasked(table):
            moments.append(turns.auto_pass_at(table))
        return min(moments)

    async def wake(self, table_id: int) -> None:
        try:
            await self._wake(table_id)
            return
        except Refusal as refusal:
            if refusal.reason == "table-gone":
                self.settle(table_id)
                return
            log.error("Table %d refused its own timer: %s", table_id, refusal.reason)
        except DatabaseError as error:
            log.error("Table %d waits for the database: %s", table_id, error)
            self._interrupted.add(table_id)
        except Exception:
            log.exception("Table %d failed to wake", table_id)
        self._host.alarms.ensure(table_id, clock.now() + _RETRY_SECONDS)

    async def _wake(self, table_id: int) -> None:
        if table_id in self._interrupted and self._bot.budget.backlog > _BACKLOG_SECONDS:
            # Its redraw would queue ahead of those for people who are playing now.
            self._host.alarms.set(table_id, clock.now() + random.uniform(6, 20))
            return
        table = await self._host.require(table_id)
        if table_id in self._interrupted:
            await self._host.change(table_id, lambda table, _: table)
            self.settle(table_id)
            self._bot.delivery.touch(table_id)
            table = await self._host.require(table_id)
        if (moment := await self.next_wake(table)) > clock.now():
            self._host.alarms.ensure(table_id, moment)
        elif table.phase is Phase.OVER:
            await self._host.clear_away(table_id)
        else:
            await self._act(table)

    async def _act(self, seen: Table) -> None:
        # Thinking takes time, so it is done before the table is locked.
        moves = await self._due_moves(seen)

        def act(table: Table, now: float) -> Table:
            if (table.phase, table.decision) != (seen.phase, seen.decision):
                return table
            if moves:
                return turns.play_for(table, seen, moves, now)
            return _when_due(table, now) if table.version == seen.version else table

        table = await self._host.change(seen.id, act)
        # If nothing changed, somebody else got there first. They may be another process.
        self._host.alarms.ensure(table.id, await self.next_wake(table))

    async def _due_moves(self, table: Table) -> list[tuple[int, str]]:
        if table.phase is not Phase.PLAYING:
            return []
        if table.deserted:
            return await self.computers.play_out(table)
        now = clock.now()
        if now >= turns.auto_pass_at(table) and await self._passes_unasked(table):
            return [(table.waiting[0], "pass")]
        return await self.computers.moves(table) if now >= table.since + self._pause else []

    async def _passes_unasked(self, table: Table) -> bool:
        """Whether the person on turn can only pass, and has asked us to do it for them."""
        if len(table.waiting) != 1 or table.deal is None:
            return False
        [seat] = table.waiting
        if (player_id := table.seats[seat].player) is None:
            return False
        player = await self._bot.players.get(player_id)
        return player.preferences.auto_pass and table.deal.legal(seat) == ["pass"]


def _when_due(table: Table, now: float) -> Table:
    game = GAMES[table.terms.game]
    if table.phase is Phase.LOBBY:
        return table.ended(Ending.IDLE, now)
    if table.phase is Phase.BETWEEN_DEALS:
        return turns.deal_again(table, game, SystemRandom(), now)
    return (
        turns.time_out(table, game, now) if now >= table.deadline else replace(table, nudged=True)
    )

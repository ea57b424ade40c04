"""Carrying out each table's plan, until its messages show its newest state.

A burst of moves so costs one edit, and an edit that fails loses nothing.
"""

from __future__ import annotations

import asyncio
import logging
import math
import time
from collections.abc import Sequence
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache, TTLCache
from msgspec.structs import replace

from cogs.avatars import Avatars
from cogs.table.displays import Situation
from data.database import DatabaseError
from data.formats import notices
from data.messages import HAND, PRIVATE_HAND, RETIRED, TABLE, Messages, Slot
from data.players import Players
from engine.table import Phase, Table
from messaging import clock, outcomes
from messaging.budget import Budget
from messaging.calls import MessageSender
from messaging.plan import Call, Step, next_look, plan
from messaging.tracker import MessageTracker
from messaging.transport import CallFailed
from screens.table.renderer import Renderer
from service.alarms import Alarms
from service.leads import Leads
from service.outages import GRACE_SECONDS, Outages
from service.strain import StrainGauge
from service.tables import Event, News, TableService
from service.tasks import BackgroundTasks

log = logging.getLogger(__name__)

_BACKLOG_SECONDS = 1
_DATABASE_PAUSE_SECONDS = 6
# Finished tables whose panels are remembered, which spares their pictures when Rematch lapses.
_FINISHED_KEPT = 500


class Delivery:
    def __init__(
        self,
        tables: TableService,
        store: Messages,
        players: Players,
        renderer: Renderer,
        avatars: Avatars,
        sender: MessageSender,
        budget: Budget,
        outages: Outages,
        leads: Leads,
        strain: StrainGauge,
        tasks: BackgroundTasks,
    ) -> None:
        self._tables, self._store, self._players = tables, store, players
        self.renderer, self.sender, self.outages = renderer, sender, outages
        self._avatars, self._budget, self._strain, self._tasks = avatars, budget, strain, tasks
        self._trackers: dict[int, MessageTracker] = {}
        self._finished: LRUCache[int, MessageTracker] = LRUCache(_FINISHED_KEPT)
        self._by_message: WeakValueDictionary[int, MessageTracker] = WeakValueDictionary()
        self._by_channel: dict[int, set[int]] = {}
        self._logged: TTLCache[int, bool] = TTLCache(100, 60)
        self._turn = asyncio.Lock()
        self._alarms = Alarms(clock, self._ring)
        self._leads, leads.on_notice = leads, self._heed_notice
        tables.listen(self._hear)

    def tracker(self, table_id: int) -> MessageTracker:
        if table_id not in self._trackers:
            kept = self._finished.pop(table_id, None)
            self._trackers[table_id] = kept or MessageTracker(table_id, self._store, self._index)
        return self._trackers[table_id]

    def touch(self, table_id: int) -> None:
        """Have a table's messages looked at."""
        tracker = self.tracker(table_id)
        if not tracker.look_due and not tracker.answering:
            tracker.look_due = True
            self._tasks.start(self._look(tracker))

    def landed(self, table_id: int, edited: Slot | None) -> None:
        """A call has ended. After a plain edit, the look can wait for the last call in flight."""
        # A clock, and maybe an alert, wait for word that the turn has been shown.
        waited_for = self.outages.unseen_for(table_id, clock.now()) > 0
        if waited_for or not (edited and self.tracker(table_id).went_to_plan(edited)):
            self.touch(table_id)

    async def situation(self, table: Table, tracker: MessageTracker) -> Situation:
        hands = [slot.player for slot in tracker.messages if slot.kind in (HAND, PRIVATE_HAND)]
        players = {player: await self._players.get(player) for player in {*table.players, *hands}}
        strain, backlog = self._strain.level, self._budget.backlog > _BACKLOG_SECONDS
        now = clock.now()
        return Situation(table, players, tracker.messages, now, self.renderer, strain, backlog)

    def chatter(self, channel_id: int, message_id: int) -> None:
        """Someone has posted below any table in this channel."""
        if message_id not in self._by_message:
            for table_id in self._by_channel.get(channel_id, ()):
                if (tracker := self._trackers.get(table_id)) and (table := tracker[TABLE]).exists:
                    tracker.note({TABLE: replace(table, buried_under=table.buried_under + 1)})

    def deleted(self, message_id: int) -> None:
        if tracker := self._by_message.pop(message_id, None):
            for slot, message in list(tracker.messages.items()):
                if message.message_id == message_id and slot.kind in (TABLE.kind, HAND):
                    tracker.note({slot: outcomes.vacated(message)})
                    self.touch(tracker.table_id)

    def try_again(self, table_id: int) -> None:
        """Whatever kept us out of this table's channel may just have been mended."""
        if (tracker := self._trackers.get(table_id)) and (
            changes := outcomes.reopened(tracker.messages)
        ):
            tracker.note(changes)
            self.touch(table_id)

    async def stop(self) -> None:
        await self._alarms.stop()

    def _hear(self, event: Event) -> None:
        tracker = self._trackers.get(event.table_id)
        if event.news is News.REMOVED:
            self._drop(event.table_id)
            self._finished.pop(event.table_id, None)
        elif event.news is not News.SAVED_ELSEWHERE or event.table_id in self._leads:
            held_up = self.outages.unseen_for(event.table_id, clock.now()) > GRACE_SECONDS
            if tracker and (held_up or self.outages.is_behind(event.table_id)):
                self._doubt_all(tracker)
            if tracker and event.table and event.table.phase is Phase.OVER:
                # The result is worth a try at once, in case the way has been opened.
                tracker.note({s: replace(each, retry_at=0) for s, each in tracker.messages.items()})
            self.touch(event.table_id)

    def _heed_notice(self, table_id: int, calls: Sequence[notices.Call] | None) -> None:
        self.tracker(table_id).heed(calls)

    def _doubt_all(self, tracker: MessageTracker) -> None:
        """Whether the others can still be reached shows whose trouble this is."""
        for slot, message in tracker.messages.items():
            if not message.failures:
                tracker.doubt(slot)

    async def _ring(self, table_id: int, due: float) -> None:
        self.touch(table_id)

    def _index(self, tracker: MessageTracker) -> None:
        for message in tracker.messages.values():
            if message.message_id:
                self._by_message[message.message_id] = tracker
        if channel_id := tracker[TABLE].channel_id:
            self._by_channel.setdefault(channel_id, set()).add(tracker.table_id)

    def _drop(self, table_id: int) -> None:
        self._alarms.cancel(table_id)
        self.renderer.forget(table_id)
        tracker = self._trackers.pop(table_id, None)
        if tracker and (channel_id := tracker[TABLE].channel_id) in self._by_channel:
            self._by_channel[channel_id].discard(table_id)
            if not self._by_channel[channel_id]:
                del self._by_channel[channel_id]

    async def _look(self, tracker: MessageTracker) -> None:
        # One table to a round of the event loop, so an answer never queues behind redraws.
        asked = time.perf_counter()
        async with self._turn:
            self._strain.waited_since(asked)
            await asyncio.sleep(0)
        tracker.look_due = False
        try:
            if tracker.table_id not in self._leads:
                await self._hand_on(tracker)
                return
            await tracker.load()
            table = await self._tables.get(tracker.table_id, at_least=tracker.version)
            situation = table and await self.situation(table, tracker)
        except DatabaseError:
            self._alarms.set(tracker.table_id, clock.now() + _DATABASE_PAUSE_SECONDS)
            return
        if situation and not (tracker.answering or tracker.look_due):
            self._start_steps(tracker, situation)
            await self._rest(tracker, situation)

    async def _hand_on(self, tracker: MessageTracker) -> None:
        """Once our calls have landed, the table's leader does the rest, and we remember nothing."""
        await tracker.save()
        # For the next answer that we give at this table.
        table = await self._tables.get(tracker.table_id, at_least=0)
        if table and (paths := self._avatars.missing(seat.avatar for seat in table.seats)):
            self._tasks.start(self._avatars.load(paths))
        if tracker.idle and self._trackers.get(tracker.table_id) is tracker:
            self._drop(tracker.table_id)
            await self._leads.hand_on(tracker.table_id, tracker.calls)

    def _start_steps(self, tracker: MessageTracker, situation: Situation) -> None:
        table, paid = situation.table, tracker.paid
        tracker.paid = set()
        held_up = self.outages.unseen_for(table.id, situation.now) > GRACE_SECONDS
        if held_up and self.outages.is_behind(table.id) and tracker.probed != table.decision:
            tracker.probed = table.decision
            self._doubt_all(tracker)
        tracker.planned(wants := situation.wants())
        for step in plan(wants, tracker.messages, situation.now):
            if not tracker.is_busy(step.slot):
                tracker.waiting.add(step.slot)
                must_pay = step.counted and step.slot not in paid
                self._tasks.start((self._pay if must_pay else self._run)(tracker, step))
        self.outages.report(table.id, situation.reach())
        if paths := self._avatars.missing(seat.avatar for seat in table.seats):
            self._tasks.start(self._fetch_avatars(table.id, paths))

    async def _rest(self, tracker: MessageTracker, situation: Situation) -> None:
        """Once the result is everywhere, a table costs little memory, and no calls at a restart."""
        table, now = situation.table, situation.now
        if not tracker.idle:
            return
        moment = next_look(tracker.messages, now)
        over = table.phase is Phase.OVER and not self.outages.is_behind(table.id)
        waiting = (seat.player for seat in table.match.next_up if seat.player)
        await tracker.forget_all_but({*situation.present, *waiting})
        await tracker.save(everything=over)
        if over and tracker.idle and self._trackers.get(table.id) is tracker:
            self._drop(table.id)
            self._finished[table.id] = tracker
            self._tables.put_away(table.id)
        if moment < math.inf:
            self._alarms.set(table.id, moment)

    async def _fetch_avatars(self, table_id: int, paths: list[str]) -> None:
        if await self._avatars.load(paths):
            self.renderer.forget(table_id)
            self.touch(table_id)

    async def _pay(self, tracker: MessageTracker, step: Step) -> None:
        """The wait may be long, so the step is planned afresh after it."""
        try:
            await self._budget.take(step.want.urgency)
            tracker.paid.add(step.slot)
        finally:
            tracker.waiting.discard(step.slot)
        self.touch(tracker.table_id)

    async def _run(self, tracker: MessageTracker, step: Step) -> None:
        slot = step.slot
        tracker.waiting.discard(slot)
        if not tracker.is_busy(slot):
            with tracker.calling(slot):
                tracker.note(await self._outcome(tracker, step))
            if tracker[slot].retry_at:
                self._alarms.set(tracker.table_id, next_look(tracker.messages, clock.now() - 0.1))
            await tracker.save()
        if self._trackers.get(tracker.table_id) is tracker:
            self.landed(tracker.table_id, slot if step.call is Call.EDIT else None)

    async def _outcome(self, tracker: MessageTracker, step: Step) -> outcomes.Changes:
        slot, before = step.slot, tracker[step.slot]
        tracker.note({slot: outcomes.sending(before, step)})
        if step.call is Call.POST:
            await tracker.save()
        try:
            # Another table's alert, in the same DM, may read just like the one that is sought.
            arrived = await self.sender.send(tracker.table_id, step, before, self._by_message)
        except (CallFailed, DatabaseError):
            return outcomes.failed(before, tracker[slot], step, clock.now())
        except discord.HTTPException as error:
            await self._heed(tracker.table_id, step, error)
            return outcomes.refused(before, tracker.messages, step, error.code, clock.now())
        except Exception:
            log.exception("A %s of table %d could not be sent", slot.kind, tracker.table_id)
            return outcomes.failed(before, tracker[slot], step, clock.now())
        return outcomes.succeeded(before, tracker[slot], step, arrived, clock.now())

    async def _heed(self, table_id: int, step: Step, error: discord.HTTPException) -> None:
        if not outcomes.is_expected(error.code) and error.code not in self._logged:
            self._logged[error.code] = True
            log.error("Discord refused a %s of table %d: %s", step.slot.kind, table_id, error)
        if error.code in outcomes.CHANNEL_GONE and step.counted and step.slot.kind != RETIRED:
            try:
                if step.slot == TABLE:
                    await self._tables.abandon(table_id)
                elif step.slot.kind == HAND:
                    await self._players.remember_dm(step.slot.player, None)
            except DatabaseError:
                pass  # Discord will say so again.

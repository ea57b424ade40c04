"""Keeping a night's messages as they should be, by the same plan as a table's."""

from __future__ import annotations

import logging
import math
from collections.abc import Callable

import discord
from msgspec.structs import replace

from cogs.night.displays import Displays, pause
from data.database import DatabaseError
from data.formats.messages import Status
from data.messages import RETIRED
from data.nights import NightMessages
from engine.night.night import Night, Stage
from engine.scores.periods import DAY_SECONDS
from messaging import clock, outcomes
from messaging.budget import Budget
from messaging.calls import MessageSender
from messaging.plan import Call, Step, next_look, plan
from messaging.tracker import MessageTracker
from messaging.transport import CallFailed
from screens.night.panels import NightScene
from service.alarms import Alarms
from service.nights import NightService
from service.tasks import BackgroundTasks

log = logging.getLogger(__name__)

_RETRY_SECONDS = 6


class Announcer:
    def __init__(
        self,
        nights: NightService,
        store: NightMessages,
        displays: Displays,
        sender: MessageSender,
        budget: Budget,
        serves: Callable[[int], bool],
    ) -> None:
        self._nights, self._store, self._displays = nights, store, displays
        self._sender, self._budget, self._serves = sender, budget, serves
        self._trackers: dict[int, MessageTracker] = {}
        self._looking: set[int] = set()
        self._alarms, self._tasks = Alarms(clock, self._ring), BackgroundTasks()
        nights.listen(self._touch)

    def deleted(self, message_id: int) -> None:
        for night_id, tracker in self._trackers.items():
            for slot, message in list(tracker.messages.items()):
                if message.message_id == message_id and not tracker.is_busy(slot):
                    tracker.note({slot: outcomes.vacated(message)})
                    self._touch(night_id)

    async def stop(self, seconds: float = 0) -> None:
        await self._alarms.stop(seconds)
        await self._tasks.finish(seconds)

    def _touch(self, night_id: int) -> None:
        if night_id not in self._trackers:
            self._trackers[night_id] = MessageTracker(night_id, self._store, lambda _: None)
        self._trackers[night_id].look_due = True
        self._alarms.set(night_id, clock.now())

    async def _ring(self, night_id: int, due: float) -> None:
        """One look at a time, and another if anything happened during it."""
        if night_id in self._looking or (tracker := self._trackers.get(night_id)) is None:
            return
        self._looking.add(night_id)
        tracker.look_due = False
        try:
            moment = await self._look(tracker)
        except Exception as error:
            if not isinstance(error, DatabaseError):
                log.exception("Night %d could not be drawn", night_id)
            moment = clock.now() + _RETRY_SECONDS
        finally:
            self._looking.discard(night_id)
        if tracker.look_due:
            self._touch(night_id)
        elif moment is None:
            del self._trackers[night_id]
        elif moment < math.inf:
            self._alarms.set(night_id, moment)

    async def _look(self, tracker: MessageTracker) -> float | None:
        """Start the calls that are due. Gives when to look again, or None if all is said."""
        store = self._nights.store
        night = await store.load(tracker.table_id)
        if night is None or not self._serves(night.place.guild_id):
            return None
        await tracker.load()
        scene, now = (
            NightScene(night, await store.standings(night), night.place.language),
            clock.now(),
        )
        wants = await self._displays.wants(scene, tracker.messages, now)
        for step in plan(wants, tracker.messages, now):
            if not tracker.is_busy(step.slot):
                tracker.waiting.add(step.slot)
                self._tasks.start(self._run(night, tracker, step))
        moment = next_look(tracker.messages, now)
        if any(want.can_wait for want in wants.values()):
            moment = min(moment, now + pause(scene))
        if not tracker.idle:
            return moment
        await tracker.forget_all_but({slot.player for slot in wants})
        over = night.stage is Stage.OVER
        await tracker.save(everything=over)
        if over and (moment == math.inf or now > night.since + DAY_SECONDS):
            await store.mark_announced(night)
            return None
        return moment

    async def _run(self, night: Night, tracker: MessageTracker, step: Step) -> None:
        try:
            if step.counted:
                await self._budget.take(step.want.urgency)
            tracker.note(await self._outcome(night, tracker, step))
            await tracker.save()
        finally:
            tracker.waiting.discard(step.slot)
        self._touch(night.id)

    async def _outcome(self, night: Night, tracker: MessageTracker, step: Step) -> outcomes.Changes:
        slot, before = step.slot, tracker[step.slot]
        sending = outcomes.sending(before, step)
        if step.call is Call.POST and step.want.panel and sending.status is Status.UNCONFIRMED:
            # By its text it can be found again, should we not hear that it arrived.
            sending = replace(sending, digest=outcomes.digest(step.want.panel.payload()["content"]))
        tracker.note({slot: sending})
        if step.call is Call.POST:
            await tracker.save()
        try:
            known = {message.message_id or 0 for message in tracker.messages.values()}
            arrived = await self._sender.send(night.id, step, before, known)
        except discord.HTTPException as error:
            if not outcomes.is_expected(error.code):
                log.error("Discord refused a %s of night %d: %s", slot.kind, night.id, error)
            ours = step.route.channel_id == night.place.channel_id and slot.kind != RETIRED
            if error.code in outcomes.CHANNEL_GONE and ours:
                self._tasks.start(self._nights.abandon(night.id))
            return outcomes.refused(before, tracker.messages, step, error.code, clock.now())
        except Exception as error:
            if not isinstance(error, CallFailed):
                log.exception("A %s of night %d could not be sent", slot.kind, night.id)
            return outcomes.failed(before, tracker[slot], step, clock.now())
        return outcomes.succeeded(before, tracker[slot], step, arrived, clock.now())

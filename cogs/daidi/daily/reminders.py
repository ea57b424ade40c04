"""The evening's DM to someone who asked for it, and has not tried the day's deal."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from data.daily import reminders
from data.daily.tries import streak_of
from data.database import Database
from data.formats.messages import Obstacle
from data.messages import Messages, Slot
from data.players import Players
from engine.daidi import daily
from messaging import clock
from messaging.budget import Urgency
from messaging.message import Route, Want
from messaging.sender import Sender
from messaging.supplier import Supplier, Wanted
from messaging.tracker import MessageTracker
from screens.daidi.daily.result import reminder
from screens.reader import Reader
from service.dailies import Dailies


class Reminders(Supplier):
    """An owner is a player, and a slot's number is its day's ordinal.

    The sender's hourly round finds a new owner, and one whose zone has changed.
    """

    def __init__(
        self,
        sender: Sender,
        database: Database,
        dailies: Dailies,
        players: Players,
        serves: Callable[[int], bool],
    ) -> None:
        self.store, self._database = Messages(database, "reminder"), database
        self._dailies, self._players, self._serves = dailies, players, serves
        sender.add(self)

    async def wanted(self, tracker: MessageTracker) -> Wanted | None:
        db = self._database
        if not self._serves(tracker.owner):
            return None
        if (asked := await reminders.reminder_of(db, tracker.owner)) is None:
            return Wanted({})
        player = await self._players.get(tracker.owner)
        today = await self._dailies.today(player)
        day, slot = today.day, Slot("reminder", today.day.toordinal())
        if clock.now() < (due := daily.reminded_at(day, today.zone)):
            return Wanted({}, until=due)
        tomorrow = daily.reminded_at(day + daily.DAY, today.zone)
        if day <= asked.done or await self._dailies.has_tried(player.id, day):
            return Wanted({}, until=tomorrow)
        message = tracker[slot]
        # The last one is given its evening, in which a try keeps them coming.
        if asked.ignored >= daily.MOST_REMINDERS or message.obstacle is Obstacle.CLOSED_DMS:
            await reminders.stop_reminding(db, player.id)
            return Wanted({})
        if message.was_posted or message.obstacle:
            await reminders.mark_sent(db, player.id, day)
            return Wanted({}, until=tomorrow)
        streak = await streak_of(db, player.id, day - daily.DAY)
        last = asked.ignored + 1 == daily.MOST_REMINDERS
        panel = reminder(Reader(player.language, player.preferences), today, streak, last=last)
        want = Want(panel, Urgency.NEWS, (Route.to(player),), last=True)
        return Wanted({slot: want}, until=daily.ends_at(day, today.zone))

    async def owners(self) -> Iterable[int]:
        everyone = {*await reminders.reminded_players(self._database), *await super().owners()}
        return filter(self._serves, everyone)

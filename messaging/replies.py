"""Public replies that an interaction could not give, as a supplier of the sender.

Each is posted once by the bot. They are kept in memory alone, since their text may name people.
"""

from __future__ import annotations

from data.database import Database
from data.formats.messages import Obstacle, StoredMessage
from data.messages import Messages, Slot
from messaging import clock, transitions
from messaging.budget import Urgency
from messaging.message import Route, Want
from messaging.sender import Sender
from messaging.supplier import Supplier, Wanted
from messaging.tracker import MessageTracker
from screens.panel import Panel

# An owner is one reply.
_REPLY = Slot("reply", 1)
_TRIED_FOR_SECONDS = 60 * 60


class _Unstored(Messages):
    async def owners(self) -> list[int]:
        return []

    async def load(self, owner: int) -> dict[Slot, StoredMessage]:
        return {}

    async def save(self, owner: int, slot: Slot, message: StoredMessage) -> None:
        return

    async def remove(self, owner: int, slot: Slot) -> None:
        return


class Replies(Supplier):
    def __init__(self, sender: Sender, database: Database) -> None:
        self.store = _Unstored(database, "reply")
        self._outbox = sender.add(self)
        self._due: dict[int, tuple[Want, float]] = {}
        self._last = 0

    def post(self, channel_id: int, panel: Panel, *, lost: bool) -> None:
        """One that was `lost` may have arrived, and so is looked for first."""
        now = clock.now()
        # Never used twice, even after a restart, since it makes the nonce.
        owner = self._last = max(self._last + 1, round(now * 1000))
        want = Want(panel, Urgency.TABLE, (Route(channel_id),), last=True)
        self._due[owner] = want, now + _TRIED_FOR_SECONDS
        if lost:
            sought = transitions.lost(want, channel_id, now)
            self._outbox.tracker(owner).note({_REPLY: sought})
        self._outbox.touch(owner)

    async def wanted(self, tracker: MessageTracker) -> Wanted | None:
        message = tracker[_REPLY]
        want, until = self._due.get(tracker.owner, (None, 0))
        refused = message.obstacle not in (None, Obstacle.NO_UPLOADS)
        if want and clock.now() < until and not (message.was_posted or refused):
            return Wanted({_REPLY: want})
        self._due.pop(tracker.owner, None)
        return None

"""What this process knows of one table's messages, and which of them are being changed."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from data.database import DatabaseError
from data.formats.messages import Message, Status
from data.formats.notices import Call
from data.messages import TABLE, Messages, Slot
from messaging import clock
from messaging.outcomes import Changes, digest, merged
from messaging.plan import NO_MESSAGE, Want

# A lost token only costs counted calls after a restart, so not every one is written down.
_SAVE_TOKEN_SECONDS = 5 * 60


class MessageTracker:
    def __init__(
        self, table_id: int, store: Messages, index: Callable[[MessageTracker], None]
    ) -> None:
        """`index` is called when a slot has a new message."""
        self.table_id = table_id
        self.messages: dict[Slot, Message] = {}
        # Slots that wait for the allowance of calls, and those that have had their share of it.
        self.waiting: set[Slot] = set()
        self.paid: set[Slot] = set()
        # While a player is being answered, that answer may be the very redraw that is due.
        self.answering = 0
        self.look_due = False
        # The decision at which all messages were sent again, to see whose trouble a failure was.
        self.probed = -1
        self._store, self._index = store, index
        self._in_flight: Counter[Slot] = Counter()
        self._crossed: set[Slot] = set()
        self._stored: dict[Slot, Message] = {}
        self._wants: Mapping[Slot, Want] = {}
        self._notices, self._notices_read = 0, -1
        # When our first call to each message began, and when anyone's last is known to have ended.
        self._began: dict[Slot, float] = {}
        self._ended: dict[Slot, float] = {}
        self._suspect: set[Slot] = set()
        self._all_suspect = False
        self._saving = asyncio.Lock()

    def __getitem__(self, slot: Slot) -> Message:
        return self.messages.get(slot, NO_MESSAGE)

    @property
    def idle(self) -> bool:
        return not (self._in_flight or self.waiting or self.answering or self.look_due)

    @property
    def version(self) -> int:
        """The newest of the table's that any message shows."""
        return max((message.version for message in self.messages.values()), default=-1)

    @property
    def calls(self) -> list[Call]:
        """What the table's leader has to be told, where that is another process."""
        return [
            Call(*slot, 0 if self[slot].status is Status.STALE else began)
            for slot, began in self._began.items()
        ]

    def is_busy(self, slot: Slot) -> bool:
        return slot in self._in_flight or slot in self.waiting

    @contextmanager
    def calling(self, slot: Slot) -> Iterator[None]:
        """Note a call's outcome inside this. Of two calls in flight, either may land last."""
        if slot in self._in_flight:
            self._crossed.add(slot)
        self._in_flight[slot] += 1
        self._began.setdefault(slot, clock.now())
        try:
            yield
        finally:
            if slot in self._crossed:
                self.doubt(slot)
            self._ended[slot] = clock.now()
            self._in_flight[slot] -= 1
            if not self._in_flight[slot]:
                del self._in_flight[slot]
                self._crossed.discard(slot)

    def doubt(self, slot: Slot) -> None:
        if self[slot].exists:
            self._began.setdefault(slot, 0)
            self.messages[slot] = replace(self[slot], status=Status.STALE, shown=None)

    def note(self, changes: Changes) -> None:
        new = [slot for slot, each in changes.items() if each.message_id != self[slot].message_id]
        self.messages.update(changes)
        if new:
            self._index(self)

    def heed(self, calls: Sequence[Call] | None) -> None:
        """Another process made these calls, or with None any at all. `load` takes that in."""
        self._notices += 1
        for call in calls or ():
            slot = Slot(call.kind, call.player)
            # All at a table click its message, and of their answers only the last saved is stored.
            if slot == TABLE or slot in self._in_flight or self._ended.get(slot, 0) >= call.began:
                self._suspect.add(slot)
            self._ended[slot] = clock.now()
        self._all_suspect |= calls is None

    def went_to_plan(self, slot: Slot) -> bool:
        """Whether it shows what was last wanted of it, while other calls are still in flight."""
        want, message = self._wants.get(slot), self[slot]
        as_wanted = want and message.status is Status.SHOWN and message.shown is want.panel
        return bool(as_wanted and self._in_flight)

    def planned(self, wants: Mapping[Slot, Want]) -> None:
        """Know too what another process's answer shows, so as not to upload its picture again."""
        self._wants = wants
        for slot, want in wants.items():
            message = self[slot]
            unknown = message.status is Status.SHOWN and message.drawn and not message.shown
            if unknown and message.version == want.version:
                shown = want.panel if message.drawn == digest(repr(want.panel)) else None
                # A click from before that moment names files that the message no longer has.
                when = message.saved_at
                self.messages[slot] = replace(message, shown=shown, drawn=0, delivered_at=when)

    async def load(self, *, afresh: bool = False) -> None:
        """Take in what other processes have stored: if we have had notice of any, or `afresh`."""
        afresh &= self._store.shared
        while afresh or self._notices_read != self._notices:
            async with self._saving:
                notices, afresh = self._notices, False
                for slot, stored in (await self._store.load(self.table_id)).items():
                    if slot not in self._stored or stored.saved_at != self._stored[slot].saved_at:
                        self._stored[slot] = stored
                        self.note(merged(slot, self[slot], stored))
                self._notices_read = notices
        for slot in list(self.messages if self._all_suspect else self._suspect):
            if slot in self._in_flight:
                self._crossed.add(slot)
            self.doubt(slot)
        self._suspect, self._all_suspect = set(), False

    async def save(self, *, everything: bool = False) -> None:
        """Store what another process, or the next, would miss."""
        # Memory is enough for play to go on.
        with suppress(DatabaseError):
            async with self._saving:
                for slot in list(self.messages):
                    message, stored = self[slot], self._stored.get(slot, NO_MESSAGE)
                    if message is not stored and (everything or self._is_news(message, stored)):
                        await self._save(slot, message)

    async def forget_all_but(self, players: Container[int]) -> None:
        """Drop what is known of messages that are gone for good, and so of their channels."""
        async with self._saving:
            for slot in list(self.messages):
                unseated = slot.player not in players and slot != TABLE
                if unseated and self[slot].status is Status.ABSENT:
                    del self.messages[slot]
                    self._began.pop(slot, None)
                    self._ended.pop(slot, None)
                    if self._stored.pop(slot, None):
                        with suppress(DatabaseError):
                            await self._store.remove(self.table_id, slot)

    async def _save(self, slot: Slot, message: Message) -> None:
        saved_at = max(clock.now(), message.saved_at + 0.001)
        drawn = digest(repr(message.shown)) if self._store.shared else 0
        message = self.messages[slot] = replace(message, saved_at=saved_at, drawn=drawn)
        await self._store.save(self.table_id, slot, message)
        self._stored[slot] = message

    def _is_news(self, message: Message, stored: Message) -> bool:
        if _whereabouts(message) != _whereabouts(stored):
            return True
        if message.token is None:
            return False
        newer_by = message.token.at - (stored.token.at if stored.token else 0)
        return newer_by > (0 if self._store.shared or message.tokens_only else _SAVE_TOKEN_SECONDS)


def _whereabouts(message: Message) -> tuple[object, ...]:
    return message.exists or message.status, message.message_id, message.posts, message.obstacle

"""What this process knows of one table's messages."""

from __future__ import annotations

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from cogs import clock
from cogs.panel import Panel
from data.database import DatabaseError
from data.spots import Slot, Spot, Spots

# Discord honours a token for fifteen minutes.
_TOKEN_SECONDS = 14 * 60


def has_token(spot: Spot) -> bool:
    return bool(spot.token) and clock.now() - spot.token_at < _TOKEN_SECONDS


@dataclass(slots=True)
class Screen:
    """What a message shows, if that is known. `chatter` counts the messages posted below it."""

    shown: Panel | None = None
    prompting: bool = False
    stale: bool = False
    tended: bool = False
    chatter: int = 0
    _in_flight: int = 0
    _crossed: bool = False

    @contextmanager
    def changing(self, panel: Panel | None) -> Iterator[Panel | None]:
        """Gives what is shown until now. Of two edits in flight, either may land last."""
        before, self.shown = self.shown, None
        self._crossed = self._in_flight > 0
        self._in_flight += 1
        try:
            yield before
            self.shown = None if self._crossed else panel
        finally:
            self._in_flight -= 1
            self.stale |= self.shown is None


class Board:
    def __init__(self, table_id: int, store: Spots) -> None:
        self.table_id = table_id
        self.spots: dict[Slot, Spot] = {}
        self.screens: defaultdict[Slot, Screen] = defaultdict(Screen)
        # Each player's hand as it was drawn last, after what it was drawn from.
        self.hands: dict[int, tuple[object, Panel]] = {}
        self.answering = 0
        self.touched = False
        self.closing = False
        self._store = store
        self._loaded = False
        self._saving = asyncio.Lock()

    @property
    def idle(self) -> bool:
        busy = any(screen.tended for screen in self.screens.values())
        return not (busy or self.touched or self.answering)

    def spot(self, slot: Slot) -> Spot:
        return self.spots.get(slot) or self.spots.setdefault(slot, Spot())

    async def load(self, *, again: bool = False) -> None:
        """Take in what is stored, where that is newer than what we know."""
        if self._loaded and not again:
            return
        for slot, stored in (await self._store.load(self.table_id)).items():
            if stored.saved_at > (spot := self.spot(slot)).saved_at:
                # In place, since a call in flight may be holding the spot.
                for name in Spot.__dataclass_fields__:
                    setattr(spot, name, getattr(stored, name))
                self.screens[slot].shown = None
        self._loaded = True

    async def save(self, slot: Slot) -> None:
        spot = self.spot(slot)
        spot.saved_at = max(clock.now(), spot.saved_at + 0.001)
        # Memory is enough for play to go on.
        with suppress(DatabaseError):
            async with self._saving:
                await self._store.save(self.table_id, slot, spot)

"""The processes that share a database: which of them live, and which tables each leads."""

from __future__ import annotations

from collections.abc import Callable

from data import formats
from data.database import Database
from data.formats.notices import Notice
from data.tables import BY_URGENCY, NEVER

_TOPIC = "tables"


class Workers:
    """As one of them sees it. Its `address` is one that only a restart of it would share."""

    def __init__(self, database: Database, worker: int, address: str) -> None:
        self._database, self.id, self._address = database, worker, address

    async def join(self, hear: Callable[[Notice], object]) -> None:
        """Whoever ran at this address before is dead, and there is no need to wait for that."""

        def read(text: str | None) -> None:
            if text is not None:
                hear(formats.read(text, Notice))

        await self._database.listen(_TOPIC, read)
        await self._database.run("DELETE FROM workers WHERE address = $1", self._address)

    async def leave(self) -> None:
        await self._database.run("DELETE FROM workers WHERE id = $1", self.id)

    async def beat(self, now: float, dead_before: float) -> list[int]:
        """Show that we live, strike off those who do not, and list all who are left."""
        await self._database.run(
            "INSERT INTO workers (id, address, beat_at) VALUES ($1, $2, $3)"
            " ON CONFLICT (id) DO UPDATE SET beat_at = $3",
            self.id,
            self._address,
            now,
        )
        await self._database.run("DELETE FROM workers WHERE beat_at < $1", dead_before)
        return [row[0] for row in await self._database.all("SELECT id FROM workers ORDER BY id")]

    async def adopt(self, limit: int) -> None:
        """Take so many of the tables whose leader is gone, the most urgent first."""
        await self._database.run(
            "UPDATE tables SET worker = $1 WHERE id IN (SELECT id FROM tables"
            " WHERE worker NOT IN (SELECT id FROM workers) AND wake_at < $2"
            f" {BY_URGENCY} LIMIT $3{self._database.skip_locked})",
            self.id,
            NEVER,
            limit,
        )

    async def led(self) -> dict[int, int]:
        """Our tables' versions by their ids: the open ones as they are due, then the finished."""
        rows = await self._database.all(
            f"SELECT id, version FROM tables WHERE worker = $1 AND wake_at < $2 {BY_URGENCY}",
            self.id,
            NEVER,
        )
        return {row[0]: row[1] for row in rows}

    async def tell(self, notice: Notice) -> None:
        await self._database.notify(_TOPIC, formats.write(notice))

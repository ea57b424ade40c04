"""Where a table's messages stand in Discord, so that any process can keep them current."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from data import formats
from data.database import Database
from data.formats.messages import Message, MessageV1, Versioned


class Slot(NamedTuple):
    """One of a table's messages, by its kind and the player whose it is."""

    kind: str
    player: int = 0


TABLE = Slot("table")
HAND = "hand"
"""A hand in its player's DM."""
PRIVATE_HAND = "peek"
"""A hand that only its player sees, wherever they asked for it."""
TURN_ALERT = "nudge"
WARNING = "warning"
RETIRED = "retired"
"""A message to be deleted. Its slot has a number that is no player's."""


class Messages:
    # The SQL table, its column that says whose a message is, and the table which that refers to.
    SPOTS, KEY, OWNERS = "spots", "table_id", "tables"

    def __init__(self, database: Database) -> None:
        self._database = database
        self.shared = database.shared

    async def load(self, table_id: int) -> dict[Slot, Message]:
        found = {}
        sql = f"SELECT slot, state FROM {self.SPOTS} WHERE {self.KEY} = $1"
        for name, text in await self._database.all(sql, table_id):
            # A damaged row only costs a message posted again.
            with suppress(ValueError):
                kind, player = name.split(":")
                old = formats.read(text, Versioned).version == 1
                stored = (
                    formats.read(text, MessageV1).upgraded(kind)
                    if old
                    else formats.read(text, Message)
                )
                found[Slot(kind, int(player))] = stored
        return found

    async def save(self, table_id: int, slot: Slot, message: Message) -> None:
        message = replace(
            message,
            format=2,
            shown=None,
            asked_for=None,
            failures=0,
            retry_at=0,
            delivered_at=0,
            buried_under=0,
        )
        await self._database.run(
            f"INSERT INTO {self.SPOTS} ({self.KEY}, slot, state)"
            f" SELECT id, $2, $3 FROM {self.OWNERS} WHERE id = $1"
            f" ON CONFLICT ({self.KEY}, slot) DO UPDATE SET state = $3",
            table_id,
            _name(slot),
            formats.write(message),
        )

    async def remove(self, table_id: int, slot: Slot) -> None:
        sql = f"DELETE FROM {self.SPOTS} WHERE {self.KEY} = $1 AND slot = $2"
        await self._database.run(sql, table_id, _name(slot))

    async def clear(self, table_id: int) -> None:
        await self._database.run(f"DELETE FROM {self.SPOTS} WHERE {self.KEY} = $1", table_id)


def _name(slot: Slot) -> str:
    return f"{slot.kind}:{slot.player}"

"""Where a table's messages stand in Discord, so that any process can keep them current."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import NamedTuple

from data.database import Database


class Slot(NamedTuple):
    """One of a table's messages: the table itself, or a player's `hand`, `peek` or `nudge`.

    The hand is in their DM. A peek is the same panel, shown privately in the channel.
    """

    kind: str
    player: int = 0


TABLE = Slot("table")


@dataclass(slots=True)
class Spot:
    """`token` is an interaction's, and edits the message as `target` if there is one.

    `posts` counts the messages that have stood here, and a `barred` spot is one where Discord
    has refused them. `decision` is the one that a nudge was sent for, or during which a hand
    panel is left alone because its player is picking cards. A nudge or a new table is `unsure`
    from when it is sent until Discord says that it has arrived.
    """

    channel_id: int | None = None
    message_id: int | None = None
    posted_at: float = 0
    posts: int = 0
    token: str = ""
    token_at: float = 0
    target: str = ""
    barred: bool = False
    decision: int = 0
    unsure: bool = False
    saved_at: float = 0

    @property
    def occupied(self) -> bool:
        return self.message_id is not None or bool(self.token and self.target)

    def drop_token(self) -> None:
        self.token = self.target = ""

    def vacate(self) -> None:
        self.message_id, self.target = None, ""
        self.posts += 1


class Spots:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, table_id: int) -> dict[Slot, Spot]:
        sql = "SELECT slot, state FROM spots WHERE table_id = $1"
        spots = {}
        for slot, state in await self._database.all(sql, table_id):
            try:
                kind, player = slot.split(":")
                spots[Slot(kind, int(player))] = Spot(**json.loads(state))
            except (ValueError, TypeError):
                continue  # A damaged spot only costs a message posted again.
        return spots

    async def save(self, table_id: int, slot: Slot, spot: Spot) -> None:
        await self._database.run(
            "INSERT INTO spots (table_id, slot, state) SELECT id, $2, $3 FROM tables WHERE id = $1"
            " ON CONFLICT (table_id, slot) DO UPDATE SET state = $3",
            table_id,
            f"{slot.kind}:{slot.player}",
            json.dumps({name: getattr(spot, name) for name in Spot.__dataclass_fields__}),
        )

    async def clear(self, table_id: int) -> None:
        await self._database.run("DELETE FROM spots WHERE table_id = $1", table_id)

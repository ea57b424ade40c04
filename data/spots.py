"""A table's messages under their first names, for programs that use them. See data/messages.py."""

from __future__ import annotations

from dataclasses import asdict, dataclass

import msgspec

from data.database import Database
from data.formats.messages import Message, MessageV1, Obstacle, Status, Token
from data.messages import TABLE as TABLE
from data.messages import Messages
from data.messages import Slot as Slot


@dataclass(slots=True)
class Spot:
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
        self._messages = Messages(database)

    async def load(self, table_id: int) -> dict[Slot, Spot]:
        stored = await self._messages.load_as_stored(table_id)
        return {slot: _spot(message) for slot, message in stored.items()}

    async def save(self, table_id: int, slot: Slot, spot: Spot) -> None:
        await self._messages.save(table_id, slot, MessageV1(**asdict(spot)))

    async def clear(self, table_id: int) -> None:
        await self._messages.clear(table_id)


def _spot(message: Message | MessageV1) -> Spot:
    if isinstance(message, MessageV1):
        return Spot(**msgspec.structs.asdict(message))
    token = message.token or Token("", 0)
    return Spot(
        message.channel_id,
        message.message_id,
        message.posted_at,
        message.posts,
        token.value,
        token.at,
        token.target,
        barred=message.obstacle not in (None, Obstacle.NO_UPLOADS),
        decision=message.decision,
        unsure=message.status is Status.UNCONFIRMED,
        saved_at=message.saved_at,
    )

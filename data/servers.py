"""What each server has chosen with /settings."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field

from cachetools import LRUCache

from data.database import Database
from engine.game import MAX_STAKE, Json


@dataclass(frozen=True, slots=True)
class Server:
    """`rules` are Dai Di's. No `channels` means any, and no `language` follows Discord."""

    rules: Json = field(default_factory=dict)
    stake: int = 1
    max_stake: int = MAX_STAKE
    turn_seconds: int = 60
    language: str = ""
    chip_name: str = ""
    channels: list[int] = field(default_factory=list)


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[int, Server] = LRUCache(10_000)

    async def get(self, guild_id: int, *, afresh: bool = False) -> Server:
        """A server's commands all reach one process. A DM may reach another, so ask `afresh`."""
        if afresh or (server := self._known.get(guild_id)) is None:
            sql = "SELECT settings FROM servers WHERE guild_id = $1"
            row = await self._database.one(sql, guild_id)
            server = self._known[guild_id] = Server(**json.loads(row[0])) if row else Server()
        return server

    async def save(self, guild_id: int, server: Server) -> None:
        await self._database.run(
            "INSERT INTO servers (guild_id, settings) VALUES ($1, $2)"
            " ON CONFLICT (guild_id) DO UPDATE SET settings = $2",
            guild_id,
            json.dumps(asdict(server)),
        )
        self._known[guild_id] = server

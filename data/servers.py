"""What each server has chosen with /settings."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from cachetools import LRUCache

from data import formats
from data.database import Database
from data.formats.choices import StoredServer
from engine.game import MAX_STAKE, Json
from engine.terms import MAX_TURN_SECONDS

_SELECT = "SELECT settings FROM servers WHERE guild_id = $1"
# Servers have stored these two, which to IANA are offsets with no region and no summer time.
_REGIONS = {"EST": "America/New_York", "MST": "America/Phoenix"}


@dataclass(frozen=True, slots=True)
class Server:
    """`rules` and `saved_rules` are Dai Di's. The `other_` ones go by the name of their game.

    No `channels` means any, and no `language` follows the host. The `call_role` is mentioned when
    a table needs players, and last was at `called_at`.
    """

    rules: Json = field(default_factory=dict)
    stake: int = 1
    max_stake: int = MAX_STAKE
    turn_seconds: int = 60
    language: str = ""
    chip_name: str = ""
    channels: list[int] = field(default_factory=list)
    max_turn_seconds: int = MAX_TURN_SECONDS
    time_zone: str = "UTC"
    call_role: int | None = None
    saved_rules: dict[str, Json] = field(default_factory=dict)
    called_at: float = 0
    other_rules: dict[str, Json] = field(default_factory=dict)
    other_saved_rules: dict[str, dict[str, Json]] = field(default_factory=dict)


def read_server(text: str | None) -> Server:
    """A server with no row has the defaults."""
    if text is None:
        return Server()
    stored = formats.read(text, StoredServer)
    return Server(
        rules=stored.rules,
        stake=stored.stake,
        max_stake=stored.max_stake,
        turn_seconds=stored.turn_seconds,
        language=stored.language,
        chip_name=stored.chip_name,
        channels=stored.channels,
        max_turn_seconds=stored.max_turn_seconds,
        time_zone=_REGIONS.get(stored.time_zone, stored.time_zone),
        call_role=stored.call_role,
        saved_rules=stored.saved_rules,
        called_at=stored.called_at,
        other_rules=stored.other_rules,
        other_saved_rules=stored.other_saved_rules,
    )


def _write(server: Server) -> str:
    stored = StoredServer(
        version=2,
        rules=server.rules,
        stake=server.stake,
        max_stake=server.max_stake,
        turn_seconds=server.turn_seconds,
        language=server.language,
        chip_name=server.chip_name,
        channels=server.channels,
        max_turn_seconds=server.max_turn_seconds,
        time_zone=server.time_zone,
        call_role=server.call_role,
        saved_rules=server.saved_rules,
        called_at=server.called_at,
        other_rules=server.other_rules,
        other_saved_rules=server.other_saved_rules,
    )
    return formats.write(stored)


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[int, Server] = LRUCache(10_000)

    async def get(self, guild_id: int, *, afresh: bool = False) -> Server:
        """On a database that other processes share, they are always read `afresh`."""
        if afresh or self._database.shared or (server := self._known.get(guild_id)) is None:
            before = self._known.get(guild_id)
            server = read_server(await self._database.value(_SELECT, guild_id))
            # A read that overlapped a change must not bring the older settings back.
            if self._known.get(guild_id) is before:
                self._known[guild_id] = server
        return server

    async def save(self, guild_id: int, server: Server) -> None:
        await self.change(guild_id, lambda _: server)

    async def change(self, guild_id: int, change: Callable[[Server], Server]) -> Server:
        """Changes sent together take turns. If `change` raises, nothing is saved."""
        async with self._database.transaction() as tx:
            text = await tx.value(
                "INSERT INTO servers (guild_id, settings) VALUES ($1, '{}') ON CONFLICT (guild_id)"
                " DO UPDATE SET settings = servers.settings RETURNING settings",
                guild_id,
            )
            server = change(read_server(text))
            sql = "UPDATE servers SET settings = $2 WHERE guild_id = $1"
            await tx.run(sql, guild_id, _write(server))
        self._known[guild_id] = server
        return server

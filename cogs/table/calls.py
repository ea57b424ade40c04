"""Calling people to a new lobby: those who are invited, and the server's role."""

from __future__ import annotations

from collections.abc import Sequence

from cogs.request import Request
from cogs.table.seats import way_to
from data.games import GAMES
from data.server_changes import claim_role
from data.servers import Servers
from engine.table import Phase, Table
from messaging import clock
from screens.table import lobby
from screens.table.scene import Scene


class Calls:
    def __init__(self, servers: Servers) -> None:
        self._servers = servers

    async def call(self, request: Request, table: Table, invited: Sequence[int]) -> None:
        """In a message of its own, since a lobby that is posted again would notify again."""
        role = None
        if _needs_players(table):
            role = await claim_role(self._servers, table.place.guild_id, clock.now())
        if invited or role:
            scene = Scene.of(table, None, table.place.language)
            await request.reply(lobby.call(scene, invited, role, way_to(request, table)))


def _needs_players(table: Table) -> bool:
    """Whoever starts with computers has company already."""
    free = len(table.players) == len(table.seats) < GAMES[table.terms.game].max_seats
    return free and table.phase is Phase.LOBBY and not table.terms.invite_only

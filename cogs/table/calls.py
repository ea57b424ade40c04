"""Calling people to a new lobby: those who are invited, and the server's role."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cogs.request import Request
from cogs.table.seats import way_to
from data.database import DatabaseError
from data.games import GAMES
from data.servers import Server, Servers
from engine.phrase import Phrase, Typed
from engine.table import Phase, Table
from messaging import clock
from screens.panel import Panel
from screens.text import lines, speaking

_ROLE_RESTS_SECONDS = 10 * 60


class Calls:
    def __init__(self, servers: Servers) -> None:
        self._servers = servers

    async def call(self, request: Request, table: Table, invited: Sequence[int]) -> None:
        """In a message of its own, since a lobby that is posted again would notify again."""
        role = await self._role_to_call(table.place.guild_id) if _needs_players(table) else None
        if not (invited or role):
            return
        words, game = speaking(table.place.language), Phrase(f"game-{table.terms.game}")
        host, calls = Typed(table.seats[0].name), []
        if invited:
            people = " ".join(f"<@{user_id}>" for user_id in invited)
            calls.append(words("call-invited", people=people, host=host, game=game))
        if role:
            calls.append(words("call-role", role=f"<@&{role}>", host=host, game=game))
        text = lines(*calls) + way_to(request, table)
        await request.reply(Panel(text, pings=tuple(invited), roles=(role,) if role else ()))

    async def _role_to_call(self, guild_id: int) -> int | None:
        """The call is noted in the same step, so of two lobbies only one gets the role."""
        now, role = clock.now(), None

        def note(server: Server) -> Server:
            nonlocal role
            if now - server.called_at < _ROLE_RESTS_SECONDS:
                return server
            role = server.call_role
            return replace(server, called_at=now)

        if guild_id and (await self._servers.get(guild_id)).call_role:
            # The lobby is open already, so a failure here must not be told as a refusal.
            try:
                await self._servers.change(guild_id, note)
            except DatabaseError:
                return None
        return role


def _needs_players(table: Table) -> bool:
    """Whoever starts with computers has company already."""
    free = len(table.players) == len(table.seats) < GAMES[table.terms.game].max_seats
    return free and table.phase is Phase.LOBBY and not table.terms.invite_only

"""Calling people to a new lobby: those who are invited, and the server's role."""

from __future__ import annotations

from collections.abc import Sequence

from cachetools import TTLCache

from cogs import clock
from cogs.panel import Panel
from cogs.request import Request
from cogs.table.seats import way_to
from cogs.text import lines, speaking
from data.games import GAMES
from engine.phrase import Phrase, Typed
from engine.table import Phase, Table

_ROLE_RESTS_SECONDS = 10 * 60


class Calls:
    def __init__(self) -> None:
        # A server's commands all reach one process, so memory is enough.
        self._called: TTLCache[int, bool] = TTLCache(10_000, _ROLE_RESTS_SECONDS, clock.now)

    async def call(self, request: Request, table: Table, invited: Sequence[int]) -> None:
        """In a message of its own, since a lobby that is posted again would notify again."""
        role = (await request.server()).call_role if _needs_players(table) else None
        if table.place.guild_id in self._called:
            role = None
        if not (invited or role):
            return
        words, game = speaking(table.place.language), Phrase(f"game-{table.terms.game}")
        host, calls = Typed(table.seats[0].name), []
        if invited:
            people = " ".join(f"<@{user_id}>" for user_id in invited)
            calls.append(words("call-invited", people=people, host=host, game=game))
        if role:
            self._called[table.place.guild_id] = True
            calls.append(words("call-role", role=f"<@&{role}>", host=host, game=game))
        text = lines(*calls) + way_to(request, table)
        await request.reply(Panel(text, pings=tuple(invited), roles=(role,) if role else ()))


def _needs_players(table: Table) -> bool:
    """Whoever starts with computers has company already."""
    free = len(table.players) == len(table.seats) < GAMES[table.terms.game].max_seats
    return free and table.phase is Phase.LOBBY and not table.terms.invite_only

"""Which table a command is meant for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cogs.request import Request
from data.games import GAMES
from engine import seating
from engine.phrase import Phrase, Refusal
from engine.place import Books, Place
from engine.seat import Consent
from engine.table import Phase, Table
from screens.table.scene import Scene
from service.tables import TableService


async def tables_for(
    tables: TableService, request: Request, game: str, *, public_first: bool = True
) -> list[Table]:
    """The caller's own tables here, or failing those the others here. In the DM, all their own.

    With `public_first`, a game that only they see does not hide the channel's tables.
    """
    start = f"/{game} start"
    if request.in_bots_dm:
        own = [
            each for each in await tables.of_player(request.player_id) if each.terms.game == game
        ]
        if not own:
            raise Refusal("not-playing", command=start)
        return own
    here = await _visible(tables, request)
    if not (same := [table for table in here if table.terms.game == game]):
        if not (others := [table.terms.game for table in here if table.place.public]):
            raise Refusal("no-table", command=start)
        raise Refusal("other-game", game=Phrase(f"game-{others[0]}"), command=f"/{others[0]}")
    if public_first:
        same = [table for table in same if table.place.public] or same
    channel_id = request.interaction.channel_id
    player = request.player_id
    own = [table for table in same if player in table.players or table.match.is_next_up(player)]
    return own or [table for table in same if table.place.channel_id == channel_id] or same


async def tables_played(
    tables: TableService, request: Request, game: str, *following: Books
) -> list[Table]:
    """The same, but tables in the `following` books are found wherever the caller has no other."""
    player = request.player_id
    try:
        here = await tables_for(tables, request, game, public_first=False)
    except Refusal:
        if elsewhere := await _own(tables, player, game, *following):
            return elsewhere
        raise
    seated = any(player in table.players or table.match.is_next_up(player) for table in here)
    return here if seated else await _own(tables, player, game, *following) or here


async def tables_to_join(tables: TableService, request: Request, game: str) -> list[Table]:
    """A seat that is kept for the caller comes first, then an open lobby, then a match."""
    here, player = await _within_reach(tables, request, game), request.player_id
    if not here:
        matched = await _own(tables, player, game, Books.WORLD)
        here = [table for table in matched if not _has_joined(table, player)]
    new = [t for t in here if not _has_joined(t, player) and not seating.why_not_join(t, player)]
    kept = [table for table in new if player in table.players]
    free = [t for t in new if t.phase is Phase.LOBBY and len(t.seats) < GAMES[game].max_seats]
    lobbies = [table for table in here if table.phase is Phase.LOBBY and player in table.players]
    lost = [table for table in here if player in table.match.named and player not in table.players]
    return kept or free or lobbies or new or lost or await tables_for(tables, request, game)


async def tables_seating(
    tables: TableService, request: Request, game: str, player: int | None
) -> list[Table]:
    """Where that person has a seat, or waits for one. It never tells who is behind an alias."""
    return [
        table
        for table in await _within_reach(tables, request, game)
        if table.place.public and player not in table.lobby.barred
        if player in table.players or table.match.is_next_up(player)
    ]


def only(tables: Sequence[Table]) -> Table:
    if len(tables) > 1:
        raise Refusal("several-tables")
    return tables[0]


def scenes(request: Request, tables: Sequence[Table]) -> list[Scene[Any]]:
    return [Scene.of(table, None, request.language) for table in tables]


async def _visible(tables: TableService, request: Request) -> list[Table]:
    channel_id = request.interaction.channel_id or 0

    def in_view(place: Place) -> bool:
        return place.public and (place.channel_id == channel_id or not place.private_thread)

    near = await tables.near(channel_id)
    return [table for table in near if in_view(table.place) or request.player_id in table.players]


async def _own(tables: TableService, player: int | None, game: str, *books: Books) -> list[Table]:
    own = await tables.of_player(player)
    return [each for each in own if each.place.books in books and each.terms.game == game]


async def _within_reach(tables: TableService, request: Request, game: str) -> list[Table]:
    own = request.in_bots_dm
    found = await (tables.knowing(request.player_id) if own else _visible(tables, request))
    return [table for table in found if table.terms.game == game]


def _has_joined(table: Table, player: int | None) -> bool:
    return (
        player in table.match.present
        and table.seats[table.seat_of(player)].consent is Consent.AGREED
    )

"""Which tables a command could be meant for. If it is more than one, the caller is asked."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from data.games import GAMES
from data.tickets import Tickets
from engine import match_seats, seating
from engine.occasion import MATCHED
from engine.phrase import Phrase, Refusal
from engine.place import Place
from engine.seat import Consent
from engine.table import Phase, Table
from service.admission import still_waiting
from service.tables import TableService


class Chooser(NamedTuple):
    """For one game's command, typed in a channel, or with None in the bot's DM."""

    tables: TableService
    tickets: Tickets
    game: str
    player: int | None
    channel_id: int | None

    async def to_run(self) -> list[Table]:
        """For `begin`, `table` and `stop`, where a private game must not hide the channel's."""
        here = await self._here()
        return self._nearest(
            [table for table in here if table.place.public and self.channel_id] or here
        )

    async def to_play(self) -> list[Table]:
        """Lobbies are listed only so that they can refuse a move."""
        tables = await self._seats(lambda t: t.occasion.follows_player) or await self._others()
        return [table for table in tables if table.match.number] or tables

    async def to_leave(self) -> tuple[list[Table], bool]:
        """The tables, and whether it could be meant for this game's queue."""
        # A `leave` that is typed in another channel must not cost someone their daily try.
        own = await self._seats(lambda table: table.occasion == MATCHED)
        if await self._awaited_game() == self.game:
            return [table for table in own if not self._is_away(table)], True
        return own or await self._others(), False

    async def to_join(self) -> list[Table]:
        """A seat that is kept for the caller comes first, then an open lobby, then a match."""
        player, here = self.player, await self._within_reach()
        if not here:
            here = [
                t for t in await self._own() if t.occasion == MATCHED and not self._has_joined(t)
            ]
        new = [t for t in here if not self._has_joined(t) and not seating.why_not_join(t, player)]
        kept = [table for table in new if table.match.includes(player)]
        free = [t for t in new if t.phase is Phase.LOBBY and self._has_room(t)]
        lobbies = [t for t in here if t.phase is Phase.LOBBY and t.match.includes(player)]
        lost = [
            table for table in here if player in table.match.named and player not in table.players
        ]
        return kept or free or lobbies or new or lost or await self.to_run()

    async def to_kick(self, target: int | None) -> list[Table]:
        """Only public tables, so that it never tells who is behind an alias."""
        public = (table for table in await self._within_reach() if table.place.public)
        return [t for t in public if t.match.includes(target) and target not in t.lobby.barred]

    async def _seats(self, follows: Callable[[Table], bool]) -> list[Table]:
        """The caller's tables here, or else those of theirs that `follows` them anywhere."""
        here = self._of_game(await self._in_view())
        if own := [table for table in here if table.match.includes(self.player)]:
            return own
        return [table for table in await self._own() if follows(table) or table.place.lost_channel]

    async def _others(self) -> list[Table]:
        """For a caller with no seat, the tables that can tell them so."""
        if await self._awaited_game() == self.game:
            raise still_waiting(self.game)
        return self._nearest(await self._here())

    async def _awaited_game(self) -> str | None:
        """The game in whose queue the caller waits."""
        ticket = await self.tickets.of_player(self.player) if self.player else None
        return ticket.game if ticket else None

    async def _here(self) -> list[Table]:
        """Raises Refusal if there is none of this game."""
        in_view, start = await self._in_view(), f"/{self.game} start"
        if here := self._of_game(in_view):
            return here
        if awaited := await self._awaited_game():
            raise still_waiting(awaited)
        if self.channel_id is None:
            raise Refusal("not-playing", command=start)
        if others := [table.terms.game for table in in_view if table.place.public]:
            raise Refusal("other-game", game=Phrase(f"game-{others[0]}"), command=f"/{others[0]}")
        raise Refusal("no-table", command=start)

    def _nearest(self, tables: list[Table]) -> list[Table]:
        """The caller's own, or else those in this very channel, or else those in its threads."""
        own = [table for table in tables if table.match.includes(self.player)]
        return own or [t for t in tables if t.place.channel_id == self.channel_id] or tables

    async def _in_view(self) -> list[Table]:
        if self.channel_id is None:
            return await self.tables.of_player(self.player)

        def is_shown(place: Place) -> bool:
            return place.public and (
                place.channel_id == self.channel_id or not place.private_thread
            )

        near = await self.tables.near(self.channel_id)
        return [
            table for table in near if is_shown(table.place) or table.match.includes(self.player)
        ]

    async def _within_reach(self) -> list[Table]:
        """In the DM that takes in matches in which the caller's seat has passed on."""
        in_dm = self.channel_id is None
        return self._of_game(await (self.tables.knowing(self.player) if in_dm else self._in_view()))

    async def _own(self) -> list[Table]:
        return self._of_game(await self.tables.of_player(self.player))

    def _of_game(self, tables: list[Table]) -> list[Table]:
        return [table for table in tables if table.terms.game == self.game]

    def _has_room(self, lobby: Table) -> bool:
        if lobby.terms.rotate:
            return match_seats.has_room(lobby)
        return len(lobby.seats) < GAMES[self.game].max_seats

    def _is_away(self, table: Table) -> bool:
        return any(seat.away and seat.player == self.player for seat in table.seats)

    def _has_joined(self, table: Table) -> bool:
        present = self.player in table.match.present
        return present and table.seats[table.seat_of(self.player)].consent is Consent.AGREED

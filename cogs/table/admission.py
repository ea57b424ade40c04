"""Whether a table may open on these terms, and whether a person may sit at one more."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

import discord

from cogs.avatars import path_of
from cogs.request import Request
from data.database import Database
from data.players import Players
from data.scores.members import is_barred
from data.servers import Servers
from engine.game import MAX_STAKE
from engine.phrase import Refusal, Typed
from engine.place import Books, Place
from engine.seat import Consent, Seat
from engine.terms import MAX_DEALS, MAX_TURN_SECONDS, MIN_TURN_SECONDS, Terms, check_range
from screens.text import printable
from service.strain import Strain, StrainGauge
from service.tables import TableService

Person: TypeAlias = discord.User | discord.Member

MAX_TABLES_PER_SERVER = 500
MAX_TABLES_PER_PERSON = 25


class Admission:
    def __init__(
        self,
        tables: TableService,
        servers: Servers,
        strain: StrainGauge,
        players: Players,
        database: Database,
    ) -> None:
        self._tables, self._servers, self._strain = tables, servers, strain
        self._players, self._database = players, database

    async def check_terms(self, place: Place, terms: Terms) -> None:
        check_range("stake", terms.stake, 1, MAX_STAKE)
        check_range("deals", terms.deals, 1, MAX_DEALS)
        check_range("turn_seconds", terms.turn_seconds, MIN_TURN_SECONDS, MAX_TURN_SECONDS)
        if self._strain.level >= Strain.NO_NEW_TABLES:
            raise Refusal("too-busy")
        if not place.guild_id:
            return
        server = await self._servers.get(place.guild_id)
        if terms.stake > server.max_stake:
            raise Refusal("stake-too-high", highest=server.max_stake)
        if place.public and terms.turn_seconds > server.max_turn_seconds:
            raise Refusal("turn-too-long", seconds=server.max_turn_seconds)
        if await self._tables.tables.count_public(place.guild_id) >= MAX_TABLES_PER_SERVER:
            raise Refusal("server-full", limit=MAX_TABLES_PER_SERVER)

    async def admit(self, request: Request, place: Place, table_id: int, colour: str = "") -> Seat:
        """The caller, ready to sit down at this table. Strangers see no nickname or avatar."""
        player = await request.enrol()
        if await self.is_barred(place, player.id):
            raise Refusal("barred-here")
        if await self._sits_at_too_many(player.id, table_id):
            raise Refusal("too-many-tables", limit=MAX_TABLES_PER_PERSON)
        if place.books is Books.WORLD:
            return Seat(player.preferences.alias or player.name, player.id, colour=colour)
        return _seat(request.interaction.user, player.id, colour)

    async def guests(self, place: Place, users: Sequence[Person]) -> list[Seat]:
        """Seats to hold for these people. Nobody is stored unless all of them may be invited."""
        known = [await self._players.find(user.id) for user in users]
        for user, player in zip(users, known, strict=True):
            name = Typed(user.display_name)
            if user.bot:
                raise Refusal("invite-bot", name=name)
            outsider = place.books is Books.SERVER and not isinstance(user, discord.Member)
            if outsider or (player and await self.is_barred(place, player.id)):
                raise Refusal("invite-barred", name=name)
        seats = []
        for user, player in zip(users, known, strict=True):
            account = printable(user.global_name or user.name)
            player = player or await self._players.meet(user.id, account, place.language)
            seats.append(_seat(user, player.id))
        return seats

    async def is_barred(self, place: Place, player_id: int) -> bool:
        """A server's bar covers the tables that its members can see."""
        in_server = bool(place.guild_id) and place.public
        return in_server and await is_barred(self._database, place.guild_id, player_id)

    async def _sits_at_too_many(self, player_id: int, but_for: int) -> bool:
        """Seats that others hold for them do not count, nor do those that they have lost."""
        if len(await self._tables.tables.of_player(player_id)) < MAX_TABLES_PER_PERSON:
            return False
        others = (each for each in await self._tables.of_player(player_id) if each.id != but_for)
        taken = (
            table.match.is_next_up(player_id)
            or table.seats[table.seat_of(player_id)].consent is not Consent.INVITED
            for table in others
        )
        return sum(taken) >= MAX_TABLES_PER_PERSON


def _seat(user: Person, player_id: int, colour: str = "") -> Seat:
    name = printable(user.display_name) or printable(user.name)
    return Seat(name, player_id, colour=colour, avatar=path_of(user))

"""Whether a table may open on these terms, and whether a person may sit at one more.

Every way to a seat comes through here: a lobby, a rematch, the queue, a night, the daily deal.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from data.database import Queries
from data.limits import Limit, scopes_of
from data.players import Player, Players
from data.scores.members import is_barred
from data.servers import Servers
from data.tickets import ticket_of
from engine.occasion import HOSTED, MATCHED, Occasion
from engine.phrase import Phrase, Refusal, Typed
from engine.place import Books, Place
from engine.seat import Consent, Seat
from engine.table import Table
from engine.terms import Terms
from service.strain import Strain, StrainGauge
from service.tables import TableService

MAX_TABLES_PER_SERVER = 500
MAX_TABLES_PER_PERSON = 25


class Person(NamedTuple):
    """Someone's account, and the `name` and `avatar` that they have where they were met."""

    discord_id: int
    account_name: str
    language: str
    name: str
    avatar: str = ""
    is_member: bool = True
    is_app: bool = False

    async def met_by(self, players: Players) -> Player:
        return await players.meet(self.discord_id, self.account_name, self.language)


class Admission:
    def __init__(
        self,
        tables: TableService,
        servers: Servers,
        strain: StrainGauge,
        players: Players,
        database: Queries,
    ) -> None:
        self._tables, self._servers, self._strain = tables, servers, strain
        self._players, self._database = players, database

    @property
    def too_busy(self) -> bool:
        return self._strain.level >= Strain.NO_NEW_TABLES

    async def check_terms(self, place: Place, terms: Terms) -> None:
        await self.check_stake(place, terms)
        if self.too_busy:
            raise Refusal("too-busy")
        if not place.guild_id:
            return
        server = await self._servers.get(place.guild_id)
        if place.public and terms.turn_seconds > server.max_turn_seconds:
            raise Refusal("turn-too-long", seconds=server.max_turn_seconds)
        if await self.is_full(place.guild_id):
            raise Refusal("server-full", limit=MAX_TABLES_PER_SERVER)

    async def check_stake(self, place: Place, terms: Terms) -> None:
        terms.check()
        if place.guild_id and terms.stake > (
            most := (await self._servers.get(place.guild_id)).max_stake
        ):
            raise Refusal("stake-too-high", highest=most)

    async def is_full(self, guild_id: int) -> bool:
        return await self._tables.store.count_public(guild_id) >= MAX_TABLES_PER_SERVER

    async def admit(
        self, person: Person, place: Place, occasion: Occasion = HOSTED, table_id: int = 0
    ) -> Seat:
        """The person, stored from now on and ready to sit down at this table, or at a new one."""
        player = await person.met_by(self._players)
        await self.check_player(player.id, place, table_id)
        if occasion.hides_names:
            return await self.among_strangers(player.id)
        return _seat(person, player)

    async def among_strangers(self, player_id: int) -> Seat:
        player = await self._players.afresh(player_id)
        assert player is not None
        return Seat(player.world_name, player.id)

    async def check_not_removed(self, player_id: int, table: Table) -> None:
        if await self.was_removed(player_id, table.lobby.barred):
            raise Refusal("removed")

    async def was_removed(self, player_id: int, removed: Collection[int]) -> bool:
        """A table or a night knows whom it removed by their id then, which an erasure changes."""
        if not removed:
            return False
        return not (await scopes_of(self._database, [player_id], Limit.REMOVED)).isdisjoint(removed)

    async def check_player(self, player_id: int, place: Place, table_id: int = 0) -> None:
        if await self.is_barred(place, player_id):
            raise Refusal("barred-world" if place.books is Books.WORLD else "barred-here")
        if await is_at_limit(self._tables, player_id, table_id):
            raise Refusal("too-many-tables", limit=MAX_TABLES_PER_PERSON)

    async def check_not_matched(self, player_id: int, game: str, table_id: int = 0) -> None:
        """A person plays strangers at one table of a game at a time, a rematch's lobby included."""
        for table in await self._tables.of_player(player_id):
            matched = table.occasion == MATCHED and table.terms.game == game
            if matched and table.id != table_id and player_id in table.match.present:
                raise Refusal("already-matched", hand=f"/{game} hand", leave=f"/{game} leave")

    async def check_not_waiting(self, player_id: int, game: str) -> None:
        """The queue could deal them into a second table of strangers at any moment."""
        ticket = await ticket_of(self._database, player_id)
        if ticket and ticket.game == game:
            raise still_waiting(game)

    async def invite(self, people: Sequence[Person], place: Place) -> list[Seat]:
        """Seats to hold for these people. Nobody is stored unless all of them may be invited."""
        known = [await self._players.find(person.discord_id) for person in people]
        for person, player in zip(people, known, strict=True):
            if person.is_app:
                raise Refusal("invite-bot", name=Typed(person.name))
            outsider = place.books is Books.SERVER and not person.is_member
            if outsider or await self._is_kept_out(place, person, player):
                raise Refusal("invite-barred", name=Typed(person.name))
        return [
            _seat(
                each, player or await each._replace(language=place.language).met_by(self._players)
            )
            for each, player in zip(people, known, strict=True)
        ]

    async def is_barred(self, place: Place, player_id: int) -> bool:
        return place.has_bars and await is_barred(self._database, place.guild_id, player_id)

    async def _is_kept_out(self, place: Place, person: Person, player: Player | None) -> bool:
        if player:
            return await self.is_barred(place, player.id)
        hashes = self._players.erasures.hashes_of(person.discord_id)
        barred_from = await scopes_of(self._database, hashes, Limit.BARRED)
        return place.has_bars and place.guild_id in barred_from


async def is_at_limit(tables: TableService, player_id: int, table_id: int = 0) -> bool:
    """Whether this person sits at as many tables as anyone may, besides this one."""
    # The count alone spares loading the tables of nearly everyone.
    if len(await tables.store.of_player(player_id)) < MAX_TABLES_PER_PERSON:
        return False
    others = [each for each in await tables.of_player(player_id) if each.id != table_id]
    return sum(_has_taken_seat(each, player_id) for each in others) >= MAX_TABLES_PER_PERSON


def still_waiting(game: str) -> Refusal:
    return Refusal("in-queue", game=Phrase(f"game-{game}"), leave=f"/{game} leave")


def _has_taken_seat(table: Table, player_id: int) -> bool:
    """A seat that is only held for them does not count."""
    return table.match.entry_of(player_id).consent is not Consent.INVITED


def _seat(person: Person, player: Player) -> Seat:
    return Seat(person.name, player.id, avatar=person.avatar)

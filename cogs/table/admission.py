"""Whether a table may open on these terms, and whether a person may sit at one more."""

from __future__ import annotations

from cogs.avatars import path_of
from cogs.request import Request
from cogs.text import printable
from data.servers import Servers
from data.tables import Tables
from engine.game import MAX_STAKE
from engine.phrase import Refusal
from engine.place import Place
from engine.table import MAX_DEALS, MAX_TURN_SECONDS, MIN_TURN_SECONDS, Seat, Terms
from service.strain import Strain, StrainGauge

MAX_TABLES_PER_SERVER = 500
MAX_TABLES_PER_PERSON = 25


def check_range(option: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise Refusal("out-of-range", option=option, low=low, high=high)


class Admission:
    def __init__(self, tables: Tables, servers: Servers, strain: StrainGauge) -> None:
        self._tables, self._servers, self._strain = tables, servers, strain

    async def check_terms(self, place: Place, terms: Terms) -> None:
        check_range("stake", terms.stake, 1, MAX_STAKE)
        check_range("deals", terms.deals, 1, MAX_DEALS)
        check_range("turn_seconds", terms.turn_seconds, MIN_TURN_SECONDS, MAX_TURN_SECONDS)
        if self._strain.level >= Strain.NO_NEW_TABLES:
            raise Refusal("too-busy")
        if not place.guild_id:
            return
        if terms.stake > (highest := (await self._servers.get(place.guild_id)).max_stake):
            raise Refusal("stake-too-high", highest=highest)
        if len(await self._tables.in_server(place.guild_id)) >= MAX_TABLES_PER_SERVER:
            raise Refusal("server-full", limit=MAX_TABLES_PER_SERVER)

    async def admit(self, request: Request, place: Place, table_id: int, colour: str = "") -> Seat:
        """The caller, ready to sit down at this table."""
        player, user = await request.enrol(), request.interaction.user
        others = set(await self._tables.of_player(player.id)) - {table_id}
        if len(others) >= MAX_TABLES_PER_PERSON:
            raise Refusal("too-many-tables", limit=MAX_TABLES_PER_PERSON)
        name = printable(user.display_name) or printable(user.name)
        return Seat(name, player.id, colour=colour, avatar=path_of(user))

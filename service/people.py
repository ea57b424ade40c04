"""What happens to a person everywhere at once: a preference, a bar, a departure, an erasure."""

from __future__ import annotations

from data import players as stored
from data.database import Database, Queries
from data.players import Player, Players
from data.scores.members import Flag, set_flag
from data.sheets.store import naming as sheets_naming
from data.tables import delete_tables
from data.tickets import withdraw
from engine import matching, seating
from engine.matching import Ticket
from engine.night import entries
from engine.phrase import Refusal
from engine.place import Books
from engine.table import Table
from service.admission import Person
from service.matchmaker import Matchmaker
from service.nights import NightService
from service.sheets import SheetService
from service.tables import TableService


class People:
    def __init__(
        self,
        database: Database,
        players: Players,
        tables: TableService,
        nights: NightService,
        matchmaker: Matchmaker,
        sheets: SheetService,
    ) -> None:
        self._database, self._players, self._tables = database, players, tables
        self._nights, self._matchmaker, self._sheets = nights, matchmaker, sheets

    async def prefer(self, player: Player, **choices: bool | str) -> Player:
        """A new alias hides the old name at once, at every table of strangers."""
        alias = str(choices.get("alias", ""))
        await self._tables.change_all(
            await self._tables.tables.naming(player.id) if alias else (),
            lambda table, _: matching.rename(table, player.id, alias),
            lambda tx: stored.prefer(tx, player.id, **choices),
        )
        player = await self._players.changed(player.id)
        for table in await self._tables.of_player(player.id):
            # Their hand may look different, or it may be their turn, with a pass to be made.
            self._tables.review(table.id)
        self._sheets.review(sheet.id for sheet in await sheets_naming(self._database, player.id))
        return player

    async def flag(self, guild_id: int, person: Person, flag: Flag, *, on: bool) -> None:
        """Whoever is barred, or has departed, loses their seats in that server for good."""
        if person.is_app:
            raise Refusal("an-app")
        player = await self._players.find(person.discord_id)
        if player := player or (await person.met_by(self._players) if on else None):
            await self._flag(guild_id, player.id, flag, on)

    async def depart(self, guild_id: int, discord_id: int, *, departed: bool = True) -> None:
        if player := await self._players.find(discord_id):
            await self._flag(guild_id, player.id, Flag.DEPARTED, departed)

    async def servers_played_in(self, discord_id: int) -> set[int]:
        """Those in which this person is at an open table."""
        player = await self._players.find(discord_id)
        places = (
            table.place for table in await self._tables.knowing(player.id if player else None)
        )
        return {place.guild_id for place in places if place.books is Books.SERVER}

    async def erase(self, player_id: int) -> None:
        table_ids = await self._tables.tables.naming(player_id)
        # A damaged table cannot be rewritten without the name.
        damaged = [each for each in table_ids if await self._tables.get(each) is None]
        tickets: list[Ticket | None] = []
        sheets: list[int] = []

        async def blank(tx: Queries) -> None:
            await delete_tables(tx, damaged)
            sheets.extend(await self._sheets.remove_person(tx, player_id))
            await stored.erase(tx, player_id)
            tickets.append(await withdraw(tx, player_id))

        await self._nights.change_with_tables(
            await self._nights.store.naming(player_id),
            lambda night: entries.forget(night, player_id),
            table_ids,
            lambda table, now: seating.forget(table, player_id, now),
            blank,
        )
        await self._players.changed(player_id)
        self._sheets.review(sheets)
        await self._matchmaker.withdrawn(tickets[-1])
        await self._database.scrub()

    async def _flag(self, guild_id: int, player: int, flag: Flag, on: bool) -> None:
        removed = on and flag is not Flag.HIDDEN
        sheets: list[int] = []

        async def write(tx: Queries) -> None:
            if removed:
                sheets.extend(await self._sheets.remove_person(tx, player, guild_id))
            await set_flag(tx, guild_id, player, flag, on)
            if flag is Flag.HIDDEN and not on:
                await set_flag(tx, guild_id, player, Flag.DEPARTED, False)

        def expel(table: Table, now: float) -> Table:
            here = table.place.under_server and table.place.guild_id == guild_id
            return seating.expel(table, player, now) if here else table

        await self._nights.change_with_tables(
            (await self._nights.store.open_in(guild_id)).values() if removed else (),
            lambda night: entries.expel(night, player),
            # That takes in finished tables, whose Rematch button they still have in their DM.
            await self._tables.tables.naming(player) if removed else (),
            expel,
            write,
        )
        self._sheets.review(sheets)

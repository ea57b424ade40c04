"""A database of each released format, kept in formats/, must go on working."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from data.database import open_database, schema
from data.players import Players
from data.scores.audit import audit, rebuild
from data.scores.deals import booked_deal, void_deal
from data.scores.history import deals_sat_in
from data.servers import Servers
from data.tables import Tables
from tests.store.books import book, played_out

KEPT = sorted(Path(__file__).with_name("formats").glob("*.sql"))


@pytest.fixture(params=KEPT, ids=lambda dump: dump.stem)
def kept(request, tmp_path):
    path = tmp_path / "kept.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(request.param.read_text(encoding="utf-8"))
    return str(path)


def test_every_released_format_is_kept():
    """The newest is not released yet. Its dump is added when it is."""
    assert {int(dump.stem) for dump in KEPT} >= set(range(2, schema.newest()))


async def test_it_upgrades_to_the_very_schema_of_a_new_database(kept, tmp_path):
    """This fails if a released migration is edited."""
    schemas = []
    for path in (kept, str(tmp_path / "new.db")):
        async with await open_database(path) as db:
            schemas.append(await db.all("SELECT name, sql FROM sqlite_master ORDER BY name"))
    assert schemas[0] == schemas[1]


async def test_its_people_settings_tables_and_books_still_read(kept):
    async with await open_database(kept) as db:
        bob = await Players(db).get(2)
        assert (bob.name, bob.preferences.four_colour) == ("Bob", True)
        store = Tables(db)
        tables = [await store.load(table_id) for table_id, _ in await store.by_urgency()]
        deals = {table.terms.game: table.deal for table in tables if table.deal}
        assert len(tables) == 3 and deals["daidi"].decision == 3
        assert (deals["zebra"].decision, dict(deals["zebra"].pending)) == (1, {0: "B3"})
        assert (await Servers(db).get(tables[0].place.guild_id)).chip_name == "peanuts"
        found = await audit(db)
        assert (found.deals, found.faults, found.miscounts) == (4, [], [])


async def test_its_deals_keep_their_meaning_beside_new_ones_and_can_be_voided(kept):
    async with await open_database(kept) as db:
        guild = await db.value("SELECT guild_id FROM deals")
        first = await booked_deal(db, guild, 1)
        assert first.result.seats[0].away and first.result.won(0)
        totals = set(await db.all("SELECT * FROM totals"))
        await rebuild(db)
        assert set(await db.all("SELECT * FROM totals")) == totals

        await book(db, played_out("daidi", [1, 2], guild=guild))
        await void_deal(db, guild, 1, first.result.finished_at)
        assert [deal.number async for deal in deals_sat_in(db, guild, 1)] == [1, 2, 3, 4, 5]
        found = await audit(db)
        assert (found.deals, found.faults, found.miscounts) == (5, [], [])

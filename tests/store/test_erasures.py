"""No way of bringing a database back brings back someone erased. And the operator's `world`."""

import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

import pytest

from cli.offline import still_room
from data.database import open_database
from data.games import GAMES
from data.scores.deals import booked_deal, named, record_deal
from data.scores.members import Flag, is_barred
from engine import matching
from engine.place import WORLD_BOOKS, Books, Place
from engine.result import result_of
from engine.terms import Terms
from service.admission import Person
from service.books import Visitor
from tests.bot.room import open_room
from tests.databases import fresh_postgres
from tests.service.test_sheets import GUILD, MANAGER
from tests.store.test_tools import tool  # noqa: F401

ANN = Person(123456789012345678, "Annabel", "en", "Annabel")
BOB = Person(223456789012345678, "Bob", "en", "Bob")


@pytest.fixture
def run(tool):  # noqa: F811
    return tool


@asynccontextmanager
async def room_on(url):
    async with await open_database(str(url)) as db, still_room(db) as room:
        yield room


async def erase(url, person):
    async with room_on(url) as room:
        await room.eraser.erase((await person.met_by(room.players)).id)


async def names(url):
    async with room_on(url) as room:
        return [name for (name,) in await room.database.all("SELECT name FROM players ORDER BY id")]


@pytest.fixture
async def live(tmp_path, run):
    """Ann was barred before `backup.db` was made, and has been erased since."""
    async with room_on(path := tmp_path / "live.db") as room:
        await room.people.flag(2, ANN, Flag.BARRED, on=True)
        await BOB.met_by(room.players)
    await run(path, "backup", "backup.db")
    await erase(path, ANN)
    return path


@pytest.mark.parametrize("damaged", [False, True])
async def test_a_restore_erases_again_and_keeps_the_bar(live, run, damaged):
    if damaged:
        live.write_bytes(b"scribble" * 1000)
    status, said = await run(live, "restore", "backup.db")
    assert status == 0 and "1 made since" in said and b"Annabel" not in live.read_bytes()
    assert await names(live) == ["", "Bob"]
    async with room_on(live) as room:
        assert await is_barred(room.database, 2, (await ANN.met_by(room.players)).id)


async def test_a_backup_that_is_copied_into_place_is_caught_up_at_the_start(live):
    shutil.copy("backup.db", live)
    assert await names(live) == ["Annabel", "Bob"]
    async with open_room(str(live)) as room:
        assert await room.bot.room.players.find(ANN.discord_id) is None


async def test_a_restore_elsewhere_is_given_the_file(live, run):
    assert (await run("new.db", "restore", "backup.db", "--erasures", "nothing"))[0] == 1
    assert not Path("new.db").exists()
    await run("new.db", "restore", "backup.db", "--erasures", f"{live}.erasures")
    assert await names("new.db") == ["", "Bob"]


async def test_nobody_is_erased_who_has_come_back_or_has_a_freed_id(live, run):
    await erase(live, cat := Person(3, "Cat", "en", "Cat"))
    await run(live, "restore", "backup.db")
    async with room_on(live) as room:
        assert (await cat.met_by(room.players)).id == 3
        await ANN.met_by(room.players)
        assert await room.eraser.catch_up() == 0
    await run(live, "backup", "later.db")
    await run(live, "restore", "later.db")
    assert await names(live) == ["", "Bob", "Cat", "Annabel"]


async def test_another_databases_player_of_that_id_is_left_alone(live, run):
    async with room_on("other.db") as room:
        await BOB.met_by(room.players)
    await run(live, "restore", "other.db")
    assert await names(live) == ["Bob"]


async def test_a_restore_erases_a_guest_again_whatever_they_were_called(live, run):
    async with room_on(live) as room:
        sheet = await room.sheets.start(1, BOB, Place(GUILD, 3), Terms("daidi"), ["Granny", "Po"])
        bob, gran, po = sheet.playing
    await run(live, "backup", "guests.db")
    async with room_on(live) as room:
        await room.guests.rename(MANAGER, gran, "Nan")
        await room.guests.erase(MANAGER, gran)
    status, said = await run(live, "restore", "guests.db")
    assert status == 0 and "1 made since" in said and b"Granny" not in live.read_bytes()
    async with room_on(live) as room:
        assert await room.sheets.names(await room.sheets.get(1)) == {bob: "Bob", po: "Po"}

    await run(live, "restore", "backup.db")
    async with room_on(live) as room:
        sheet = await room.sheets.start(1, BOB, Place(GUILD, 3), Terms("daidi"), ["Lin"])
        assert sheet.playing == (bob, gran) and await room.eraser.catch_up() == 0


@pytest.mark.parametrize("handed_over", [False, True])
async def test_a_restore_erases_the_guests_that_someone_erased_used_to_be(live, run, handed_over):
    async with room_on(live) as room:
        typed = ["Granny", "Gran", "Nan", "Po", "Poh"]
        sheet = await room.sheets.start(1, BOB, Place(GUILD, 3), Terms("daidi"), typed)
        bob, granny, gran, nan, po, poh = sheet.present
        await room.sheets.finish(1)
    await run(live, "backup", "guests.db")
    async with room_on(live) as room:
        for guest, heir in (granny, gran), (gran, nan), (poh, po):
            await room.guests.merge(MANAGER, guest, heir)
        if handed_over:
            await room.guests.accept(MANAGER, BOB, nan, 0)
            await room.eraser.erase(bob)
        else:
            await room.guests.erase(MANAGER, nan)
    await run(live, "restore", "guests.db")
    assert await names(live) == ["", "" if handed_over else "Bob", "", "", "", "Po", "Poh"]


async def test_erasures_follow_into_postgres(live, run, postgres_url):
    assert (await run(live, "copy", "backup.db", postgres_url))[0] == 0
    assert await names(postgres_url) == ["", "Bob"]
    await erase(postgres_url, BOB)
    with fresh_postgres() as new:
        assert (await run(new, "restore", "backup.db"))[0] == 0
        assert await names(new) == ["", ""]


async def play(room, table_id):
    """Book a matched deal of Ann's and Bob's."""
    ids = [(await each.met_by(room.players)).id for each in (ANN, BOB)]
    seats = [await room.admission.among_strangers(each) for each in ids]
    table = matching.deal_in(table_id, game := GAMES["zebra"], seats, Random(1), 0)
    deal = table.deal
    while deal.outcome is None:
        deal = deal.apply(deal.waiting[0], deal.legal(deal.waiting[0])[0])
    async with room.database.transaction() as tx:
        await record_deal(tx, result_of(table.with_deal(deal), game))


async def seen_in(room, number):
    result = await named(room.database, (await booked_deal(room.database, 0, number)).result)
    return {seat.name for seat in result.seats if seat.player == 1}


async def call(room, alias):
    return await room.people.prefer(await ANN.met_by(room.players), alias=alias)


@pytest.mark.parametrize("older_release", [False, True])
async def test_no_deal_or_count_links_two_names(database, older_release):
    async with still_room(database) as room:
        await call(room, "Masked")
        await play(room, 1)
        if older_release:
            await database.run("DELETE FROM world_names")
        await call(room, "Veiled")
        bob = Visitor(Books.WORLD, WORLD_BOOKS, 2)
        assert (await room.scores.career(bob, 2)).names[1] == "Masked"
        await play(room, 2)
        await call(room, "")
        assert (await seen_in(room, 1), await seen_in(room, 2)) == ({"Masked"}, {"Veiled"})
        assert (await room.scores.career(bob, 2)).stats.rivalries == []
        await room.eraser.erase(1)
        assert await seen_in(room, 1) == await seen_in(room, 2) == {""}


async def test_the_operator_clears_an_alias_and_bars_beside_a_running_bot(database_url, run):
    async with room_on(database_url) as room:
        await call(room, "Rude")
        await play(room, 1)
        assert (await run(database_url, "world", "bar", "Nobody"))[0] == 1
        status, said = await run(database_url, "world", "clear-alias", "rude")
        name = (await room.admission.among_strangers(1)).name
        assert status == 0 and name.startswith("Zebra ") and name in said
        assert await seen_in(room, 1) == {name}
        for action, barred in (("bar", True), ("unbar", False)):
            assert (await run(database_url, "world", action, ANN.discord_id))[0] == 0
            assert await room.admission.is_barred(matching.WORLD, 1) is barred
            board = await room.scores.leaderboard(
                Visitor(Books.WORLD, WORLD_BOOKS, 2), "zebra", "", "all", 1
            )
            assert (name in board.rankings[0].names.values()) is not barred


async def test_the_operator_must_choose_between_namesakes(database_url, run):
    async with room_on(database_url) as room:
        for person in (ANN, BOB):
            await room.people.prefer(await person.met_by(room.players), alias="Twin")
        status, said = await run(database_url, "world", "bar", "Twin")
        assert status == 1 and str(ANN.discord_id) in said and str(BOB.discord_id) in said
        assert not await room.admission.is_barred(matching.WORLD, 1)

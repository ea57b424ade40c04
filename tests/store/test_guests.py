"""Results with no table and no record, and players with no account."""

import csv
import io
from dataclasses import replace

import pytest

from data.exports import data_about, ledger_files
from data.players import Players, erase
from data.scores.audit import audit, rebuild
from data.scores.deals import booked_deal, named, void_deal
from data.scores.guests import guests_of, meet_guests
from data.scores.names import any_erased, names_of
from data.scores.owed import open_balances
from data.scores.standings import Board, Measure, standings
from engine.game import Outcome
from engine.place import WORLD_BOOKS, Books
from engine.result import Result
from engine.seat import Seat
from service.books import Visitor
from tests.bot.room import buttons
from tests.store.books import (
    GUILD,
    MONDAY,
    OTHER_GUILD,
    atomically,
    book,
    people,
    played_out,
    with_real_cards,
)


async def guests(db, *names, books_key=GUILD):
    return await atomically(db, meet_guests, books_key, names)


async def faults(db):
    found = await audit(db)
    return found.faults + found.miscounts


async def test_a_result_with_a_guest_and_no_record_reads_back_whole(database):
    (ann,), (gran, po) = await people(database, "Ann"), await guests(database, "Gran", "Po")
    outcome = Outcome((1,), (2, 9, 5), places=(2, 1, 3))
    result = Result(Books.GROUP, GUILD, "zebra", (Seat("Ann", ann), gran, po), outcome, MONDAY)
    assert [await book(database, result), await book(database, result)] == [1, 2]
    booked = await booked_deal(database, GUILD, 1)
    assert await named(database, booked.result) == result
    assert booked.rating_changes[0].skill > booked.rating_changes[2].skill
    assert await faults(database) == []


async def test_real_cards_count_and_are_voided_beside_other_deals(database):
    (ann, bob), (gran,) = await people(database, "Ann", "Bob"), await guests(database, "Gran")
    await with_real_cards(database, gran, (ann, 3), (bob, 7))
    await with_real_cards(database, ann, (gran, 4))
    board = await standings(database, Board(GUILD, "daidi", "all", Measure.CHIPS), 0, 9)
    assert [(row.player, row.chips) for row in board] == [(gran.player, 6), (ann, 1), (bob, -7)]
    await atomically(database, void_deal, GUILD, 1, MONDAY)
    assert (await open_balances(database, GUILD)).chips == {ann: 4, gran.player: -4}
    await book(database, played_out("daidi", [ann, bob]))
    assert await faults(database) == []
    await rebuild(database)
    assert await faults(database) == []


async def test_a_guest_keeps_their_row_within_one_set_of_books(database):
    first = await guests(database, "Ah Ma", "Po")
    assert await guests(database, "po", " ah  ｍａ") == first[::-1]
    assert await guests_of(database, GUILD) == first
    (other,) = await guests(database, "Po", books_key=OTHER_GUILD)
    assert other.player != first[1].player
    with pytest.raises(ValueError, match="other books"):
        await with_real_cards(database, other, (first[0], 1))


async def test_the_worlds_books_take_no_deal_without_a_record(database):
    ann, bob = await people(database, "Ann", "Bob")
    with pytest.raises(ValueError, match="world"):
        await with_real_cards(database, ann, (bob, 1), guild=WORLD_BOOKS)


async def test_a_guest_is_not_taken_for_someone_erased(database):
    (ann,), (gran,) = await people(database, "Ann"), await guests(database, "=Gran")
    await with_real_cards(database, gran, (Seat("Ann", ann), 3))
    assert not await any_erased(database, [gran.player])
    (file,) = [file async for file in ledger_files(database, GUILD, "Computer", "Erased")]
    (row,) = csv.DictReader(io.StringIO(file.decode("utf-8-sig")))
    assert (row["from"], row["to"], row["chips"]) == ("Ann", "'=Gran", "3")
    (server,) = (await data_about(database, await Players(database).get(ann)))["servers"]
    assert [(deal["deal"], deal["score"]) for deal in server["deals"]] == [(1, -3)]


async def test_the_guests_in_a_persons_own_books_are_erased_with_them(database):
    (ann,), (po,) = await people(database, "Ann"), await guests(database, "Po")
    (gran,) = await guests(database, "Gran", books_key=-ann)
    await erase(database, ann)
    names = await names_of(database, [gran.player, po.player], GUILD)
    assert names == {gran.player: "", po.player: "Po"}


async def test_check_finds_scores_that_nobody_paid_and_a_tables_lost_record(database):
    ann, bob = await people(database, "Ann", "Bob")
    deal = played_out("daidi", [ann, bob])
    unpaid = replace(deal.outcome, scores=(500, -500))
    await book(database, replace(deal, outcome=unpaid, record=None, origin=None))
    await book(database, replace(deal, record=None))
    assert await faults(database) == [
        f"Server {GUILD}: the payments of deal 1 do not lead to its scores.",
        f"Server {GUILD}: the record of deal 2 does not lead to its result.",
    ]


async def test_a_deal_of_real_cards_is_shown_with_no_replay_and_can_be_voided(evening, room):
    (gran,) = await guests(evening.db, "Gran", books_key=room.guild.id)
    alice = await evening.id_of(room.alice)
    await with_real_cards(evening.db, gran, (Seat("Alice", alice), 3), **evening.where())
    assert "Gran won with 3 chips" in (await evening.ask(room.alice, "history")).content
    deal = await evening.ask(room.alice, "history", deal=1)
    assert "Gran: 3 chips" in deal.content and "real cards" in deal.content
    assert len(buttons(deal)) == 1
    debts = (await evening.ask(room.alice, "settle")).content
    assert "a guest" in debts and "erased" not in debts
    assert "Gran" in (await evening.ask(room.alice, "leaderboard")).content
    assert "Gran" in (await evening.ask(room.alice, "stats")).content
    await room.bot.room.books.void(Visitor(Books.SERVER, room.guild.id, None, manages=True), 1)
    assert "void" in (await evening.ask(room.alice, "history", deal=1)).content

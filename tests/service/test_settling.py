"""A settlement counts once, a list stays put, and periods follow the zone that is set now."""

import asyncio
from collections import Counter
from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from data.scores import owed
from data.scores.audit import audit, rebuild
from data.scores.guests import meet_guests
from data.scores.ledger import Entry, enter, last_entry, pages_of_entries
from data.scores.owed import open_balances
from data.servers import Server
from engine.occasion import HOSTED, NightRound
from engine.phrase import Refusal
from engine.place import Books
from engine.scores.debts import Debt
from engine.scores.periods import ALL_TIME, night
from service.books import Bookkeeper, Visitor
from service.scores import ScoreReader
from tests.store.books import DAY, GUILD, MONDAY, atomically, people, with_real_cards

MANAGER = Visitor(Books.SERVER, GUILD, None, manages=True)
HOUR = 3600
ZONES = ["UTC", "America/Los_Angeles", "Asia/Taipei", "Pacific/Kiritimati", "Pacific/Pago_Pago"]


class Club:
    """A server's books, and the clock that they are kept by."""

    def __init__(self, room):
        self.db, self.servers, self.time = room.database, room.servers, MONDAY + 20 * HOUR
        self.books, self.scores = (
            Bookkeeper(self.db, room.tables, room.sheets, room.nights, self),
            ScoreReader(self.db, self),
        )

    def now(self):
        return self.time

    async def wins(self, winner, *losses, **more):
        return await with_real_cards(self.db, winner, *losses, at=self.time, **more)

    async def key(self, period):
        named = period in ("today", "yesterday")
        return await self.scores.period_key(MANAGER, period) if named else period

    async def balances(self, period=ALL_TIME):
        return await open_balances(self.db, GUILD, await self.key(period))

    async def debts(self, period=ALL_TIME):
        return (await self.balances(period)).debts()

    async def mark(self, debt, period=ALL_TIME, by=MANAGER):
        receipts = (await self.balances(period)).receipts[debt[1]]
        await self.books.settle(by, Debt(*debt), receipts, await self.key(period), "them")
        return await last_entry(self.db, GUILD)

    async def close(self):
        await self.books.close(MANAGER, await last_entry(self.db, GUILD))

    async def move_to(self, zone):
        await self.servers.save(GUILD, Server(time_zone=zone))

    async def board(self, period):
        await self.books.follow_zone(MANAGER)
        found = await self.scores.leaderboard(MANAGER, "daidi", "chips", period, 1)
        return {row.player: row.chips for ranking in found.rankings for row in ranking.rows}

    async def checks_out(self):
        found = await audit(self.db)
        return found.faults + found.miscounts == []


@pytest.fixture
def club(service):
    return Club(service.room)


@pytest.fixture
async def five(club):
    return await people(club.db, *"ABCDE")


async def two_evenings(club, winner, loser):
    await club.wins(winner, (loser, 7))
    club.time += DAY
    return await club.wins(winner, (loser, 7))


async def test_a_mark_on_an_evenings_list_belongs_to_that_evening(club, five):
    ann, bob, *_ = five
    await two_evenings(club, ann, bob)
    await club.mark(debt := (bob, ann, 7), "today")
    assert [await club.debts(each) for each in ("today", "yesterday", "all")] == [
        [],
        [debt],
        [debt],
    ]


async def test_a_mark_on_the_list_of_all_time_pays_the_oldest_first(club, five):
    ann, bob, cat, dan, _ = five
    await club.wins(ann, (cat, 7))
    club.time += DAY
    await club.wins(ann, (cat, 7))
    await club.wins(bob, (dan, 4))
    await club.mark((cat, ann, 9))
    assert await club.debts("yesterday") == []
    assert await club.debts("today") == [(cat, ann, 5), (dan, bob, 4)]


async def test_a_settlement_of_an_old_ledger_names_no_list_and_counts_once(club, five):
    ann, bob, *_ = five
    await two_evenings(club, ann, bob)
    await atomically(club.db, enter, GUILD, [Entry("settlement", None, ann, bob, 7, club.time)])
    assert (await club.debts("yesterday"), await club.debts("today")) == ([], [(bob, ann, 7)])


async def test_a_debt_netted_through_someone_clears_both_their_evenings(club, five):
    ann, bob, cat, dan, eve = five
    await club.wins(bob, (ann, 5))
    club.time += DAY
    await club.wins(cat, (bob, 5))
    await club.wins(eve, (dan, 2))
    await club.mark((ann, cat, 5))
    assert (await club.debts("yesterday"), await club.debts("today")) == ([], [(dan, eve, 2)])


async def test_taps_that_arrive_together_settle_once_and_undo_once(club, five):
    ann, bob, *_ = five
    await club.wins(ann, (bob, 7))
    taps = (club.books.settle(MANAGER, Debt(bob, ann, 7), 0, ALL_TIME, "Ann") for _ in range(3))
    assert (await asyncio.gather(*taps, return_exceptions=True)).count(None) == 1
    entry = await last_entry(club.db, GUILD)
    taps = (club.books.undo(MANAGER, entry) for _ in range(3))
    assert (await asyncio.gather(*taps, return_exceptions=True)).count((bob, ann, 7)) == 1
    assert await club.debts() == [(bob, ann, 7)]


async def test_a_nights_mark_leaves_the_rest_of_its_day(club, five):
    ann, bob, *_ = five
    await club.wins(ann, (bob, 3))
    await club.wins(ann, (bob, 5), occasion=NightRound(1, 1))
    entry = await club.mark((bob, ann, 5), night(1))
    assert (await club.debts(night(1)), await club.debts("today")) == ([], [(bob, ann, 3)])
    await club.books.undo(MANAGER, entry)
    await club.mark((bob, ann, 8), "today")
    assert await club.debts(night(1)) == []


@pytest.mark.parametrize("period", ["all", "today"])
async def test_marking_one_line_leaves_the_others(club, five, period):
    ann, bob, cat, dan, eve = five
    for winner, loser in ((bob, ann), (cat, dan), (bob, eve)):
        await club.wins(winner, (loser, 13))
    before = await club.debts(period)
    for debt in before:
        entry = await club.mark(debt, period)
        assert await club.debts(period) == [other for other in before if other != debt]
        await club.books.undo(MANAGER, entry)
        assert await club.debts(period) == before


async def test_a_void_after_a_mark_is_owed_back_on_its_own_evening(club, five):
    ann, bob, *_ = five
    last = await two_evenings(club, ann, bob)
    await club.mark((bob, ann, 7), "today")
    await club.books.void(MANAGER, last)
    assert await club.debts("yesterday") == [(bob, ann, 7)]
    assert (await club.debts("today"), await club.debts()) == ([(ann, bob, 7)], [])


async def test_an_undo_is_one_new_entry_by_someone_who_may_mark_and_never_past_a_close(club, five):
    ann, bob, cat, *_ = five
    await club.wins(ann, (bob, 7), (cat, 1))
    hers, his = (Visitor(Books.SERVER, GUILD, player) for player in (ann, bob))
    entry = await club.mark((bob, ann, 7), by=hers)
    with pytest.raises(Refusal, match="not-your-mark"):
        await club.books.undo(his, entry)
    with pytest.raises(Refusal, match="mark-undone"):
        await club.books.undo(Visitor(Books.SERVER, GUILD + 1, ann, manages=True), entry)
    assert await club.books.undo(hers, entry) == (bob, ann, 7)
    with pytest.raises(Refusal, match="mark-undone"):
        await club.books.undo(hers, entry)
    (page,) = [page async for page in pages_of_entries(club.db, GUILD)]
    assert [e[:5] for e in page[2:]] == [
        ("settlement", None, ann, bob, 7),
        ("void", None, bob, ann, 7),
    ]
    entry = await club.mark((bob, ann, 7))
    await club.close()
    with pytest.raises(Refusal, match="mark-closed"):
        await club.books.undo(hers, entry)
    assert await club.checks_out()
    await club.db.run("UPDATE ledger SET chips = 6 WHERE undoes IS NOT NULL")
    assert "undoes no settlement" in (await audit(club.db)).faults[0]


async def test_a_debt_between_guests_is_anyones_to_mark_only_where_there_is_no_manager(club, five):
    gran, po = await atomically(club.db, meet_guests, GUILD, ["Gran", "Po"])
    await club.wins(gran, (po, 2))
    debt = po.player, gran.player, 2
    with pytest.raises(Refusal, match="not-your-debt-guest"):
        await club.mark(debt, by=Visitor(Books.SERVER, GUILD, five[0]))
    await club.mark(debt, by=Visitor(Books.GROUP, GUILD, five[0]))
    assert await club.debts() == []


async def test_periods_follow_the_zone_that_is_set_now(club, five):
    ann, bob, *_ = five
    club.time = datetime.fromisoformat("2026-06-01T06:30Z").timestamp()  # A Monday.
    await club.wins(ann, (bob, 5))
    await club.move_to("America/Los_Angeles")
    for period in ("today", "week", "month"):
        assert await club.board(period) == {ann: 5, bob: -5}
    assert await club.debts("today") == [(bob, ann, 5)]
    club.time += 8 * HOUR
    assert [await club.board(period) for period in ("today", "week", "month")] == [{}] * 3
    assert await club.board("yesterday") == {ann: 5, bob: -5}
    assert await club.checks_out()


async def test_an_evening_that_a_new_zone_splits_stays_settled(club, five):
    ann, bob, *_ = five
    await club.wins(ann, (bob, 1))
    club.time += DAY
    await club.wins(ann, (bob, 5))
    club.time += 4 * HOUR
    await club.wins(ann, (bob, 3))
    await club.mark((bob, ann, 8), "today")
    await club.move_to("Asia/Taipei")
    assert await club.debts("today") == await club.debts("yesterday") == []
    assert await club.debts() == [(bob, ann, 1)]


async def test_evenings_far_back_are_still_paid_first(club, five, monkeypatch):
    monkeypatch.setattr(owed, "_RECENT_ENTRIES", 2)
    ann, bob, *_ = five
    for _ in range(3):
        await two_evenings(club, ann, bob)
        club.time += DAY
    await club.mark((bob, ann, 36))
    assert await club.debts("yesterday") == [(bob, ann, 6)]


def _period_of(moment, zone):
    """Worked out apart from the code under test."""
    when = datetime.fromtimestamp(moment, ZoneInfo(zone))
    day = (when - timedelta(hours=6)).date()
    return {"today": day, "week": when.isocalendar()[:2], "month": (when.year, when.month)}


def _sum(parts):
    total = Counter()
    for part in parts:
        total.update(part)
    return {player: chips for player, chips in total.items() if chips}


@pytest.mark.parametrize("seed", range(3))
async def test_the_rules_hold_whatever_a_club_does(club, five, seed):
    rng, zone = Random(seed), "UTC"
    club.time = start = MONDAY - 4 * DAY
    deals, marks, lists, kept = {}, {}, {}, []
    for _ in range(45):
        before, undo_of, marked_on = lists, None, None
        step = rng.choice(
            ["deal"] * 6 + ["mark"] * 5 + ["wait", "wait", "undo", "undo", "void", "zone"]
        )
        step = "close" if rng.random() < 0.03 else step
        if step == "deal":
            winner, *losers = rng.sample(five, rng.randint(2, 4))
            losses = {loser: rng.choice([3, 3, 6, 13]) for loser in losers}
            occasion = rng.choice([HOSTED, HOSTED, NightRound(1, 1)])
            club.time += rng.uniform(0, 3 * HOUR)
            number = await club.wins(winner, *losses.items(), occasion=occasion)
            deals[number] = (
                club.time,
                {winner: sum(losses.values())} | {p: -n for p, n in losses.items()},
            )
        elif step == "mark" and (owing := [period for period in lists if lists[period]]):
            debt = rng.choice(lists[period := rng.choice(owing)])
            entry = await club.mark(debt, period)
            marks[entry], marked_on = debt, period
            assert await club.debts(period) == [other for other in lists[period] if other != debt]
            for other in lists if period.startswith("day") else ():
                if other.startswith("day") and other != period:
                    assert await club.debts(other) == lists[other]
            if rng.random() < 0.25:
                undo_of = entry
                assert await club.books.undo(MANAGER, entry) == marks.pop(entry)
        elif step == "undo" and marks:
            entry = rng.choice(list(marks))
            assert await club.books.undo(MANAGER, entry) == marks.pop(entry)
        elif step == "void" and deals:
            await club.books.void(MANAGER, number := rng.choice(list(deals)))
            del deals[number]
        elif step == "close" and lists.get(ALL_TIME):
            await club.close()
            marks.clear()
        elif step == "zone":
            await club.move_to(zone := rng.choice(ZONES))
        elif step == "wait":
            club.time += rng.uniform(0, DAY)

        first, today = (_period_of(moment, zone)["today"] for moment in (start, club.time))
        days = [f"day-{first + timedelta(n)}" for n in range((today - first).days + 1)]
        found = {period: await club.balances(period) for period in (ALL_TIME, night(1), *days)}
        lists = {period: balances.debts() for period, balances in found.items()}
        assert _sum(found[day].chips for day in days) == found[ALL_TIME].chips
        for period, debts in lists.items():
            assert _sum({d: -n, c: n} for d, c, n in debts) == found[period].chips
            assert not {debt.debtor for debt in debts} & {debt.creditor for debt in debts}
        if undo_of:
            assert lists == before
        elif (
            (step == "close" or marked_on == ALL_TIME)
            and before.get(ALL_TIME)
            and not lists[ALL_TIME]
        ):
            assert not any(lists.values())
        # Not after every step, so that deals are also booked and voided before a board is read.
        for name, now in _period_of(club.time, zone).items() if rng.random() < 0.5 else ():
            theirs = (chips for at, chips in deals.values() if _period_of(at, zone)[name] == now)
            assert _sum([await club.board(name)]) == _sum(theirs)
        ledger = [entry async for page in pages_of_entries(club.db, GUILD) for entry in page]
        assert ledger[: len(kept)] == kept and await club.checks_out()
        kept = ledger
    month = await club.board("month")
    await rebuild(club.db)
    assert await club.board("month") == month and await club.checks_out()

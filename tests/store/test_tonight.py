"""Time zones, days and card nights as periods, and closing the books."""

from datetime import datetime

import pytest

from data.scores.audit import audit
from data.scores.deals import booked_deal, void_deal
from data.scores.history import latest_night
from data.scores.ledger import last_entry
from data.scores.owed import open_balances
from data.scores.settling import close_books, settle
from data.servers import Server, Servers
from engine.game import Level
from engine.occasion import NightRound
from engine.phrase import Refusal
from engine.scores.debts import Debt
from engine.scores.periods import ALL_TIME, day_of, night
from tests.store.books import DAY, GUILD, MONDAY, people, wins

EVENING = MONDAY + 20 * 3600
TODAY = day_of(EVENING)


async def debts(db, period):
    return (await open_balances(db, GUILD, period)).debts()


async def pay(db, debt, period):
    receipts = (await open_balances(db, GUILD, period)).receipts[debt.creditor]
    await settle(db, GUILD, debt, receipts, EVENING, period)


@pytest.mark.parametrize(
    ("zone", "moment", "month", "week", "day"),
    [
        ("Asia/Taipei", "2026-02-28T23:59+08:00", "2026-02", "2026-W09", "2026-02-28"),
        ("Asia/Taipei", "2026-03-01T00:00+08:00", "2026-03", "2026-W09", "2026-02-28"),
        ("Asia/Taipei", "2026-03-02T05:59+08:00", "2026-03", "2026-W10", "2026-03-01"),
        ("Asia/Taipei", "2026-03-02T06:00+08:00", "2026-03", "2026-W10", "2026-03-02"),
        # The night on which the clocks go forward.
        ("America/New_York", "2026-03-08T05:59-04:00", "2026-03", "2026-W10", "2026-03-07"),
        ("America/New_York", "2026-03-08T06:00-04:00", "2026-03", "2026-W10", "2026-03-08"),
    ],
)
async def test_periods_turn_on_the_servers_clocks(database, zone, moment, month, week, day):
    ann, bob = await people(database, *"AB")
    await Servers(database).save(GUILD, Server(time_zone=zone))
    await wins(database, ann, (bob, 5), at=datetime.fromisoformat(moment).timestamp())
    assert (await booked_deal(database, GUILD, 1)).periods[2:] == (month, week, f"day-{day}")
    assert await debts(database, f"day-{day}") == [Debt(bob, ann, 5)]
    await void_deal(database, GUILD, 1, MONDAY)
    assert await database.all("SELECT * FROM totals WHERE deals <> 0") == []
    assert (await audit(database, replay=False)).miscounts == []


async def test_a_night_has_the_debts_of_all_its_rounds_and_no_others(database):
    ann, bob, cat = await people(database, *"ABC")
    assert await latest_night(database, GUILD) is None
    await wins(database, ann, (bob, 5), (Level.EASY, 9), occasion=NightRound(1, 1))
    await wins(database, bob, (cat, 5), occasion=NightRound(1, 2), at=MONDAY + DAY)
    await wins(database, cat, (ann, 70))
    last = await wins(database, cat, (bob, 800), occasion=NightRound(11, 1))
    assert await debts(database, night(1)) == [Debt(cat, ann, 5)]
    assert await latest_night(database, GUILD) == night(11)
    await void_deal(database, GUILD, last, MONDAY)
    assert (await latest_night(database, GUILD), await debts(database, night(11))) == (night(1), [])


async def test_tonights_debt_is_paid_once_whichever_list_shows_it(database):
    ann, bob = await people(database, *"AB")
    await wins(database, bob, (ann, 25), at=EVENING - DAY)
    await wins(database, ann, (bob, 5), at=EVENING, occasion=NightRound(1, 1))
    await pay(database, Debt(bob, ann, 5), night(1))
    assert await debts(database, TODAY) == await debts(database, night(1)) == []
    assert await debts(database, ALL_TIME) == [Debt(ann, bob, 25)]
    with pytest.raises(Refusal, match="debt-changed"):
        await settle(database, GUILD, Debt(bob, ann, 5), 1, EVENING, TODAY)


async def test_settling_everything_settles_tonight_too(database):
    ann, bob = await people(database, *"AB")
    await wins(database, bob, (ann, 25), at=EVENING - DAY)
    await wins(database, ann, (bob, 5), at=EVENING)
    await pay(database, Debt(ann, bob, 20), ALL_TIME)
    assert await debts(database, TODAY) == []
    await wins(database, ann, (bob, 2), at=EVENING)
    assert await debts(database, TODAY) == [Debt(bob, ann, 2)]


async def test_closing_the_books_clears_only_debts_that_were_seen(database):
    ann, bob, cat = await people(database, *"ABC")
    await wins(database, ann, (bob, 5), at=EVENING - DAY)
    stale = await last_entry(database, GUILD)
    await wins(database, bob, (ann, 5), (cat, 3), at=EVENING)
    with pytest.raises(Refusal, match="books-changed"):
        await close_books(database, GUILD, stale, EVENING)
    seen = await last_entry(database, GUILD)
    await wins(database, ann, (Level.EASY, 1), at=EVENING)
    assert await close_books(database, GUILD, seen, EVENING) == [Debt(cat, bob, 3)]
    assert await debts(database, ALL_TIME) == await debts(database, TODAY) == []

"""A card night with no Discord, in processes that die and that overlap."""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

from data.nights import Nights
from data.past_nights import titles_of
from data.scores.history import deals_numbered
from engine import seating
from engine.night import rounds
from engine.night.night import BREAK_SECONDS, Close, Entrant, Night, Stage, Tidings
from engine.phrase import Refusal
from engine.place import Place
from engine.table import Phase
from engine.terms import Terms
from service.admission import MAX_TABLES_PER_PERSON, Person
from service.night_runner import NightRunner
from service.nights import NightService
from tests.service.conftest import Service

GUILD, PEOPLE = 2, 5
_seeds = count()


class WatchedNights(Nights):
    def __init__(self, database, saved):
        super().__init__(database)
        self._saved = saved

    async def save(self, before, after, following):
        saved = await super().save(before, after, following)
        self._saved("night", after.version)
        return saved


class Process(Service):
    """Given the steps that were `survived`, it dies at any other: a place made, or a save."""

    def __init__(self, database, survived=None, after=None):
        super().__init__(database)
        if after:
            self.clock.offset = after.clock.now()
        self.survived, self.dead, self._test = survived, False, asyncio.current_task()
        self.tables.rng = Random(next(_seeds))
        self.nights = NightService(WatchedNights(database, self._step), self.tables, self.clock)
        self.tables.listen(self._hear)
        self.runner = NightRunner(
            self.nights, self.tables, self.room.sheets, self._place, lambda _: True, self.clock
        )

    async def _place(self, night, number):
        self._step("place", night.round, number)
        return replace(night.place, channel_id=night.id * 100 + number, parent_id=night.id)

    def _hear(self, event):
        if event.table and (not event.table.version or event.table.phase is Phase.OVER):
            self._step("table", event.table_id, event.table.phase)

    def _step(self, *step):
        if self.survived is None or asyncio.current_task() is self._test:
            return
        if not self.dead and step not in self.survived:
            self.survived.add(step)
            self.dead = True
        if self.dead:
            raise asyncio.CancelledError

    async def open_night(self, night_id, count=2):
        ids = [(await self.players.meet(100 + n, f"P{n}", "en")).id for n in range(PEOPLE)]
        now, people = self.clock.now(), tuple(Entrant(player, "P") for player in ids)
        place, terms = Place(GUILD, night_id), Terms("daidi")
        await self.nights.open(
            Night(night_id, place, terms, ids[0], count, now, False, now, people)
        )

    async def play_on(self, night_id):
        """Everyone gets up, so that their deals are played out. Then a break goes by."""
        await self.clock.settle()
        if self.dead:
            return await self.nights.require(night_id)
        for table in await self.tables.near(night_id):
            for player in table.players:
                with suppress(Refusal):
                    await self.tables.change(
                        table.id, lambda t, now, p=player: seating.leave(t, p, now)
                    )
        await self.clock.advance(BREAK_SECONDS + 1)
        return await self.nights.require(night_id)

    async def stop(self):
        await self.runner.stop()
        await self.room.timers.stop()
        await self.room.queues.stop()

    async def restart(self):
        await self.stop()
        new = Process(self.database, self.survived, after=self)
        new.room.timers.resume(table for table, _ in await new.tables.store.by_urgency())
        await new.nights.resume()
        return new


async def seats_taken(database, night_id):
    """How many deals each person had in each round."""
    sql = "SELECT deal FROM deals WHERE occasion LIKE $1"
    numbers = [row[0] for row in await database.all(sql, f"night:{night_id}:%")]
    deals = await deals_numbered(database, GUILD, numbers)
    return list(
        Counter((d.result.occasion, p) for d in deals for p in d.result.people.values()).values()
    )


async def test_dying_at_every_step_loses_nothing_and_seats_nobody_twice(database):
    process = Process(database, survived=set())
    await process.open_night(1)
    for _ in range(40):
        if (night := await process.play_on(1)).stage is Stage.OVER:
            break
        if process.dead:
            process = await process.restart()
    await process.stop()
    assert (night.close, night.round) == (Close.FINISHED, 2)
    assert await seats_taken(database, 1) == [1] * 2 * PEOPLE
    deaths = Counter(kind for kind, *_ in process.survived)
    assert deaths["place"] == 4 and deaths["table"] >= 6 and deaths["night"] >= 8


async def test_two_processes_running_one_night_seat_everyone_once(database):
    database.shared = True
    one, other = Process(database), Process(database)
    # Each clock waits for every task but its own sleepers, so they share one.
    other.clock.__dict__ = one.clock.__dict__
    await one.open_night(1)
    for _ in range(4):
        await other.nights.resume()
        night = await one.play_on(1)
    await asyncio.gather(one.stop(), other.stop())
    assert night.close is Close.FINISHED
    assert await seats_taken(database, 1) == [1] * 2 * PEOPLE


async def test_a_table_that_was_played_and_cleared_away_unnoticed_is_not_opened_again(database):
    process = Process(database)
    await process.open_night(1, count=1)
    await process.clock.settle()
    await process.runner.stop()
    drawn = (await process.play_on(1)).tables[0]
    await process.nights.change(1, lambda night, _: night.with_table(drawn.id, channel_id=None))
    await process.clock.advance(12 * 60)
    assert await process.tables.get(drawn.id) is None

    process = await process.restart()
    night = await process.play_on(1)
    await process.stop()
    assert night.close is Close.FINISHED
    assert await seats_taken(database, 1) == [1] * PEOPLE
    # Everyone got up without a move.
    assert (await process.nights.played(night)).standings == []
    assert not any([await titles_of(database, GUILD, "daidi", p) for p in night.present])


async def test_a_stop_that_a_crash_interrupted_still_plays_the_deals_out(database):
    process = Process(database)
    await process.open_night(1)
    await process.clock.settle()
    await process.runner.stop()
    drawn = (await process.nights.change(1, rounds.stop)).tables

    process = await process.restart()
    await process.clock.settle()
    assert [(await process.tables.get(each.id)).phase for each in drawn] == [Phase.PLAYING] * 2
    night = await process.play_on(1)
    await process.stop()
    assert (night.stage, night.close) == (Stage.OVER, Close.STOPPED)
    assert await seats_taken(database, 1) == [1] * PEOPLE


async def test_a_round_seats_nobody_past_the_limit_of_tables(database):
    process = Process(database)
    seats, busy = process.room.seats, Person(100, "P0", "en", "P0")
    for channel_id in range(MAX_TABLES_PER_PERSON):
        await seats.open(await seats.new_table(busy, Place(5, 500 + channel_id), Terms("daidi")))
    await process.open_night(1)
    await process.clock.settle()
    night = await process.nights.require(1)
    await process.stop()
    assert sorted(player for table in night.tables for player in table.players) == [2, 3, 4, 5]
    assert [(told.kind, told.to) for told in night.news] == [(Tidings.AT_LIMIT, (1,))]

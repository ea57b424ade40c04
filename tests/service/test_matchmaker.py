"""The queue with no bot: ratings, limits, failures, and two processes on one database."""

import asyncio
import time
from collections import Counter
from random import Random

import pytest

from data.database import open_database
from data.tickets import Tickets
from engine.matching import Ticket
from messaging import clock as real_clock
from service.admission import Admission
from service.matchmaker import Matchmaker, Progress
from service.room import CardRoom
from service.strain import Strain
from tests.patience import PATIENCE


class Gauge:
    level = Strain.NONE


@pytest.fixture
async def maker(service, monkeypatch):
    monkeypatch.setattr("service.admission.MAX_TABLES_PER_PERSON", 1)
    service.gauge, service.updates = Gauge(), []
    tickets = Tickets(service.database)
    servers, database = service.room.servers, service.database
    admission = Admission(service.tables, servers, service.gauge, service.players, database)
    maker = Matchmaker(tickets, service.tables, service.clock, admission)
    maker.listen(service.updates.append)
    yield maker
    await maker.stop()


async def enter(service, maker, *ratings):
    ids = []
    for number, rating in enumerate(ratings):
        ids.append((await service.players.meet(100 + number, f"P{number}", "en")).id)
        await maker.enter(Ticket(ids[-1], "daidi", service.clock.now(), rating))
        await service.clock.advance(1)
    return ids


async def waiting(maker):
    return [ticket.player for ticket in await maker.tickets.of_game("daidi")]


async def test_under_strain_the_queue_waits_and_then_goes_by_rating(service, maker):
    service.gauge.level = Strain.NO_NEW_TABLES
    ids = await enter(service, maker, 1000, 1500, 990, 400, 1020, 1010)
    assert await waiting(maker) == ids
    service.gauge.level = Strain.NONE
    await service.clock.advance(6)
    assert await waiting(maker) == [ids[1], ids[3]]


async def test_someone_who_has_reached_the_limit_of_tables_is_told_and_passed_over(service, maker):
    await service.deal(people=1, computers=["easy"])
    ids = await enter(service, maker, 0, 0, 0, 0)
    [(progress, ticket, why)] = service.updates
    assert (progress, ticket.player) == (Progress.DROPPED, ids[0])
    assert why.key == "refused-too-many-tables" and await waiting(maker) == ids[1:]


async def test_a_table_that_cannot_be_stored_takes_nobody_off_the_queue(service, maker):
    await service.database.run("ALTER TABLE tables RENAME COLUMN follows TO elsewhere")
    ids = await enter(service, maker, 0, 0, 0, 0)
    assert await waiting(maker) == ids and not service.updates
    await service.database.run("ALTER TABLE tables RENAME COLUMN elsewhere TO follows")
    await service.clock.advance(6)
    [table] = await service.tables.of_player(ids[0])
    assert sorted(table.players) == ids and not await waiting(maker)


async def test_nobody_is_dealt_in_whose_wait_ran_out_while_the_bot_was_down(service, maker):
    for number in range(4):
        player = await service.players.meet(100 + number, "P", "en")
        await maker.tickets.add(Ticket(player.id, "daidi", service.clock.now() - 601))
    await maker.review("daidi")
    await service.clock.advance(1)
    assert [update.progress for update in service.updates] == [Progress.DROPPED] * 4
    assert await service.tables.store.count_open() == 0


async def test_two_processes_seat_nobody_twice_and_lose_nobody(postgres_url):
    databases = [await open_database(postgres_url) for _ in range(2)]
    makers, rooms, updates, rng = [], [], [], Random(5)
    for seed, database in enumerate(databases):
        rooms.append(CardRoom(database, real_clock, Random(seed), 60))
        makers.append(rooms[-1].matchmaker)
        makers[-1].listen(updates.append)
        await makers[-1].start()
    ids = [(await rooms[0].players.meet(100 + number, "P", "en")).id for number in range(66)]

    async def come(number, player):
        await makers[number % 2].enter(Ticket(player, "daidi", time.time(), rng.randrange(2000)))
        if number % 5 == 0:
            await makers[1 - number % 2].withdraw(player)

    try:
        await asyncio.gather(*(come(*each) for each in enumerate(ids)))
        async with asyncio.timeout(PATIENCE):
            while len(await waiting(makers[0])) >= 4:
                await asyncio.sleep(0.05)
        await asyncio.gather(*(maker.stop(PATIENCE) for maker in makers))
        seated = [row[0] for row in await databases[0].all("SELECT player_id FROM sitting")]
        gone = [each.ticket.player for each in updates if each.progress is Progress.WITHDRAWN]
        told = [each.ticket.player for each in updates if each.progress is Progress.SEATED]
        assert Counter(seated + gone + await waiting(makers[0])) == Counter(ids)
        assert sorted(told) == sorted(seated) and len(seated) >= 52
    finally:
        for maker, room, database in zip(makers, rooms, databases, strict=True):
            await maker.stop()
            await room.timers.stop()
            await room.queues.stop()
            await database.close()

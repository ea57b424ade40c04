"""Steady computers, and two processes with one day's deal and one morning's post."""

import asyncio
from dataclasses import replace
from datetime import date
from random import Random

from data.servers import Servers
from engine.daidi import daily
from engine.daidi.challenge import Effort
from service.computers import Computers
from service.mornings import Mornings, Sent
from service.queues import Asker
from service.room import CardRoom
from service.strain import StrainGauge


async def test_at_a_steady_table_neither_hurry_nor_the_generator_changes_a_move(service):
    await service.deal(people=1, computers=["master", "expert", "expert"], steady=True)
    table, queue = await service.table(), service.room.queues.computers
    table = table.with_seat(0, level=table.seats[2].level)

    async def moves(table, seed):
        return await Computers(queue, StrainGauge(), Random(seed)).play_out(table)

    steady = await moves(table, 1)
    assert steady == await moves(table, 2)
    # A deal that nobody watches is otherwise played in a hurry.
    assert steady != await moves(replace(table, terms=replace(table.terms, steady=False)), 1)


async def test_two_processes_that_choose_a_deal_at_once_agree_on_one(service):
    rooms = [CardRoom(service.database, service.clock, Random(seed), 0) for seed in range(2)]
    for room in rooms:
        room.dailies.effort = Effort(1, 1)
    one, other = await asyncio.gather(
        *(room.dailies.challenge(date(2026, 3, 7), Asker(1, 1)) for room in rooms)
    )
    assert one.line.record() == other.line.record()
    for room in rooms:
        await room.queues.stop()


async def test_two_processes_post_each_morning_once_and_give_up_on_a_deleted_channel(service):
    sent, database, clock = [], service.database, service.clock
    outcomes = iter([Sent.UNSURE, Sent.DONE, Sent.DONE, Sent.NO_CHANNEL])

    async def send(post, day):
        sent.append((day, post.began == day))
        return next(outcomes)

    processes = [Mornings(database, Servers(database), clock, send) for _ in range(2)]
    await clock.advance(2 * 3600)
    day = daily.day_at(clock.now())
    await processes[0].post_in(2, 3, "en")
    processes[1].resume(lambda guild_id: True)
    await clock.advance(5 * 24 * 3600)
    assert sent == [
        (day, False),
        (day, True),
        (day + daily.DAY, False),
        (day + 2 * daily.DAY, False),
    ]
    for each in processes:
        await each.stop()

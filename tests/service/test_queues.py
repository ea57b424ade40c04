"""One person cannot starve the rest."""

import asyncio

import pytest

from engine.phrase import Refusal
from service.queues import Asker, FairQueue
from tests.service.conftest import HandClock


@pytest.fixture
async def queue():
    clock = HandClock()
    queue = FairQueue("test", clock, a_minute=10)
    queue.clock = clock
    yield queue
    await queue.stop()


async def test_servers_take_turns_and_so_do_the_people_in_one(queue):
    done = []
    askers = [Asker(1, 1)] * 4 + [Asker(1, 2), Asker(2, 3), Asker(2, 3)]
    await asyncio.gather(*(queue.think(a, lambda a=a: done.append(a.person)) for a in askers))
    assert done == [1, 3, 2, 3, 1, 1, 1]


async def test_repeats_are_merged_and_their_result_is_kept(queue):
    thoughts = []

    def ask():
        return queue.think(Asker(1, 1), lambda: thoughts.append(1) or "result", key="review")

    assert await asyncio.gather(ask(), ask(), ask()) == ["result"] * 3
    assert (await ask(), thoughts) == ("result", [1])


async def test_past_the_rate_one_person_is_refused_and_told_when_to_ask_again(queue):
    for _ in range(10):
        await queue.think(Asker(1, 1), int)
    queue.clock.elapsed += 20
    with pytest.raises(Refusal) as refusal:
        await queue.think(Asker(1, 1), int)
    assert refusal.value.phrase.details == {"limit": 10, "seconds": 40}
    assert await queue.think(Asker(1, 2), int) == 0
    queue.clock.elapsed += 40
    assert await queue.think(Asker(1, 1), int) == 0


async def test_a_failure_reaches_its_asker_and_is_not_kept(queue):
    with pytest.raises(ZeroDivisionError):
        await queue.think(Asker(1, 1), lambda: 1 / 0, key="k")
    assert await queue.think(Asker(1, 1), lambda: 2, key="k") == 2

"""A clock runs only while its player can play, however long Discord fails us."""

from contextlib import contextmanager

import pytest

from data.games import GAMES
from service.outages import PATIENCE_SECONDS
from tests.bot.room import buttons
from tests.bot.test_find import queue, table_of

HANDS = ["3D 5D 7D 9D JD KD", "4C 6C 8C 10C QC AC"]


@contextmanager
def failing(room, *paths):
    for path in paths:
        room.env.inject_error("*", path, status=503, times=None)
    yield
    room.env.backend.faults.clear()


async def dealt(room, **options):
    await room.start(2, **options)
    await room.rig(hands=HANDS, leader=0)


async def moves(room):
    return (await room.table()).deal.record()["moves"]


async def test_while_every_call_fails_nobody_times_out_and_afterwards_the_clock_runs(room):
    await dealt(room, stake=1000)
    with failing(room, "*"):
        await room.wait(600)
    await room.wait(59)
    assert await moves(room) == []
    await room.wait(45)
    assert await moves(room) == ["3D"]


async def test_after_twelve_minutes_of_failed_sends_the_next_player_is_still_told(room):
    await dealt(room, turn_seconds=24 * 3600)
    with failing(room, "/channels/*", "/webhooks/*"):
        await room.tap(room.alice, "3♦")
        await room.wait(12 * 60)
        assert "4♣" not in buttons(room.hand_message(room.bob))
    await room.wait(90)
    assert "4♣" in buttons(room.hand_message(room.bob))
    assert room.dms(room.bob)[-1].content.startswith("⏰")
    assert "3♦" in room.table_message().content


@pytest.mark.parametrize("code", [0, 40004])
async def test_one_player_whose_messages_keep_failing_does_not_hold_the_table_for_ever(room, code):
    await dealt(room)
    path = f"/channels/{room.bob.user.dm_channel.id}/*"
    room.env.inject_error("*", path, status=403 if code else 503, code=code, times=None)
    await room.tap(room.alice, "3♦")
    await room.wait(PATIENCE_SECONDS)
    assert await moves(room) == ["3D"]
    await room.wait(120)
    assert (await moves(room))[:2] == ["3D", "pass"]


async def test_in_a_long_turn_too_the_others_wait_only_two_minutes_longer(room):
    await dealt(room, turn_seconds=300)
    with failing(room, f"/channels/{room.bob.user.dm_channel.id}/*"):
        await room.tap(room.alice, "3♦")
        await room.wait(300 + PATIENCE_SECONDS - 15)
        assert await moves(room) == ["3D"]
        await room.wait(30)
        assert (await moves(room))[:2] == ["3D", "pass"]


@pytest.mark.parametrize("game", ["daidi", "zebra"])
async def test_a_stranger_who_blocks_the_bot_does_not_hold_the_table_for_ever(room, game):
    people = room.people[: GAMES[game].max_seats]
    for person in people:
        await person.user.slash("preferences", pictures=False)
    blocker = people[0]
    for person in people:
        if person is people[-1]:
            path = f"/channels/{blocker.user.dm_channel.id}/*"
            room.env.inject_error("*", path, status=403, code=50007, times=None)
        await queue(room, person, game)
    table = await table_of(room, blocker)
    seat = table.seat_of((await room.bot.room.players.find(blocker.id)).id)
    while seat not in (await table_of(room, blocker)).waiting:
        await room.wait(20)
    await room.wait(PATIENCE_SECONDS)
    assert (await table_of(room, blocker)).seats[seat].timeouts == 0
    await room.wait(65)
    assert (await table_of(room, blocker)).seats[seat].timeouts == 1

"""Past its capacity the bot gives things up in order, and a move is never one of them."""

import asyncio
import math
import time

import pytest

from service import strain
from service.strain import Strain, StrainGauge
from tests.bot.room import buttons, open_room, whispered
from tests.bot.test_zebra_games import rigged


@pytest.fixture
def stall(monkeypatch):
    now = 0
    monkeypatch.setattr(time, "perf_counter", lambda: now)

    async def stall(gauge, seconds, interactions):
        """So many interactions arrive, and wait while the loop is busy."""
        nonlocal now
        for _ in range(interactions):
            gauge.sample()
        now += seconds
        await asyncio.sleep(0)

    return stall


async def test_a_loop_that_lags_climbs_the_steps_in_order_and_one_stall_does_not(stall, caplog):
    gauge = StrainGauge()
    await stall(gauge, 0.3, interactions=1)
    assert gauge.level is Strain.NONE
    await stall(gauge, 0.3, interactions=500)
    assert [record.message.partition(": ")[2] for record in caplog.records] == [
        "fewer updates",
        "hurried computers",
        "no pictures",
        "no new tables",
    ]


async def test_strain_passes(stall):
    gauge = StrainGauge()
    await stall(gauge, 0.3, interactions=500)
    assert gauge.level is Strain.NO_NEW_TABLES
    await stall(gauge, 20, interactions=0)
    assert gauge.level is Strain.NONE


@pytest.mark.parametrize("level", Strain)
async def test_what_each_step_gives_up(room, monkeypatch, level):
    await room.start(3)
    await room.rig(hands=["3D 9S", "4D 10S", "5D JS"])
    waiting = list(buttons(room.hand_message(room.carol)))
    # A change that Carol's hand would show, although it is not her turn.
    carol = await room.bot.room.players.find(room.carol.id)
    await room.bot.room.players.prefer(carol, by_suit=True)
    # Move the steps, so that whatever the lag is, it is past just this many of them.
    monkeypatch.setattr(strain, "_STEPS", (0,) * level + (math.inf,))

    await room.tap(room.alice, "3♦")
    assert (await room.table()).deal.record()["moves"] == ["3D"]
    assert "3♦" in room.table_message().content
    assert "4♦" in buttons(room.hand_message(room.bob))
    elsewhere = room.guild.create_text_channel("more")
    start = await room.say(room.dave, "daidi start", elsewhere)
    given_up = [
        list(buttons(room.hand_message(room.carol))) == waiting,
        room.bot.room.computers.hurried,
        not room.table_message().attachments,
        start.ephemeral and "busy" in whispered(start),
    ]
    assert given_up == [True] * level + [False] * (4 - level)


async def test_under_strain_no_message_is_edited_for_its_picture_alone(room, monkeypatch):
    await rigged(room)

    async def bet_at(level, card):
        """Whether the hand of someone who is still thinking has a picture afterwards."""
        monkeypatch.setattr(strain, "_STEPS", (0,) * level + (math.inf,))
        assert "You bet" in whispered(await room.say(room.alice, "zebra bet", card=card))
        return bool(room.hand_message(room.bob).attachments)

    assert await bet_at(Strain.NO_PICTURES, "b2")
    assert not room.table_message().attachments
    assert await bet_at(Strain.FEWER_UPDATES, "w8")
    assert not room.table_message().attachments
    assert await bet_at(Strain.NONE, "b2")
    assert room.table_message().attachments


async def test_at_the_default_pace_a_rush_of_new_tables_gets_every_hand(tmp_path):
    async with open_room(str(tmp_path / "paced.db"), REQUESTS_PER_SECOND="45") as room:
        hosts = [room.add(f"Host {number}") for number in range(20)]
        for number, host in enumerate(hosts):
            channel = room.guild.create_text_channel(f"table-{number}")
            await room.say(host, "zebra start", channel, computers=4)
        await room.env.advance_time(2)
        assert [len(host.user.dm_channel.history()) for host in hosts] == [1] * len(hosts)

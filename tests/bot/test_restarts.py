"""Restarts, and a database in trouble."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot import create_bot
from data.daidi_expert import load_expert
from data.games import DAIDI
from data.settings import BadSettings
from data.tables import Save, Tables
from engine.table import Ending
from tests.bot.room import buttons, open_room, whispered
from tests.bot.test_absence import HANDS, moves, two_people


async def test_old_buttons_work_and_the_player_on_turn_gets_fresh_time(any_room):
    room = any_room
    await two_people(room)
    await room.tap(room.alice, "3♦")
    await room.wait(50)
    await room.restart()
    await room.wait(50)
    assert await moves(room) == ["3D"]
    await room.tap(room.bob, "4♣")
    await room.restart()
    await room.wait(61)
    assert await moves(room) == ["3D", "4C", "pass"]
    assert (len(room.public()), len(room.dms(room.alice))) == (1, 1)


async def test_a_finished_table_costs_no_calls_at_a_restart_and_is_cleared_away(room):
    await room.start(2)
    await room.rig(hands=["3D", "4C"], leader=0)
    await room.tap(room.alice, "3♦")
    calls = len(room.calls("PATCH", "/") + room.calls("POST", "/"))
    await room.restart()
    await room.wait(590)
    assert len(room.calls("PATCH", "/") + room.calls("POST", "/")) == calls
    rematch = buttons(room.table_message())["Rematch"]
    await room.wait(11)
    for message in (room.table_message(), room.hand_message(room.alice)):
        assert buttons(message)["Rematch"].disabled
    assert not rematch.disabled
    await room.wait(61)
    assert await room.bot.room.database.value("SELECT COUNT(*) FROM tables") == 0
    assert "Sealed deal" in whispered(await room.tap(room.alice, "Details"))


async def test_one_damaged_table_does_not_stop_the_others(any_room, caplog):
    room = any_room
    other = room.guild.create_text_channel("other")
    await room.say(room.carol, "daidi start", other, computers=3)
    await two_people(room)
    await room.bot.room.database.run(
        "UPDATE tables SET state = '{' WHERE channel_id = $1", other.id
    )
    await room.restart()
    await room.tap(room.alice, "3♦")
    assert await moves(room) == ["3D"]
    assert "is damaged" in caplog.text
    assert "has closed" in whispered(await room.tap(room.carol, "By suit"))
    await room.say(room.carol, "daidi start", other)
    assert await room.table(other)


async def test_a_locked_database_refuses_the_move_and_play_goes_on_once_it_clears(room):
    await room.start(2)
    await room.rig(hands=HANDS, leader=0)
    with closing(sqlite3.connect(room.settings["DATABASE"], isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Nothing has changed" in whispered(await room.tap(room.alice, "3♦"))
        assert await moves(room) == []
    await room.tap(room.alice, "3♦")
    assert await moves(room) == ["3D"]


async def test_a_table_with_a_bad_byte_is_set_aside_and_goes_with_an_erased_player(room):
    await two_people(room)
    database = room.bot.room.database
    await database.run("UPDATE tables SET state = replace(state, 'playing', CAST(x'e1' AS TEXT))")
    await room.restart()
    assert await room.table() is None
    count = "SELECT COUNT(*) FROM tables"
    assert await room.bot.room.database.value(count) == 1
    await room.bob.click((await room.say(room.bob, "privacy")).response, label="Erase me")
    await room.bob.click(room.private(room.bob)[-1], label="Erase me for good")
    assert await room.bot.room.database.value(count) == 0


async def test_a_table_that_was_barred_still_gets_its_result(room):
    await two_people(room, turn_seconds=3600)
    await room.rig(hands=["3D 5D", "4C"], leader=0)
    await room.wait(15 * 60)
    path = f"/channels/{room.channel.id}/messages/*"
    room.env.inject_error("PATCH", path, status=403, code=50001, times=1)
    await room.tap(room.alice, "3♦")
    await room.wait(5)
    assert "**Alice** to play" in room.table_message().content
    await room.tap(room.bob, "4♣")
    assert "**Bob** wins" in room.table_message().content


async def test_missing_weights_stop_the_launch(tmp_path, monkeypatch):
    monkeypatch.delitem(vars(DAIDI), "expert", raising=False)
    monkeypatch.setattr(DAIDI, "_load_expert", lambda: load_expert(tmp_path / "missing.npz"))
    with pytest.raises(BadSettings, match=r"missing\.npz"):
        await create_bot({"DATABASE": str(tmp_path / "db")}).load()


async def test_a_process_lets_go_of_a_table_that_another_has_finished(postgres_url):
    async with open_room(postgres_url) as room:
        table_id = await two_people(room)
        before = await room.table()
        after = replace(before.ended(Ending.VOIDED, before.since), version=before.version + 1)
        assert await Tables(room.bot.room.database).save([Save(before, after, 0)])
        assert table_id in room.bot.parts.delivery.outbox.trackers
        await room.wait(61)
        assert table_id not in room.bot.parts.delivery.outbox.trackers

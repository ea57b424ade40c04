"""An upgrade in mid-deal keeps every table, and the buttons that were posted before it work.

upgrade/ holds the database and the messages that the release of format 2 left behind.
"""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from discord.http import Route

from data.scores.audit import audit
from engine.table import Phase
from tests.bot.room import open_room

KEPT = Path(__file__).with_name("upgrade")
# The ids that the server, its five people, four channels and five DMs had then.
THEN_CALLED = [1456074443980800000 + n for n in (13, 18, 20, 22, 24, 26, *range(27, 36))]


@pytest.fixture
async def upgraded(tmp_path):
    async with open_room(str(tmp_path / "empty.db"), COMPUTER_PAUSE_SECONDS="10") as room:
        names = ("lobby", "daidi", "zebra", "match")
        room.channels = {name: room.guild.create_text_channel(name) for name in names}
        room.places = [*room.channels.values(), *(each.user.dm_channel for each in room.people)]
        dump, room.posted = (KEPT / "in_play.sql").read_text(encoding="utf-8"), set()
        messages = (KEPT / "posted.jsonl").read_text(encoding="utf-8")
        things = [room.guild, *room.people, *room.places]
        now_called = {str(old): str(new.id) for old, new in zip(THEN_CALLED, things, strict=True)}
        dump, messages = (
            re.sub(r"\d{19}", lambda found: now_called.get(found[0], found[0]), text)
            for text in (dump, messages)
        )
        for line in messages.splitlines():
            old = json.loads(line)
            route = Route("POST", "/channels/{channel_id}/messages", channel_id=old["channel"])
            body = {"content": old["content"], "components": old["components"]}
            with room.env._bot_scope():
                new = await room.bot.http.request(route, json=body)
            dump = dump.replace(f'"message_id": {old["id"]}', f'"message_id":{new["id"]}')
            room.posted.add(int(new["id"]))
        with closing(sqlite3.connect(tmp_path / "kept.db")) as connection:
            connection.executescript(dump)
        room.settings["DATABASE"] = str(tmp_path / "kept.db")
        yield room


def old_button(channel, ending):
    return next(
        (message, control.custom_id)
        for message in channel.history()
        for row in message.components
        for control in row.children
        if (control.custom_id or "").endswith(ending)
    )


async def press(room, person, message, custom_id):
    """The message may have been redrawn since, so it is first put back as it was."""
    route = Route(
        "PATCH",
        "/channels/{channel_id}/messages/{message_id}",
        channel_id=message.channel.id,
        message_id=message.id,
    )
    with room.env._bot_scope():
        body = {"components": [row.to_dict() for row in message.components]}
        await room.bot.http.request(route, json=body)
    await (person if message.guild else person.user).click(message, custom_id=custom_id)


async def test_every_table_plays_on_by_its_old_buttons(upgraded):
    room, channels = upgraded, upgraded.channels
    join = old_button(channels["lobby"], ":join")
    play = old_button(room.bob.user.dm_channel, ":play:4C")
    bet = old_button(room.bob.user.dm_channel, ":bet:W8")
    await room.restart()
    await room.wait(1)
    tables = {name: await room.table(channel) for name, channel in channels.items()}
    phases = [table.phase for table in tables.values()]
    assert phases == [Phase.LOBBY, Phase.PLAYING, Phase.PLAYING, Phase.BETWEEN_DEALS]
    assert (tables["lobby"].terms.stake, tables["lobby"].place.chip_name) == (3, "peanuts")
    assert (await room.bot.room.players.find(room.bob.id)).preferences.four_colour
    standing = {m.id for place in room.places for m in place.history() if not m.flags.ephemeral}
    alerts = {m.id for place in room.places for m in place.history() if m.content[0] == "⏰"}
    assert standing - alerts == room.posted

    await press(room, room.dave, *join)
    await press(room, room.bob, *play)
    await press(room, room.bob, *bet)
    assert [seat.name for seat in (await room.table(channels["lobby"])).seats] == ["Erin", "Dave"]
    assert (await room.table(channels["daidi"])).deal.record()["moves"] == ["3D", "4C"]
    assert (await room.table(channels["zebra"])).deal.record()["moves"] == [["B3", "W8"]]

    await room.wait(61)
    match = await room.table(channels["match"])
    assert (match.phase, match.match.number, match.match.totals) == (Phase.PLAYING, 2, (2, -2))
    found = await audit(room.bot.room.database)
    assert (found.deals, found.faults, found.miscounts) == (1, [], [])

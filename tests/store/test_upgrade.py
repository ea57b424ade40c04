"""An upgrade in mid-deal keeps every table, and the buttons that were posted before it work.

upgrade/ holds the database and the messages that the release of each format left behind.
"""

import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import date
from pathlib import Path

import pytest
from discord.http import Route

from data.scores.audit import audit
from engine.occasion import Daily, NightRound
from engine.table import Phase
from tests.bot.room import open_room

KEPT = Path(__file__).with_name("upgrade")


@asynccontextmanager
async def left_by(format_number, folder, channels, then_called):
    """`then_called` are the ends of the ids that the server, its people, channels and DMs had."""
    async with open_room(str(folder / "empty.db"), COMPUTER_PAUSE_SECONDS="10") as room:
        room.channels = {name: room.guild.create_text_channel(name) for name in channels}
        room.places = [*room.channels.values(), *(each.user.dm_channel for each in room.people)]
        things = zip(then_called, [room.guild, *room.people, *room.places], strict=True)
        now_called, room.posted = {1456074443980800000 + n: new.id for n, new in things}, set()

        def renamed(text):
            return re.sub(r"\d{19}", lambda old: str(now_called.get(int(old[0]), old[0])), text)

        for line in (KEPT / f"{format_number}.jsonl").read_text(encoding="utf-8").splitlines():
            old = json.loads(renamed(line))
            route = Route("POST", "/channels/{channel_id}/messages", channel_id=old["channel"])
            body = {"content": old["content"], "components": old["components"]}
            with room.env._bot_scope():
                new = await room.bot.http.request(route, json=body)
            now_called[old["id"]] = int(new["id"])
            room.posted.add(int(new["id"]))
        with closing(sqlite3.connect(folder / "kept.db")) as connection:
            connection.executescript(renamed((KEPT / f"{format_number}.sql").read_text("utf-8")))
        room.settings["DATABASE"] = str(folder / "kept.db")
        yield room


@pytest.fixture
async def upgraded(tmp_path):
    channels, ids = ("lobby", "daidi", "zebra", "match"), (13, 18, 20, 22, 24, 26, *range(27, 36))
    async with left_by(2, tmp_path, channels, ids) as room:
        yield room


@pytest.fixture
async def with_occasions(tmp_path):
    ids = (15, 20, 22, 24, 26, 28, *range(29, 36))
    async with left_by(3, tmp_path, ("daidi", "night"), ids) as room:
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


async def test_a_night_a_daily_try_and_a_wait_go_on_by_their_old_buttons(with_occasions):
    room, channels = with_occasions, with_occasions.channels
    play = old_button(room.bob.user.dm_channel, ":play:4C")
    bet = old_button(room.dave.user.dm_channel, ":bet:W4")
    join = old_button(channels["night"], ":join")
    daily = old_button(room.erin.user.dm_channel, ":play:pass")
    stop = old_button(room.erin.user.dm_channel, "find:zebra:stop")
    await room.restart()
    await room.wait(1)
    standing = {m.id for place in room.places for m in place.history() if m.content[0] != "⏰"}
    assert standing == room.posted

    service = room.bot.room
    alice, erin = [(await service.players.find(each.id)).id for each in (room.alice, room.erin)]
    [before] = await service.tables.of_player(erin)
    assert await service.matchmaker.tickets.of_player(erin)
    for person, button in (
        (room.bob, play),
        (room.dave, bet),
        (room.alice, join),
        (room.erin, daily),
        (room.erin, stop),
    ):
        await press(room, person, *button)

    assert (await room.table(channels["daidi"])).deal.record()["moves"] == ["3D", "4C"]
    night = await service.organising.night_meant(room.guild.id, [channels["night"].id])
    table = await service.tables.get(night.tables[0].id)
    assert sorted(*table.deal.record()["moves"]) == ["B3", "W4"]
    assert table.occasion == NightRound(night.id, 1) and alice in night.present
    [after] = await service.tables.of_player(erin)
    assert (after.occasion, after.decision) == (Daily(date(2026, 1, 1)), before.decision + 1)
    assert not await service.matchmaker.tickets.of_player(erin)

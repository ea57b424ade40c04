"""Opening a table, and coming and going before the deal."""

import discord
import pytest

from cogs.table import admission
from engine.table import Phase
from tests.bot.room import buttons, whispered
from tests.bot.test_daidi_deals import details_of


async def click(room, person, label):
    return await person.click(room.table_message(), label=label)


async def test_a_lobby_is_filled_by_clicks_and_deals_itself_at_four(any_room):
    room = any_room
    await room.say(room.alice, "daidi start", level="easy")
    assert {"Join", "Leave", "Add computer", "Deal"} <= set(buttons(room.table_message()))
    assert "Hands come by DM" in room.table_message().content
    await click(room, room.bob, "Join")
    await click(room, room.carol, "Join")
    await click(room, room.bob, "Leave")
    await click(room, room.carol, "Add computer")
    assert (await room.table()).phase is Phase.LOBBY
    await click(room, room.dave, "Join")
    table = await room.table()
    assert [seat.name or seat.level for seat in table.seats] == ["Alice", "Carol", "easy", "Dave"]
    assert table.phase is Phase.PLAYING
    assert [len(room.dms(person)) for person in room.people] == [1, 0, 1, 1, 0]
    assert "already dealt" in whispered(await room.say(room.erin, "daidi join"))


async def test_what_cannot_be_done_in_a_lobby_is_refused_in_private(room):
    assert "no table in this channel" in whispered(await room.say(room.bob, "daidi join"))
    await room.say(room.alice, "daidi start")
    before = await room.table()
    for person, command, why in [
        (room.alice, "daidi join", "already have a seat"),
        (room.alice, "daidi begin", "at least two"),
        (room.bob, "daidi begin", "do not have a seat"),
        (room.bob, "daidi leave", "do not have a seat"),
        (room.bob, "daidi stop", "Only the table's host"),
        (room.alice, "daidi pass", "not been dealt"),
        (room.alice, "daidi hand", "not been dealt"),
    ]:
        assert why in whispered(await room.say(person, command))
    assert "do not have a seat" in whispered(await click(room, room.bob, "Add computer"))
    assert await room.table() == before
    assert await room.bot.players.find(room.bob.id) is None


async def test_the_hosts_role_passes_on_and_the_last_to_leave_closes_the_lobby(room):
    await room.say(room.alice, "daidi start")
    await room.say(room.bob, "daidi join")
    await room.say(room.carol, "daidi join")
    await room.say(room.alice, "daidi leave")
    assert "**Bob** · host" in room.table_message().content
    await room.say(room.bob, "daidi stop")
    assert "was closed" in room.table_message().content
    await room.say(room.alice, "daidi start", computers=1)
    await room.say(room.alice, "daidi leave")
    assert await room.table() is None


async def test_an_idle_lobby_closes_after_ten_minutes(room):
    await room.say(room.alice, "daidi start")
    await room.wait(500)
    await room.say(room.bob, "daidi join")
    await room.wait(590)
    assert await room.table()
    await room.wait(11)
    assert await room.table() is None
    assert "ten idle minutes" in room.table_message().content
    assert not buttons(room.table_message())


async def test_missing_permissions_are_named_at_the_start(room):
    denied = discord.PermissionOverwrite(attach_files=False, send_messages=False)
    channel = room.guild.create_text_channel("quiet", overwrites={room.guild.me: denied})
    answer = whispered(await room.say(room.alice, "daidi start", channel))
    assert answer.endswith("Send Messages, Attach Files.")
    assert await room.table(channel) is None


async def test_a_person_sits_at_a_limited_number_of_tables(room):
    for number in range(admission.MAX_TABLES_PER_PERSON):
        await room.say(room.alice, "daidi start", room.guild.create_text_channel(f"t{number}"))
    assert "which is the limit" in whispered(await room.say(room.alice, "daidi start"))
    await room.say(room.bob, "daidi start")
    assert "which is the limit" in whispered(await room.say(room.alice, "daidi join"))


async def test_a_server_has_a_limited_number_of_tables(room):
    await room.bot.database.many(
        "INSERT INTO tables VALUES ($1, 0, $2, $1, $1, 0, '', 1, NULL, NULL)",
        [(number, room.guild.id) for number in range(admission.MAX_TABLES_PER_SERVER)],
    )
    assert "which is the limit" in whispered(await room.say(room.alice, "daidi start"))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("10. a", "10\\. a"),
        (":smile: discord.gg/x", "\\:smile: discord\\.gg/x"),
        ("A♠ Ace", "A♠\ufe0f Ace"),
        ("@everyone", "@\u200beveryone"),
        ("<@123> <#4>", "\\<@\u200b123\\> \\<#4\\>"),
        ("**a** _b_ ||c|| `d`", r"\*\*a\*\* \_b\_ \|\|c\|\| \`d\`"),
        ("[x](https://e.org)", r"\[x\](https\://e.org)"),
        ("\u202eolleh { $x }", "olleh { $x }"),
    ],
)
async def test_a_name_stays_text(room, name, shown):
    person = room.guild.add_member(room.env.create_user("plain"), nick=name)
    await room.say(person, "daidi start", computers=3)
    # Then the table names them in full, as the player on turn.
    await room.rig(hands=["3D", "4D", "5D", "6D"])
    assert f"**{shown}**" in room.table_message().content
    for request in room.env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        if "content" in (message := body.get("data", body)):
            assert message["allowed_mentions"] == {"parse": [], "users": []}


async def test_house_rules_are_typed_or_chosen_and_the_table_says_how_they_differ(room):
    assert "neither a preset" in whispered(await room.say(room.alice, "daidi start", rules="nope"))
    await room.say(room.alice, "daidi start", rules="capsa")
    assert "Capsa rules" in room.table_message().content
    await room.say(room.bob, "daidi join")
    assert not buttons((await click(room, room.bob, "Rules")).response)

    editor = (await click(room, room.alice, "Rules")).response
    prefix = buttons(room.table_message())["Rules"].custom_id.removesuffix("rules")
    await room.alice.select(editor, ["classic"], custom_id=prefix + "preset")
    await room.alice.select(editor, ["hand_size"], custom_id=prefix + "setting")
    await room.alice.click(editor, label="13 cards each")
    await click(room, room.bob, "Deal")
    assert "Unlike classic: 13 cards each." in await details_of(room)
    assert "26 in the pile" in await details_of(room)
    late = await room.alice.click(editor, label="all the cards are dealt")
    assert "already dealt" in whispered(late)
    assert "13 cards each" in whispered(await room.say(room.erin, "daidi rules"))

"""Messages that cannot be sent, that are deleted or buried, and channels that go away."""

import discord
import pytest

from cogs.table.displays import BURIED_UNDER
from screens.text import plain_suits
from service.queues import HINTS_A_MINUTE, Asker
from tests.bot.room import buttons, everything_in, whispered
from tests.bot.test_absence import HANDS, moves, two_people


async def test_with_closed_dms_the_deal_goes_on_in_the_channel(room):
    room.close_dms(room.bob)
    await two_people(room)
    assert "Bob: I cannot send you DMs, so tap **My hand**" in room.table_message().content
    await room.tap(room.alice, "3♦")
    [hand] = [m for m in room.private(room.bob) if "Your hand:" in everything_in(m)]
    assert "4♣ 6♣" in hand.attachments[0].description

    await room.wait(46)
    assert room.public()[-1].content.startswith(f"⏰ {room.bob.mention}")
    await room.bob.click(hand, label=plain_suits("4♣"))
    assert await moves(room) == ["3D", "4C"]
    assert len(room.public()) == 1
    assert len(room.calls("POST", f"/channels/{room.bob.user.dm_channel.id}/")) == 1


@pytest.mark.parametrize("game", ["daidi", "zebra"])
async def test_everyone_whose_dms_are_closed_is_named(room, game):
    for person in (room.bob, room.carol, room.dave):
        room.close_dms(person)
    await room.start(4, game)
    assert "Bob, Carol, Dave: I cannot send you DMs" in room.table_message().content


async def test_someone_who_wants_no_dms_gets_none(room):
    await room.say(room.alice, "preferences", dms=False)
    await room.say(room.alice, "daidi start", computers=3)
    await room.wait(20)
    assert "Your hand:" in everything_in(room.private(room.alice)[-1])
    assert not room.calls("POST", "/users/@me/channels")


async def test_deleted_messages_are_posted_again(any_room):
    room = any_room
    await two_people(room)
    table, hand = room.table_message(), room.hand_message(room.alice)
    await room.add("Mod", manage_messages=True).delete(table)
    room.env.backend.delete_message(hand.channel.id, hand.id)
    await room.env.settle()
    assert (room.table_message().content, len(room.public())) == (table.content, 1)
    assert (room.hand_message(room.alice).content, len(room.dms(room.alice))) == (hand.content, 1)


async def test_a_buried_table_moves_to_the_bottom(room):
    await two_people(room)
    for _ in range(BURIED_UNDER):
        await room.erin.send(room.channel, "chatter")
    await room.tap(room.alice, "3♦")
    assert room.public()[-1].id == room.table_message().id
    assert len(room.public()) == BURIED_UNDER + 1


async def test_the_table_command_brings_it_to_the_bottom(room):
    await two_people(room)
    await room.erin.send(room.channel, "where is it?")
    await room.say(room.erin, "daidi table")
    await room.tap(room.alice, "3♦")
    chatter, table = room.public()
    assert (chatter.content, "3♦" in table.content) == ("where is it?", True)


async def test_an_old_token_gives_way_to_the_channel_and_an_old_message_to_a_new_one(room):
    await two_people(room, turn_seconds=7200)
    first = room.table_message().id
    assert not room.calls("PATCH", f"/channels/{room.channel.id}/")
    await room.wait(20 * 60)
    await room.tap(room.alice, "3♦")
    assert len(room.calls("PATCH", f"/channels/{room.channel.id}/messages/{first}")) == 1
    await room.wait(35 * 60)
    await room.tap(room.bob, "4♣")
    [table] = room.public()
    assert table.id != first
    assert "4♣" in table.content


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015), (503, 0)])
async def test_a_failed_edit_loses_nothing(room, status, code):
    await two_people(room)
    room.env.inject_error("PATCH", "/webhooks/*", status=status, code=code, times=2)
    await room.tap(room.alice, "3♦")
    assert "To beat: **`3♦`**" in room.table_message().content
    assert len(room.public()) == 1


async def test_a_deleted_channel_ends_a_lobby_and_frees_its_players(room):
    await room.say(room.alice, "daidi start")
    await room.say(room.bob, "daidi join")
    players = (await room.table()).players
    room.env.backend.delete_channel(room.channel.id)
    await room.env.settle()
    assert [await room.bot.room.tables.of_player(player) for player in players] == [[], []]


async def test_a_channel_deleted_unheard_is_found_out_at_the_next_move(room):
    await two_people(room)
    room.env.inject_error("PATCH", "/webhooks/*", status=404, code=10015)
    room.env.inject_error("PATCH", f"/channels/{room.channel.id}/*", status=404, code=10003)
    await room.say(room.alice, "daidi play", cards="3d")
    assert (await room.table()).place.lost_channel


async def test_removing_the_bot_from_the_server_cancels_no_deal(room):
    await two_people(room)
    room.env.backend.emit("GUILD_DELETE", {"id": str(room.guild.id)})
    await room.env.settle()
    assert "You played" in whispered(await room.alice.user.slash("daidi play", cards="3d"))


async def test_a_table_in_a_thread_outlives_its_archiving(room):
    with room.env._bot_scope():
        parent = room.bot.get_channel(room.channel.id)
        await parent.create_thread(name="side", type=discord.ChannelType.public_thread)
    [thread] = room.channel.threads
    await room.start(2, channel=thread)
    await room.rig(thread, hands=HANDS, leader=0)
    assert await room.table() is None
    room.env.inject_error("PATCH", "/webhooks/*", status=400, code=50083)
    room.env.inject_error("PATCH", f"/channels/{thread.id}/*", status=400, code=50083)
    await room.tap(room.alice, "3♦")
    [table] = room.public(thread)
    assert "To beat: **`3♦`**" in table.content


async def test_a_busy_chat_moves_the_table_down_seldom(room):
    await two_people(room, turn_seconds=3600)
    for person, card in zip([room.alice, room.bob] * 2, ("3♦", "4♣", "5♦", "6♣"), strict=True):
        for _ in range(BURIED_UNDER):
            await room.erin.send(room.channel, "chatter")
        await room.tap(person, card)
    assert len(room.calls("POST", f"/channels/{room.channel.id}/messages")) == 1


async def test_dms_closed_in_mid_game_do_not_freeze_the_table(room):
    await two_people(room, turn_seconds=7200)
    await room.wait(55 * 60)
    room.close_dms(room.bob)
    await room.tap(room.alice, "3♦")
    assert "To beat: **`3♦`**" in room.table_message().content
    assert "Your turn" in room.hand_message(room.bob).content
    assert room.public()[-1].content.startswith(f"⏰ {room.bob.mention}")
    await room.say(room.bob, "daidi play", cards="4c")
    assert "To beat: **`4♣`**" in room.table_message().content


async def test_only_one_private_hand_is_live_and_it_claims_no_turn_once_out_of_reach(room):
    await two_people(room, turn_seconds=3600)
    for _ in range(2):
        await room.say(room.alice, "daidi hand")
    [hand] = [message for message in room.private(room.alice) if message.components]
    assert "Your turn" in hand.content
    await room.wait(15 * 60)
    resting = room.private(room.alice)[-1]
    assert (resting.id, "Your turn" in resting.content, resting.attachments) == (hand.id, False, [])
    await room.alice.click(resting, label="Show the game")
    assert "Your turn" in room.private(room.alice)[-1].content


async def test_an_erased_players_hand_goes_with_them(room):
    await two_people(room)
    await room.alice.click((await room.say(room.alice, "privacy")).response, label="Erase me")
    await room.alice.click(room.private(room.alice)[-1], label="Erase me for good")
    assert room.dms(room.alice) == []


async def test_a_hand_is_never_drawn_on_a_message_that_others_see(room):
    await room.start(2)
    await room.rig(hands=HANDS, leader=0)
    table = await room.table()
    button = discord.ui.Button(label="Old", custom_id=f"t:{table.id}:{table.decision}:redraw")
    with room.env._bot_scope():
        channel = room.bot.get_channel(room.channel.id)
        await channel.send("For all", view=discord.ui.View(timeout=None).add_item(button))
    assert "Your turn" in whispered(await room.alice.click(room.public()[-1], label="Old"))
    assert room.public()[-1].content == "For all"


async def test_after_a_restart_the_newest_result_waits_for_no_older_one(any_room):
    room, ids = any_room, []
    for stopped in (True, True, False):
        await room.say(room.alice, "zebra start")
        ids.append((await room.table()).id)
        if stopped:
            await room.say(room.alice, "zebra stop")
        await room.wait(20)
    assert [table for table, _ in await room.bot.room.tables.store.by_urgency()] == ids[::-1]


async def test_a_refusal_that_is_no_sign_of_an_old_hand_redraws_nothing(room):
    await room.start(2)
    await room.rig(hands=["3D 5D 7D", "4C 6C 8C"], leader=0)
    await room.tap(room.alice, "Hint")
    with room.env._bot_scope():
        for _ in range(HINTS_A_MINUTE):
            await room.bot.room.queues.hints.think(Asker(0, room.alice.id), int)
    hand, calls = room.hand_message(room.alice), len(room.env.http_requests)
    refused = await room.alice.user.click(hand, label=next(iter(buttons(hand))))
    assert str(HINTS_A_MINUTE) in whispered(refused)
    assert len(room.env.http_requests) == calls + 1

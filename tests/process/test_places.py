"""Discord as it is: what it refuses, and the places that have no bot in them."""

import asyncio
import re

import pytest

from engine.place import Books
from tests.patience import PATIENCE
from tests.standin.commands import NotOffered
from tests.standin.elsewhere import Guests, Solo, Strangers
from tests.standin.errors import Error
from tests.standin.faults import Fault, Limited
from tests.standin.interactions import SILENT
from tests.standin.people import Party
from tests.standin.process import until
from tests.standin.screens import control
from tests.standin.things import APPLICATION_ID

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def shows_a_move(party):
    before = party.moment
    await party.move()
    await until(lambda: party.moment and party.moment > before)


async def test_where_uploads_are_limited_the_table_goes_on_as_text_and_says_why(running):
    channel = running.discord.add_channel(running.discord.add_guild(uploads_limited=True))
    party = await running.seat(channel=channel)
    await shows_a_move(party)
    await until(lambda: "⚠" in party.table.content)
    assert not party.table.attachments
    await running.close_the_books(party)


@pytest.mark.parametrize("bar", ["private thread", "locked thread", "hidden channel"])
async def test_shut_out_of_its_channel_the_bot_plays_on_by_dm_and_says_so(running, bar):
    discord = running.discord
    thread = discord.add_channel(parent=discord.add_channel(), private=bar == "private thread")
    party = await running.seat(channel=thread)
    assert "⚠" not in party.hand(party.people[0]).content
    discord.interactions.expire_tokens()
    if bar == "locked thread":
        discord.archive(thread, locked=True)
    discord.permit(thread, view_channel=bar != "hidden channel")
    await party.move()
    await until(lambda: all("⚠" in party.hand(person).content for person in party.people))
    await party.move()
    assert party.moment[1] == 1

    discord.admit_bot(thread)
    discord.archive(thread, False)
    discord.permit(thread, view_channel=True)
    await until(lambda: party.moment and party.moment[1] == 3)
    await until(lambda: all("⚠" not in party.hand(person).content for person in party.people))
    await running.close_the_books(party)


async def test_a_move_reopens_an_archived_thread_and_leaves_one_table_in_it(running):
    thread = running.discord.add_channel(parent=running.discord.add_channel())
    party = await running.seat(channel=thread)
    running.discord.archive(thread)
    await shows_a_move(party)
    await running.close_the_books(party)


async def test_a_long_429_on_a_token_is_not_slept_through(running):
    party = await running.seat()
    running.discord.faults.plan(Limited(600), "PATCH /webhooks", where=party.channel)
    await shows_a_move(party)
    await running.close_the_books(party)


async def test_dms_opened_too_fast_are_not_taken_for_closed(running):
    running.discord.faults.plan(Error.OPENING_DMS_TOO_FAST, "POST /users/@me/channels")
    await running.close_the_books(await running.seat())


@pytest.mark.parametrize("error", [Error.QUARANTINED, Error.SENDING_DISABLED])
async def test_a_refusal_that_only_the_operator_can_mend_is_logged(running, error):
    party = Party(running.discord, "zebra", 2)
    running.audit.follow(party)
    running.discord.faults.plan(error, "POST /channels", where=party.people[1].dm)
    await party.sit_down()
    await until(lambda: f"code: {error.value[1]}" in running.bots[0].log)
    await running.close_the_books(party)


async def test_commands_installed_without_the_bot_give_the_link_that_adds_it(running):
    channel = running.discord.add_channel(running.discord.add_guild(has_bot=False))
    party = Party(running.discord, "daidi", 1, channel=channel)
    refusal = (await party.command(party.people[0], "start")).whisper
    assert re.search(rf"client_id={APPLICATION_ID}\S*scope=bot", refusal.content)
    assert party.table is None


@pytest.mark.parametrize(("servers", "script"), [("en-US", "[鋤大]"), ("ja", "[ぁ-ん]")])
async def test_a_table_speaks_its_hosts_language_unless_the_server_has_one(
    running, servers, script
):
    channel = running.discord.add_channel(running.discord.add_guild(locale=servers))
    party = Party(running.discord, "daidi", 2, channel=channel)
    party.people[0].locale = "zh-TW"
    await running.deal_to(party)
    assert re.search(script, party.table.content)
    await running.close_the_books(party)


async def test_names_of_emoji_get_no_message_refused_and_avatars_are_fetched(running):
    discord, party = running.discord, Party(running.discord, "zebra", 5)
    for person in party.people:
        person.avatar = f"{person.id:032x}"
        discord.join(person, party.channel.guild, nick=person.name + "🦓" * 28)
    await running.deal_to(party)
    await until(lambda: all(p.avatar in " ".join(discord.cdn.fetched) for p in party.people))
    await running.close_the_books(party)
    assert discord.problems == []


async def test_alone_in_a_dm_one_message_is_the_whole_game(running):
    party = await running.deal_to(Solo(running.discord, "zebra", computers=2, level="easy"))
    await asyncio.wait_for(party.play_deal(), PATIENCE)
    assert list(party.channel.messages.values()) == [party.table]
    assert (await running.stored(party)).place.books is Books.OWN
    await running.close_the_books()


@pytest.mark.parametrize("game", ["daidi", "zebra"])
async def test_without_the_bot_people_play_by_buttons_and_tokens_alone(running, game):
    discord, calls = running.discord, []
    server = discord.add_guild(has_bot=False, has_commands=False)
    party = Guests(
        discord, game, 2, channel=discord.add_channel(server) if game == "zebra" else None
    )
    running.audit.follow(party)
    with pytest.raises(NotOffered):
        await party.command(party.people[1], "join")
    discord.listeners.append(calls.append)
    for _ in range(3):
        await party.move()
    # As after a quarter of an hour, but that the bot has to find out for itself.
    discord.interactions.expire_tokens()
    await asyncio.wait_for(party.play_deal(), PATIENCE)
    assert (await running.stored(party)).place.books is Books.GROUP
    assert [call for call in calls if str(party.channel.id) in call.path] == []
    assert not any(person.dm.messages for person in party.people)
    await running.close_the_books()


async def test_a_tap_on_an_outdated_hand_that_no_token_reaches_brings_a_new_one(running):
    discord, party = running.discord, Guests(running.discord, "zebra", 2)
    running.audit.follow(party)
    await party.sit_down()
    await until(lambda: all(map(party.offers, party.people)))
    first, second = party.people
    early = party.choose(first)
    assert await party.confirm(early, party.click(early))
    discord.interactions.expire_tokens()
    calls = []
    discord.listeners.append(calls.append)
    last = party.choose(second)
    assert await party.confirm(last, party.click(last))
    # The reveal is refused at the table and at the first player's hand.
    await until(lambda: sum(call.status == 401 for call in calls) >= 2)
    await asyncio.sleep(0.3)
    assert not party.offers(first)
    tap = discord.click(first, early.message, early.control.custom_id, early.value)
    await until(lambda: party.offers(first))
    assert not tap.updated
    await asyncio.wait_for(party.play_deal(), PATIENCE)


async def test_a_refused_tap_on_a_lobby_that_no_token_reaches_redraws_it(running):
    discord, party = running.discord, Guests(running.discord, "zebra", 3)
    running.audit.follow(party)
    await party.gather()
    await until(lambda: control(party.table, "join"))
    discord.interactions.expire_tokens()
    calls, guest = [], party.people[1]
    discord.listeners.append(calls.append)
    with discord.faults.lasting(Fault.ERROR_BEFORE, "POST /interactions", where=party.channel):
        discord.click(guest, party.table, control(party.table, "join").custom_id)
        await until(lambda: any(call.status in (401, 404) for call in calls))
    await asyncio.sleep(0.5)
    assert guest.name not in party.table.content
    again = await party.press(guest, "join")
    await until(lambda: guest.name in party.table.content and again.whisper)


async def test_a_rematch_without_the_bot_whose_post_was_lost_shows_at_the_next_tap(running):
    discord, party = running.discord, Guests(running.discord, "zebra", 2)
    running.audit.follow(party)
    await asyncio.wait_for(party.play_deal(), PATIENCE)
    calls = []
    discord.listeners.append(calls.append)
    with discord.faults.lasting(Fault.ERROR_BEFORE, "POST /interactions", where=party.channel):
        discord.click(party.people[0], party.table, control(party.table, "rematch").custom_id)
        # The token cannot find the message either, since it was never answered.
        await until(lambda: any(call.status == 404 for call in calls))
    await party.press(party.people[0], "rematch")
    await until(lambda: control(party.table, "join"))


async def test_strangers_are_matched_and_play_by_dm_alone(running):
    party = Strangers(running.discord, "zebra")
    running.audit.follow(party)
    await asyncio.wait_for(party.play_deal(), PATIENCE)
    assert (await running.stored(party)).place.books is Books.WORLD
    await running.close_the_books()


async def test_while_uploads_are_slow_a_click_is_acknowledged_first(running):
    party = await running.seat()
    running.discord.upload_seconds = 2.5, 2.5
    for _ in range(2):
        move = await until(lambda: party.choose())
        click = party.click(move)
        await until(lambda click=click: click.updated)
    running.discord.upload_seconds = 0, 0
    assert click.answer_kind == SILENT or not move.message.attachments
    await running.close_the_books(party)

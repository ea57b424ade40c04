"""An answer that is slow, lost or made private shows no hand, and holds up nobody else."""

import asyncio

import pytest
from discord import Permissions

from tests.patience import PATIENCE
from tests.standin.elsewhere import Guests
from tests.standin.faults import Fault, Limited, Slow
from tests.standin.interactions import THINKING
from tests.standin.people import Party
from tests.standin.process import until
from tests.standin.screens import control

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_slow_answer_to_one_player_keeps_nobody_from_seeing_their_turn(running):
    discord, party = running.discord, await running.seat()
    move = party.choose()
    [other] = [person for person in party.people if person is not move.person]
    with discord.faults.lasting(Slow(10), "POST /interactions", where=party.channel):
        slow = discord.click(move.person, party.table, control(party.table, "hand").custom_id)
        await party.confirm(move, party.click(move))
        await until(lambda: party.offers(other))
    assert not slow.answer_kind


async def limited_guests(running):
    """In a server without the bot, where the second player may not use external apps."""
    discord = running.discord
    channel = discord.add_channel(discord.add_guild(has_bot=False, has_commands=False))
    party = Guests(discord, "zebra", 2, channel=channel)
    rights = Permissions(party.people[1].permissions)
    rights.use_external_apps = False
    party.people[1].permissions, party.people[1].installed = rights.value, True
    return await running.deal_to(party)


async def test_a_reply_that_discord_makes_private_does_not_replace_the_table(running):
    party = await limited_guests(running)
    table = party.table
    assert (await party.command(party.people[1], "table")).whisper
    for person in party.people:
        move = await until(lambda person=person: party.choose(person))
        await party.confirm(move, party.click(move))
    await until(lambda: party.moment and party.moment[1] == 2)
    assert party.table is table


async def test_a_follow_up_that_discord_makes_private_does_not_become_the_table(running):
    party = await limited_guests(running)
    running.discord.interactions.expire_tokens()
    limited, calls = party.people[1], []
    running.discord.listeners.append(calls.append)
    move = party.choose(limited)
    await party.confirm(move, party.click(move))
    await until(lambda: any(c.method == "POST" and "/webhooks" in c.path for c in calls))
    move = party.choose(party.people[0])
    await party.confirm(move, party.click(move))
    await until(lambda: party.moment and party.moment[1] == 2)


async def test_a_hand_never_fills_the_public_placeholder_of_a_table_that_was_lost(running):
    discord, party = running.discord, Guests(running.discord, "daidi", 1, computers=3)
    calls = []
    discord.listeners.append(calls.append)
    # The table's upload is too slow to be the first answer, and then it cannot be edited in.
    discord.faults.plan(Slow(3), "POST /interactions", where=party.channel)
    with discord.faults.lasting(Fault.ERROR_BEFORE, "PATCH /webhooks", where=party.channel):
        start = await party.command(party.people[0], "start", computers=3)
        assert start.answer_kind == THINKING and not start.original.only_for
        await until(lambda: sum(call.method == "PATCH" for call in calls) >= 8)
        assert start.original.loading, start.original.content
    await until(lambda: party.playing)


async def test_a_table_whose_first_answer_meets_a_long_limit_is_posted_by_the_bot(running):
    discord, party = running.discord, Party(running.discord, "daidi", 2)
    discord.faults.plan(Limited(40), "POST /interactions", where=party.channel)
    discord.slash(party.people[0], party.channel, "daidi start")
    await until(lambda: party.table)
    assert len(party.channel.messages) == 1


async def test_a_hand_that_is_slow_to_come_costs_its_player_no_time(running):
    discord, party = running.discord, await running.deal_to(Guests(running.discord, "daidi", 2))
    person, before = party.choose().person, await running.stored(party)
    discord.faults.plan(Slow(9), "POST /(interactions|webhooks)", where=party.channel)
    discord.click(person, party.table, control(party.table, "hand").custom_id)
    async with asyncio.timeout(PATIENCE):
        while (table := await running.stored(party)).deadline == before.deadline:
            await party.wait()
    assert table.decision == before.decision
    assert table.deadline > before.deadline + 9


async def test_two_quick_taps_in_the_card_picker_leave_it_open(running):
    discord, party = running.discord, await running.seat()
    person = party.choose().person
    hand, calls = party.hand(person), []
    await discord.click(person, hand, control(hand, "pick").custom_id).answered()
    await until(lambda: control(hand, "cancel"))
    discord.listeners.append(calls.append)
    with discord.faults.lasting(Slow(0.5), "POST /interactions", where=person.dm):
        for tap in [discord.click(person, hand, each["custom_id"]) for each in hand.controls[:2]]:
            await tap.answered()
    # Either answer may have landed last, so the message is drawn again.
    await until(lambda: any(call.method == "PATCH" and call.status == 200 for call in calls))
    assert control(hand, "cancel")


async def test_a_click_whose_picture_has_been_replaced_meanwhile_is_still_answered(running):
    discord, party = running.discord, await running.seat("zebra")
    hand = party.hand(party.people[0])
    await party.wait(0.3)
    click = discord.click(party.people[0], hand, "t:{}:{}:redraw".format(*party.moment))
    # The click names the picture that the hand had, and a call that crossed it takes that away.
    discord.edit(hand, {"attachments": []}, {})
    await until(lambda: click.updated)

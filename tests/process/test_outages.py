"""Discord failing in each of its ways."""

import pytest

from tests.standin.audit import opened
from tests.standin.faults import Fault
from tests.standin.people import Party
from tests.standin.process import until
from tests.standin.screens import NUDGE, control


def nudges(party):
    messages = (message for person in party.people for message in person.dm.messages.values())
    return [message for message in messages if message.content.startswith(NUDGE)]


async def test_a_click_made_while_the_gateway_is_down_counts_after_the_resume(club):
    await club.open()
    party = await club.seat()
    club.discord.gateway.drop()
    move = party.choose()
    assert await party.confirm(move, party.click(move))
    assert (club.discord.gateway.identifies, club.discord.gateway.resumes) == (1, 1)
    await club.close_the_books(party)


async def test_edits_are_free_until_a_token_is_refused_and_then_go_the_ordinary_way(club):
    async def calls_to_show_a_move():
        calls.clear()
        await party.move()
        await until(lambda: control(party.table, "hand").decision > len(party.made))
        return {call.path.split("/")[1] for call in calls if str(party.table.id) in call.path}

    await club.open()
    party, calls = await club.seat(), []
    club.discord.listeners.append(calls.append)
    assert await calls_to_show_a_move() == set()
    club.discord.interactions.expire_tokens()
    assert await calls_to_show_a_move() == {"channels"}
    await club.close_the_books(party)


async def test_whichever_way_a_call_fails_each_message_comes_once(club):
    await club.open()
    parties = []
    for fault in Fault:
        for call in ("POST /interactions", "POST /channels", "PATCH /webhooks"):
            club.discord.faults.plan(fault, call)
        parties.append(party := await club.seat())
        club.discord.faults.plan(fault, "POST /interactions")
        move = party.choose()
        assert await party.confirm(move, party.click(move))
    await club.close_the_books(*parties)


async def test_a_nudge_whose_answer_is_lost_comes_once_and_is_tidied_away(club):
    await club.open()
    # At so slow a table every turn brings a nudge, by follow-up once the player has clicked.
    party = await club.seat(turn_seconds=3600)
    posted = []
    party.watch(lambda change, message: change == "post" and posted.append(message))
    await party.move()
    for fault in Fault:
        [old] = await until(lambda: party.choose() and _awaited_nudges(party))
        club.discord.faults.plan(fault, "POST /webhooks")
        posted.clear()
        await party.move()
        await until(lambda: _awaited_nudges(party) and old not in nudges(party))  # noqa: B023
        assert posted == nudges(party)
    await club.close_the_books(party)
    await until(lambda: not nudges(party))


@pytest.mark.parametrize("dms_open", [True, False])
async def test_a_nudge_posted_as_the_bot_dies_is_still_tidied_away(club, dms_open):
    def die_unanswered(change, message):
        if message.content.startswith(NUDGE) and not orphans:
            orphans.append(message)
            bot.strike()

    bot, orphans = await club.open(), []
    party = Party(club.discord, "zebra", 1, computers=1, turn_seconds=3600)
    party.people[0].dms_open = dms_open
    party.watch(die_unanswered)
    await party.command(party.people[0], "start", **party.options)
    await party.press(party.people[0], "deal")
    [orphan] = await until(lambda: orphans)
    await bot.kill()
    # As if the player had moved before the next process came to this table.
    async with opened(club.database) as database:
        await database.run(
            "UPDATE tables SET state = json_set(state, '$.decision', 9,"
            " '$.nudged', json('false'), '$.terms.turn_seconds', 300)"
        )
    await bot.start()
    await until(lambda: orphan.id not in orphan.channel.messages)


async def test_a_table_posted_as_the_bot_dies_is_found_after_its_token_has_expired(club):
    def die_unanswered(change, message):
        if message.channel is party.channel and not tables:
            bot.strike()
        if message.channel is party.channel and change == "post":
            tables.append(message)

    bot, tables = await club.open(), []
    party = Party(club.discord, "zebra", 1, computers=4)
    party.watch(die_unanswered)
    await party.command(party.people[0], "start", **party.options)
    await bot.kill()
    club.discord.interactions.expire_tokens()
    await bot.start()
    await until(lambda: party.hand(party.people[0]))
    await party.move()
    await until(lambda: "Zebra!" in party.table.content)
    assert len(tables) == 1


def _awaited_nudges(party):
    move = party.choose()
    return [nudge for nudge in nudges(party) if move and nudge.channel is move.person.dm]


async def test_closed_dms_are_tried_once(club):
    await club.open()
    party, calls = Party(club.discord, "zebra", 2), []
    party.people[1].dms_open = False
    club.discord.listeners.append(calls.append)
    for _ in range(6):
        await party.move()
    assert sum(call.status == 403 for call in calls) == 1

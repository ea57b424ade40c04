"""Panels say why, and people hear of what concerns them."""

from dataclasses import replace

import pytest

from data.games import GAMES
from engine.daidi.rules import Rules
from engine.occasion import PRACTICE
from engine.table import Phase
from tests.bot.room import buttons
from tests.bot.test_daidi_screens import TEXT_ONLY, buttons_of, dealt, hand, public, table_of


async def finished(room, people=3, **terms):
    await room.start(people, **terms)
    await room.rig(hands=["AS", "4C", "5C"][:people], leader=0)
    await room.tap(room.alice, "A♠")
    return room.table_message()


def calls(room, person):
    return [message for message in room.dms(person) if "in a rematch" in message.content]


@pytest.mark.parametrize("reader", [{}, {"preferences": TEXT_ONLY}])
def test_the_last_card_rule_says_why_it_takes_moves_away(reader):
    hands, rules = ("3D 4D 5D", "6C 9S", "KH"), Rules(last_card=True)
    following = hand(table_of(dealt(*hands, rules=rules, moves=["3D"])), 1, **reader)
    assert buttons_of(following)["Pass"].disabled and "you may not pass" in following.text
    leading = hand(table_of(dealt("3D 4D", "KH", rules=rules)), **reader)
    assert "must be your highest" in leading.text
    assert "one card left" not in hand(table_of(dealt(*hands, moves=["3D"])), 1, **reader).text


def test_practice_is_marked_from_its_first_move():
    table = table_of(dealt("3D 4D", "KH"))
    assert "Practice" in hand(replace(table, occasion=PRACTICE)).text
    assert "Practice" not in hand(table).text


def test_no_move_changes_the_ids_of_join_details_and_take_my_seat_back():
    table = table_of(dealt("3D 4D", "KH")).with_seat(1, away=True)
    table = replace(table, terms=replace(table.terms, deals=3))
    assert list(buttons_of(public(table))) == ["My hand", "Take my seat back", "Join", "Details"]
    assert public(table).rows[0][1:] == public(replace(table, decision=9)).rows[0][1:]


@pytest.mark.parametrize("game", GAMES)
async def test_a_deal_that_was_played_out_after_time_outs_says_so(room, game):
    await room.start(1, game, computers=1, turn_seconds=60)
    while await room.table():
        await room.wait(24 * 3600)
    assert "Alice ran out of time, so the deal was played out" in room.table_message().content


async def test_an_invited_lobby_counts_and_names_the_same_people(room):
    await room.say(room.alice, "daidi start", invite=room.bob, invite_2=room.carol)
    [lobby] = [message for message in room.public() if message.attachments]
    assert lobby.attachments[0].description == "1 of 4 seats taken: Alice\nHeld for: Bob, Carol"
    assert buttons(lobby)["Deal"].disabled and "It takes two" in lobby.content


async def test_a_rematch_is_told_by_dm_until_its_reader_joins(room):
    result = await finished(room, stake=7)
    await room.alice.click(result, label="Rematch")
    [call] = calls(room, room.bob)
    assert "**Alice**" in call.content and "7 chips" in call.content
    assert not calls(room, room.alice)
    await room.bob.user.click(call, label="Join")
    assert not calls(room, room.bob)
    await room.carol.user.click(calls(room, room.carol)[0], label="Join")
    assert (await room.table()).phase is Phase.PLAYING


async def test_a_rematch_that_is_ignored_is_not_told_again(room):
    result = await finished(room, 2)
    await room.alice.click(result, label="Rematch")
    assert calls(room, room.bob)
    await room.say(room.alice, "daidi leave")
    await room.alice.click(result, label="Rematch")
    assert (await room.table()).phase is Phase.LOBBY and not calls(room, room.bob)


@pytest.mark.parametrize("asks_first", [True, False])
async def test_someone_whose_seat_passed_on_has_their_total_and_the_rematch(room, asks_first):
    await room.start(3, deals=2)
    await room.rig(hands=["AS", "4C", "5C"], leader=0)
    await room.say(room.carol, "daidi leave")
    await room.tap(room.alice, "A♠")
    await room.wait(30)
    notice = next(each for each in room.dms(room.carol) if "passed on" in each.content)
    assert "Your total in this match: **-1**" in notice.content
    assert list(buttons(notice)) == ["Details"]
    await room.rig(hands=["AS", "4C", "5C"], leader=0)
    await room.tap(room.alice, "A♠")
    notice = next(each for each in room.dms(room.carol) if "passed on" in each.content)
    assert list(buttons(notice)) == ["Rematch", "Details"]
    if not asks_first:
        await room.tap(room.alice, "Rematch")
    await room.carol.user.click(notice, label="Rematch")
    table = await room.table()
    assert [seat.name for seat in table.seats] == ["Alice", "Bob", "Carol"]
    assert table.seats[2].player in table.match.present

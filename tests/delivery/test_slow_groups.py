"""A family in a group chat, with turns of a day. Only tokens reach its messages."""

from dataclasses import replace

from cogs.table.situation import DM_ALERT, HAND, PRIVATE_HAND, TABLE
from data.formats.messages import Token
from data.messages import Slot
from data.players import Preferences
from engine.table import Ending, Extension
from messaging import transitions
from messaging.message import NO_MESSAGE, Message
from messaging.plan import Call
from tests.delivery.test_plan import CHANNEL, GROUP, World

DAY = 24 * 3600


def family(**preferences):
    world = World(place=GROUP, turn_seconds=DAY)
    for key, player in world.players.items():
        world.players[key] = replace(player, preferences=Preferences(**preferences))
    token = Token("join", world.now)
    world.messages[Slot(PRIVATE_HAND, 1)] = Message(
        channel_id=CHANNEL, token=token, tokens_only=True
    )
    return world


def test_a_quiet_table_keeps_saying_whose_move_it_is_and_the_mention_stays():
    world = family(dms=False)
    [mover] = world.table.awaited
    world.settle(3600)
    assert [panel.ping for panel in world.shown_in(CHANNEL) if panel.ping] == [100 + mover]
    table = world.real[world.messages[TABLE].message_id][2]
    assert f"**P{mover}**, until <t:{round(world.table.deadline)}:f>" in table.text
    assert not world.situation().reach().unseen


def test_a_turn_that_no_token_can_announce_comes_by_dm_or_waits():
    for dms in (True, False):
        world = family(dms=dms)
        world.settle(3600)
        world.move()
        world.settle(60)
        [mover] = world.table.awaited
        assert ["your move" in panel.text for panel in world.shown_in(mover)] == [True] * dms
        assert world.situation().reach().unseen is not dms


def test_an_edit_tells_nobody_but_their_own_tap_shows_that_they_know():
    world = family(dms=False)
    for step in world.steps():
        if step.slot == TABLE:
            world.run(step)
    assert world.situation().reach().unseen
    world.messages[Slot(HAND, *world.table.awaited)] = transitions.used(NO_MESSAGE, world.now)
    assert not world.situation().reach().unseen


def test_closed_dms_are_tried_once():
    world = family()
    [opening] = [step for step in world.steps() if step.slot.kind == DM_ALERT]
    world.run(opening, 50278)
    world.settle(DAY / 2)
    assert [step for step in world.calls if step.slot.kind == DM_ALERT] == [opening]


def test_an_alert_in_the_channel_is_in_its_readers_language():
    world = family(dms=False, language="zh-TW")
    world.settle()
    [alert] = [panel for panel in world.shown_in(CHANNEL) if panel.ping]
    assert "輪到你" in alert.text


def test_rematch_outlasts_the_token_of_its_message():
    world = family(dms=False)
    world.settle()
    while world.table.ending is not Ending.FINISHED:
        world.move()
    world.settle(3600)
    result = world.real[world.messages[TABLE].message_id][2]
    assert [each.disabled for each in result.rows[0] if each.label == "Rematch"] == [False]


def test_time_given_back_posts_nothing_again_in_a_server():
    world = World(turn_seconds=DAY)
    world.settle(5 * 3600)
    table, world.calls = world.table, []
    extension = Extension(table.since, 600, world.now)
    world.table = replace(table, extension=extension, version=table.version + 1)
    world.settle()
    assert {step.call for step in world.calls} == {Call.EDIT}

"""Edits that land late, and messages that Discord will not let the bot edit."""

import pytest
from msgspec.structs import replace

from cogs.table.situation import HAND, PRIVATE_HAND, TABLE
from data.formats.messages import Token
from data.messages import Slot
from messaging import transitions
from messaging.message import Message, Route, Status, Want
from messaging.plan import Call, plan
from screens.panel import Panel
from tests.delivery.test_plan import CHANNEL, GROUP, World


def about_to_edit(slot=TABLE):
    world = World()
    world.settle()
    world.move()
    return world, next(step for step in world.steps() if step.slot == slot)


@pytest.mark.parametrize("late", [1, 8, 30, 99])
def test_an_edit_that_was_given_up_and_lands_late_is_overwritten(late):
    world, step = about_to_edit()
    before = world.messages[TABLE]
    sent = transitions.sending(before, step)
    world.messages |= transitions.failed(before, sent, step, world.now, may_land=True)
    world.move()
    world.settle(late)
    newest = world.real[before.message_id]
    world.real[before.message_id] = (*newest[:2], step.want.panel)
    assert world.real[before.message_id] != newest
    world.settle(100 - late)
    assert world.real[before.message_id] == newest
    calls = len(world.calls)
    world.settle(600)
    assert not [each for each in world.calls[calls:] if each.slot == TABLE]


def test_meanwhile_no_edit_counts_on_the_picture_that_the_message_had():
    message = Message(status=Status.SHOWN, given=Want(Panel("The table")))
    assert message.shown and not transitions.overtakable(message, 50).shown


def test_the_doubt_is_stored_for_the_next_process():
    message = transitions.overtakable(Message(status=Status.SHOWN, message_id=1), 50)
    assert Message.of(message.stored(50, 0)).rechecks == message.rechecks


@pytest.mark.parametrize("code", [30046, 50005])
def test_a_table_that_cannot_be_edited_stays_until_a_new_one_is_up(code):
    world, step = about_to_edit()
    old = world.messages[TABLE].message_id
    world.run(step, code)
    [post] = [each for each in world.steps() if each.slot == TABLE]
    assert post.call is Call.POST and old in world.real
    world.settle()
    assert old not in world.real
    assert world.shown_in(CHANNEL).count(step.want.panel) == 1


def test_a_passing_limit_on_edits_sends_no_new_dm_to_someone_who_is_not_on_turn():
    world, _ = about_to_edit()
    step = next(s for s in world.steps() if s.slot.kind == HAND and not s.want.on_turn)
    old = world.messages[step.slot].message_id
    world.run(step, 30046)
    world.settle(10)
    assert world.messages[step.slot].message_id == old
    assert world.messages[step.slot].status is Status.SHOWN


def test_a_follow_up_that_discord_hides_is_tried_once_more_without_its_picture():
    world, token = World(place=GROUP), Token("token", 10_000.0)
    world.messages[Slot(PRIVATE_HAND, 1)] = transitions.lent(Message(), token, CHANNEL)
    had_pictures = []
    while step := next((each for each in world.steps() if each.slot == TABLE), None):
        had_pictures.append(bool(step.want.panel.picture))
        before = world.messages.get(TABLE, Message())
        sent = transitions.sending(before, step)
        world.messages |= transitions.hidden(before, sent, step, world.now)
    assert had_pictures == [True, False]
    assert world.messages[TABLE].obstacle is None


def test_a_message_that_can_be_neither_edited_nor_posted_is_left_alone():
    slot, want = Slot("board"), Want(Panel("Over"))
    messages = {slot: Message(status=Status.STALE, channel_id=CHANNEL, message_id=1)}
    [step] = plan({slot: want}, messages, 0)
    messages |= transitions.refused(messages[slot], messages, step, 50005, 0)
    assert not plan({slot: want}, messages, 3600)
    [again] = plan({slot: replace(want, routes=(Route(CHANNEL),))}, messages, 3600)
    assert again.call is Call.POST

"""What a table's leader makes of another process's answers. Each has a tracker of its own."""

import pytest
from msgspec.structs import replace

from cogs.table.situation import HAND
from data.formats.messages import Token
from data.messages import Slot, TableMessages
from data.tables import Tables
from engine.lobby import Lobby
from engine.match import Match
from engine.place import Place
from engine.table import Table
from engine.terms import Terms
from messaging.message import RETIRED, Message, Status, Want
from messaging.tracker import MessageTracker
from screens.panel import Panel

SLOT = Slot(HAND, 1)
POSTED = Message(status=Status.SHOWN, channel_id=5, message_id=10, posts=1, given=Want(version=1))
ANSWERED = replace(POSTED, token=Token("token", 1000), given=Want(Panel("Your hand"), version=2))


@pytest.fixture
async def trackers(database):
    await Tables(database).insert(Table(1, Place(2, 3), Terms("daidi"), Lobby(1), Match(), 0), 0)
    leader, other = (MessageTracker(1, TableMessages(database), lambda _: None) for _ in range(2))
    await call(leader, POSTED)
    await other.load()
    return leader, other


async def call(tracker, outcome):
    with tracker.calling(SLOT):
        tracker.note({SLOT: outcome})
    await tracker.save()


async def hand_on(leader, other):
    leader.heed(other.calls)
    await leader.load()
    return leader[SLOT]


async def test_an_answer_that_came_after_the_leaders_call_stands(trackers):
    await call(trackers[1], ANSWERED)
    message = await hand_on(*trackers)
    assert (message.status, message.given.version, message.token) == (
        Status.SHOWN,
        2,
        ANSWERED.token,
    )


async def test_a_message_on_which_two_calls_crossed_is_drawn_again(trackers):
    leader, other = trackers
    with other.calling(SLOT):
        await call(leader, replace(POSTED, given=Want(version=3)))
        other.note({SLOT: ANSWERED})
    await other.save()
    assert (await hand_on(leader, other)).status is Status.STALE


async def test_so_is_one_that_the_leader_is_still_editing(trackers):
    leader, other = trackers
    with leader.calling(SLOT):
        await call(other, ANSWERED)
        await hand_on(leader, other)
        leader.note({SLOT: POSTED})
    assert leader[SLOT].status is Status.STALE


async def test_so_is_one_whose_answer_was_lost(trackers):
    leader, other = trackers
    with other.calling(SLOT):
        other.doubt(SLOT)
    assert (await hand_on(leader, other)).status is Status.STALE


@pytest.mark.parametrize(("ours", "theirs"), [(11, 12), (12, 11)])
async def test_of_two_messages_posted_at_once_the_newer_stays(trackers, ours, theirs):
    leader, other = trackers
    await call(leader, replace(POSTED, message_id=ours, posts=2))
    await call(other, replace(POSTED, message_id=theirs, posts=2))
    assert (await hand_on(leader, other)).message_id == 12
    assert leader[Slot(RETIRED, 11)].message_id == 11


@pytest.mark.parametrize("text", ["Your hand", "Another"])
async def test_an_answer_is_recognised_only_if_it_is_the_same_panel(trackers, database, text):
    leader, other = trackers
    await call(other, ANSWERED)
    await hand_on(leader, other)
    leader.planned({SLOT: Want(Panel(text), version=2)})
    assert leader[SLOT].shown == (Panel(text) if database.shared and text == "Your hand" else None)
    if leader[SLOT].shown:
        assert leader[SLOT].delivered_at == (await TableMessages(database).load(1))[SLOT].saved_at

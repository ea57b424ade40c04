"""A clock runs only while its player can play. Turns here last 60 seconds."""

from dataclasses import replace
from itertools import count

import pytest

from data.uptime import last_ran, note_running
from engine.lobby import Lobby
from engine.match import Match
from engine.place import Place
from engine.table import Ending, Extension, Table
from engine.terms import Terms
from service.outages import ENOUGH_SECONDS, PATIENCE_SECONDS, Reach
from service.watch import NOTE_SECONDS

DAY = 24 * 3600


async def gets_a_whole_turn_from_now(service):
    await service.clock.advance(59)
    assert await service.timeouts() == 0
    await service.clock.advance(2)
    assert await service.timeouts() > 0


async def test_nobody_times_out_while_the_gateway_is_down(service):
    await service.deal()
    await service.clock.advance(50)
    service.outages.begin("gateway")
    await service.clock.advance(1000)
    service.outages.end("gateway")
    await gets_a_whole_turn_from_now(service)


async def test_a_blink_of_the_gateway_changes_nothing(service):
    await service.deal()
    await service.clock.advance(30)
    service.outages.begin("gateway")
    await service.clock.advance(1)
    service.outages.end("gateway")
    await service.clock.advance(30)
    assert await service.timeouts() == 1


@pytest.mark.parametrize("late", [5, 40, 1000])
async def test_a_turn_starts_when_it_is_shown(service, late):
    await service.deal()
    service.outages.report(service.id, Reach(unseen=True))
    await service.clock.advance(late)
    service.outages.report(service.id, Reach())
    await gets_a_whole_turn_from_now(service)


async def test_one_player_whom_nothing_reaches_holds_the_table_only_so_long(service):
    await service.deal()
    service.outages.report(service.id, Reach(unseen=True))
    await service.clock.advance(50)
    service.outages.report(service.id, Reach(unseen=True, reached_at=service.clock.now()))
    await service.clock.advance(PATIENCE_SECONDS - 50)
    await gets_a_whole_turn_from_now(service)


async def test_a_table_that_nothing_reaches_for_a_week_is_played_out(service):
    await service.deal(turn_seconds=24 * 3600)
    service.outages.report(service.id, Reach(unseen=True))
    await service.clock.advance(7 * 24 * 3600 + 19 * 3600)
    assert [event.table.ending for event in service.events if event.table][-1] is Ending.FINISHED
    assert await service.database.value("SELECT COUNT(*) FROM deals") == 1


async def test_unanswered_taps_earn_fresh_time_but_not_for_ever(service):
    await service.deal()
    # The last of these comes 125 seconds after the first, so the turn runs from the one before.
    for _ in range(6):
        await service.clock.advance(25)
        service.outages.excuse(await service.table())
    await service.clock.advance(34)
    assert await service.timeouts() == 0
    await service.clock.advance(2)
    assert await service.timeouts() == 1


async def test_a_suspended_process_costs_no_time_out(service):
    await service.deal()
    await service.clock.advance(10)
    service.clock.elapsed += 300
    await gets_a_whole_turn_from_now(service)


@pytest.mark.parametrize("game", ["daidi", "zebra"])
async def test_whenever_the_process_is_suspended_it_costs_no_time_out(service, game):
    """After each reading of the clock in turn, from a move until the next player's warning."""
    clock = service.clock
    for moment in count():
        await service.deal(game)
        readings = count()

        def suspend(readings=readings, moment=moment):
            clock.elapsed += 300 * (next(readings) == moment)

        clock.on_reading = suspend
        await service.move((await service.table()).waiting[0])
        await clock.advance(50)
        clock.on_reading = lambda: None
        await clock.advance(1)
        assert await service.timeouts() == 0, moment
        await service.tables.clear_away(service.id)
        if next(readings) <= moment:
            break
    assert moment > 5


async def test_a_wall_clock_stepped_forward_cuts_no_turn_short(service):
    await service.deal("zebra")
    service.clock.offset += 30
    await service.move(0)
    await gets_a_whole_turn_from_now(service)


async def test_a_wall_clock_stepped_back_stalls_no_computer(service):
    await service.deal("zebra", 1, ["easy"])
    await service.clock.settle()
    service.clock.offset -= 30
    await service.clock.advance(3.1)
    assert (await service.table()).waiting == (0,)


async def gateway_lost(service, seconds):
    service.outages.begin("gateway")
    await service.clock.advance(seconds)
    service.outages.end("gateway")


async def test_short_outages_do_not_keep_a_long_turn_from_ever_ending(service):
    await service.deal(turn_seconds=24 * 3600)
    for _ in range(5):
        await gateway_lost(service, 10)
        await service.clock.advance(5 * 3600)
    assert await service.timeouts() == 1


@pytest.mark.parametrize("lost", [300, 3600])
@pytest.mark.parametrize(("left", "then_left"), [(60, ENOUGH_SECONDS), (5000, 5000)])
async def test_an_outage_gives_back_what_it_took_and_enough_to_move(service, lost, left, then_left):
    await service.deal(turn_seconds=DAY)
    await service.clock.advance(DAY - left)
    await gateway_lost(service, lost)
    await service.clock.advance(then_left - 60)
    await gets_a_whole_turn_from_now(service)


async def run_from_now(service):
    await service.room.uptime.start()
    await service.room.leads.start(service.room.timers.resume)


async def restarted(old, down_for, *, crash=False):
    ran_at = await last_ran(old.database)
    await old.room.timers.stop()
    await old.room.queues.stop()
    if crash:
        await note_running(old.database, ran_at)
    await old.clock.advance(down_for)
    # In place, so that the fixture stops the new room.
    old.__init__(old.database, old.clock)
    await run_from_now(old)
    await old.clock.advance(1)


@pytest.mark.parametrize("crash", [False, True])
async def test_four_restarts_add_only_their_own_time_to_a_days_turn(service, crash):
    await run_from_now(service)
    await service.deal(turn_seconds=DAY)
    deadline = (await service.table()).deadline
    for _ in range(4):
        await service.clock.advance(3600)
        await restarted(service, 600, crash=crash)
    added = (await service.table()).deadline - deadline
    assert 4 * 600 <= added <= 4 * (602 + NOTE_SECONDS * crash)


async def test_a_restart_does_not_renew_a_lobby_or_take_back_a_warning(service):
    await run_from_now(service)
    now = service.clock.now()
    await service.tables.open(Table(1, Place(2, 9), Terms("daidi"), Lobby(1), Match(), now - 500))
    await service.deal(turn_seconds=3600)
    await restarted(service, 30)
    assert (await service.tables.get(1)).deadline == pytest.approx(now + 130, abs=1)

    await service.clock.advance(3000)
    await restarted(service, 30)
    assert (await service.table()).nudged


async def test_nobody_is_timed_out_while_the_line_is_silent(service):
    await service.deal()
    service.line_works = False
    await service.clock.advance(600)
    service.line_works = True
    await service.clock.advance(59)
    assert await service.timeouts() == 0
    await service.clock.advance(8)
    assert await service.timeouts() == 1


async def test_a_slow_turn_waits_a_week_for_one_player_who_could_not_be_told(service):
    await service.deal(turn_seconds=3600)
    service.outages.report(service.id, Reach(unseen=True, reached_at=service.clock.now() + 5))
    await service.clock.advance(3 * 3600)
    assert await service.timeouts() == 0

    def nearly_a_week_on(table, now):
        extension = Extension(table.since - 7 * DAY, 7 * DAY - 600, now)
        return replace(table, since=extension.since, extension=extension)

    await service.tables.change(service.id, nearly_a_week_on)
    await service.clock.advance(2 * 3600)
    assert await service.timeouts() > 0


def test_a_lobby_and_a_rematch_last_at_least_one_turn():
    for turn, wait in ((60, 600), (DAY, DAY)):
        lobby = Table(1, Place(2, 3), Terms("daidi", turn_seconds=turn), Lobby(1), Match(), 0)
        assert lobby.deadline == lobby.ended(Ending.FINISHED, 0).deadline == wait
        assert lobby.ended(Ending.STOPPED, 0).deadline == 600

"""A clock runs only while its player can play. Turns here last 60 seconds."""

from itertools import count

import pytest

from engine.table import Ending
from service.outages import PATIENCE_SECONDS, Reach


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


@pytest.mark.parametrize(("lost", "left"), [(300, 600), (3600, 24 * 3600)])
async def test_an_outage_at_the_end_of_a_long_turn_leaves_time_to_move(service, lost, left):
    await service.deal(turn_seconds=24 * 3600)
    await service.clock.advance(24 * 3600 - 60)
    await gateway_lost(service, lost)
    await service.clock.advance(left - 60)
    await gets_a_whole_turn_from_now(service)

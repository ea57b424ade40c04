"""Whole matches through the service, with no bot and no sleeping."""

import pytest

from data.daidi_expert import load_expert
from data.daidi_master import load_master
from data.games import DAIDI, GAMES, ZEBRA
from data.scores.audit import audit
from engine.daidi.game import DaiDi
from engine.table import Ending, Phase
from engine.zebra.game import Zebra
from service.tables import News


def with_a_broken_expert(game, folder):
    if game == "daidi":
        return DaiDi(DAIDI.presets, lambda: load_expert(folder / "missing.npz"), load_master)
    return Zebra(ZEBRA.decks, expert=None, master=None)


@pytest.mark.parametrize("game", ["daidi", "zebra"])
async def test_a_timed_match_with_time_outs_and_a_crashing_computer(
    service, game, monkeypatch, tmp_path, caplog
):
    monkeypatch.setitem(GAMES, game, with_a_broken_expert(game, tmp_path))
    await service.deal(game, 2, ["expert"], deals=2, turn_seconds=30, rules={"hand_size": 13})
    timed_out = 0
    while (table := await service.table()).phase is not Phase.OVER:
        # The second player lets every other turn run out, and so never loses the seat.
        prompt = [seat for seat in table.waiting if seat == 0 or table.seats[seat].timeouts]
        if prompt:
            await service.move(prompt[0])
        else:
            await service.clock.advance(5)
            timed_out += (await service.table()).seats[1].timeouts > table.seats[1].timeouts
    assert (table.ending, len(table.match.scores), table.seats[1].away) == (
        Ending.FINISHED,
        2,
        False,
    )
    assert timed_out >= 6 and table.seats[1].unchosen and not table.seats[0].unchosen
    assert "The expert computer failed" in caplog.text
    found = await audit(service.database)
    assert (found.deals, found.faults, found.miscounts) == (2, [], [])

    await service.clock.advance(11 * 60 + 1)
    saved = [event.table.version for event in service.events if event.news is News.SAVED]
    assert saved == list(range(len(saved)))
    assert service.events[-1].news is News.REMOVED
    assert await service.table() is None


async def test_a_listener_that_fails_loses_no_move(service, caplog):
    await service.deal()
    service.tables.listen(lambda event: 1 / 0)
    await service.move((await service.table()).waiting[0])
    assert (await service.table()).deal.decision == 1
    assert "A listener failed" in caplog.text


async def test_a_solo_game_has_no_clock_and_waits_a_week(service):
    await service.deal("zebra", 1, ["easy"], solo_clock=False)
    await service.clock.advance(7 * 24 * 3600 - 5)
    table = await service.table()
    assert (table.deal.decision, table.nudged, table.waiting) == (0, False, (0,))
    await service.clock.advance(10)
    assert (await service.table()).ending is Ending.FINISHED

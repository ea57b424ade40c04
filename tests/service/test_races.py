"""Two things at once: the older must never undo the newer."""

from dataclasses import replace

from data.tables import Save
from engine import turns
from tests.service.conftest import PAUSE


def meanwhile(monkeypatch, owner, method, happening):
    """Between the end of the next call of this method and its caller's hearing of it."""
    real = getattr(owner, method)

    async def overtaken(*arguments):
        monkeypatch.setattr(owner, method, real)
        result = await real(*arguments)
        await happening()
        return result

    monkeypatch.setattr(owner, method, overtaken)


async def test_a_save_over_a_newer_version_is_refused(service):
    await service.deal()
    store, old = service.tables.store, await service.table()
    await service.move(old.waiting[0])
    newer = await service.table()

    assert not await store.save([Save(old, replace(old, version=old.version + 1, nudged=True), 0)])
    stored = await store.load(old.id)
    assert (stored.version, stored.decision) == (newer.version, newer.decision)


async def test_a_read_that_a_save_overtakes_does_not_bring_the_older_table_back(
    service, monkeypatch
):
    await service.deal()
    old = await service.table()
    service.tables.put_away(old.id)
    meanwhile(monkeypatch, service.tables.store, "load", lambda: service.move(old.waiting[0]))

    overtaken, later = await service.table(), await service.table()
    assert overtaken.decision == later.decision == old.decision + 1


async def test_a_computers_move_for_an_old_decision_is_dropped(service, monkeypatch, caplog):
    def go_round(table, now):
        """As another process might, until it is the computer's turn again."""
        for seat in (1, 0):
            table = turns.apply(table, seat, table.deal.legal(seat)[0], now)
        return table

    await service.deal(people=1, computers=["easy"])
    if 0 in (await service.table()).waiting:
        await service.move(0)
    seen = await service.table()
    change = service.tables.change
    meanwhile(monkeypatch, service.room.computers, "moves", lambda: change(seen.id, go_round))

    await service.clock.advance(PAUSE + 0.1)
    table = await service.table()
    assert (table.decision, table.waiting) == (seen.decision + 2, seen.waiting)
    assert not caplog.records

"""A table that has closed, as far as its deals in the books can tell."""

from __future__ import annotations

from collections import deque
from dataclasses import replace

from data.database import Queries
from data.games import GAMES
from data.scores.deals import named
from data.scores.rows import deals_where
from engine.lobby import Lobby
from engine.match import Former, Match
from engine.place import Place
from engine.seal import seal
from engine.seat import Seat
from engine.table import Dealt, Ending, Phase, Table
from engine.terms import Terms


async def closed_table(db: Queries, table_id: int, chip_name: str = "") -> Table | None:
    """Enough to show its details and its score sheet. None if none of its deals was booked."""
    if not (deals := await deals_where(db, "table_id = $1 ORDER BY number", table_id)):
        return None
    last = deals[-1].result
    assert last.record and last.origin

    holders: dict[int, Seat] = {}
    former = []
    for played, booked in enumerate(deals):
        for number, seat in enumerate((await named(db, booked.result)).seats):
            before = holders.get(number)
            if before and before.player == seat.player:
                continue
            if before:
                former.append(Former(number, before, played))
            holders[number] = replace(seat, joined=played, away=False)

    [deal] = deque(GAMES[last.game].replay(last.record), maxlen=1)
    stake = last.record.get("stake", 1)
    return Table(
        table_id,
        Place(0, last.origin.channel_id, chip_name=chip_name, books=last.books),
        Terms(last.game, last.record["rules"], stake, deals=len(deals)),
        Lobby(0),
        Match(
            seats=tuple(holders.values()),
            number=len(deals),
            scores=tuple(booked.result.outcome.scores for booked in deals),
            voided=tuple(n for n, booked in enumerate(deals, 1) if booked.voided_at is not None),
            former=tuple(former),
        ),
        since=last.finished_at,
        dealt=Dealt(deal, seal=seal(deal, last.record["salt"])),
        phase=Phase.OVER,
        ending=Ending.FINISHED,
        lapsed=True,
    )

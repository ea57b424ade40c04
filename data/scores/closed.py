"""A table that has closed, as far as its deals in the books can tell."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from typing import Any, NamedTuple

from data.database import Queries
from data.games import GAMES
from data.scores.deals import finished_deal, named
from data.scores.rows import deals_where
from engine.game import Outcome
from engine.match import Former, Match
from engine.phrase import Refusal
from engine.seal import seal
from engine.seat import Seat
from engine.terms import Terms


class ClosedMatch(NamedTuple):
    """The `seal` is that of its last deal, and the `view` is what everyone saw as that ended."""

    table_id: int
    terms: Terms
    match: Match
    seal: str
    view: Any


async def closed_match(db: Queries, table_id: int) -> ClosedMatch:
    """Raises Refusal if none of the table's deals was booked."""
    if not (deals := await deals_where(db, "table_id = $1 ORDER BY number", table_id)):
        raise Refusal("table-gone")
    last = deals[-1].result
    assert last.record is not None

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
    return ClosedMatch(
        table_id,
        Terms(last.game, last.record["rules"], stake, deals=len(deals)),
        Match(
            seats=tuple(holders.values()),
            number=len(deals),
            scores=tuple(booked.result.outcome.scores for booked in deals),
            voided=tuple(n for n, booked in enumerate(deals, 1) if booked.voided_at is not None),
            former=tuple(former),
        ),
        seal(deal, last.record["salt"]),
        deal.view(None),
    )


async def ending_of(db: Queries, table_id: int, number: int) -> tuple[Any, Outcome] | None:
    """What everyone saw as that deal of a table ended, if it was booked."""
    result = await finished_deal(db, table_id, number)
    if result is None or result.record is None:
        return None
    *_, deal = GAMES[result.game].replay(result.record)
    return deal.view(None), result.outcome

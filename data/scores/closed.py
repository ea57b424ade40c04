"""A table that has closed, as far as its deals in the books can tell."""

from __future__ import annotations

from collections import deque
from dataclasses import replace

from data.database import Queries
from data.games import GAMES
from data.scores.booked import COLUMNS, BookedDeal
from data.scores.deals import finished_deal, seat_of
from data.scores.names import names_of
from engine.lobby import Lobby
from engine.match import Former, Match
from engine.place import Place
from engine.seal import seal
from engine.seat import Seat
from engine.table import Dealt, Ending, Phase, Table
from engine.terms import Terms


async def closed_table(db: Queries, table_id: int, chip_name: str = "") -> Table | None:
    """Enough to show its details and its score sheet. None if none of its deals was booked."""
    query = f"SELECT {COLUMNS} FROM deals WHERE table_id = $1 ORDER BY number"
    deals = [BookedDeal.from_row(row) for row in await db.all(query, table_id)]
    if not deals or (last := await finished_deal(db, table_id, len(deals))) is None:
        return None
    people = {player for deal in deals for player in deal.people.values()}
    names = await names_of(db, people, last.guild_id)

    holders: dict[int, Seat] = {}
    former = []
    for played, booked in enumerate(deals):
        for number, sitter in enumerate(booked.sitters):
            seat, before = seat_of(sitter, names), holders.get(number)
            if before and before.player == seat.player:
                continue
            if before:
                former.append(Former(number, before, played))
            holders[number] = replace(seat, joined=played, away=False)

    [deal] = deque(GAMES[last.game].replay(last.record), maxlen=1)
    stake = last.record.get("stake", 1)
    return Table(
        table_id,
        Place(0, last.channel_id, chip_name=chip_name, books=last.books),
        Terms(last.game, last.record["rules"], stake, deals=len(deals)),
        Lobby(0),
        Match(
            seats=tuple(holders.values()),
            number=len(deals),
            scores=tuple(booked.outcome.scores for booked in deals),
            voided=tuple(n for n, booked in enumerate(deals, 1) if booked.voided_at is not None),
            former=tuple(former),
        ),
        since=last.finished_at,
        dealt=Dealt(deal, seal=seal(deal, last.record["salt"])),
        phase=Phase.OVER,
        ending=Ending.FINISHED,
        lapsed=True,
    )

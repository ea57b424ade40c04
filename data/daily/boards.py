"""A server's board for one day, with the names that it shows."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from data.daily.deals import challenge_of
from data.daily.tries import Placing, board
from data.database import Queries
from data.scores.names import names_of

_SHOWN = 15


class Board(NamedTuple):
    """Of all the `people` on it, the leaders are `shown`, and its `reader` wherever they stand."""

    day: date
    reader: int | None = None
    people: int = 0
    par: int = 0
    shown: tuple[tuple[Placing, str], ...] = ()


async def read_board(db: Queries, guild_id: int, day: date, reader: int | None = None) -> Board:
    placings = await board(db, guild_id, day)
    if not placings or (challenge := await challenge_of(db, day)) is None:
        return Board(day)
    shown = [each for n, each in enumerate(placings) if n < _SHOWN or each.player == reader]
    names = await names_of(db, (each.player for each in shown), guild_id)
    named = tuple((each, names[each.player]) for each in shown)
    return Board(day, reader, len(placings), challenge.par, named)

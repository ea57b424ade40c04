"""Try again from here: a moment of a finished deal, played on against the computers."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

from cogs.request import Request
from cogs.table.admission import Admission
from cogs.table.opening import Opening
from cogs.table.places import private_place
from data.games import DAIDI
from engine import turns
from engine.game import Level
from engine.lobby import Lobby
from engine.match import Match
from engine.occasion import PRACTICE
from engine.phrase import Refusal
from engine.place import Books
from engine.result import Result
from engine.seat import Seat
from engine.table import Ending, Phase, Table
from engine.terms import Terms
from messaging import clock
from service.tables import TableService


class Retries:
    """Each is a private table against computers, in no books. A person has one at a time."""

    def __init__(self, tables: TableService, admission: Admission, opening: Opening) -> None:
        self._tables, self._admission, self._opening = tables, admission, opening

    async def open(self, request: Request, deal: Result, seat: int, decision: int) -> None:
        assert deal.record is not None
        moment = next(islice(DAIDI.replay(deal.record), decision, None), None)
        if moment is None or moment.waiting != (seat,):
            raise Refusal("stale")
        place, terms = private_place(request, Books.NONE), terms_of(deal)
        # Nothing is paid, so a limit on stakes that the server has set since is no bar.
        await self._admission.check_terms(place, replace(terms, stake=1))
        earlier = [t for t in await self._tables.of_player(request.player_id) if _is_retry(t)]
        for table in earlier:
            await self._tables.change(table.id, _closed)

        table_id, now = self._tables.new_id(), clock.now()
        person = await self._admission.admit(request, place, table_id)
        assert person.player is not None
        seats = tuple(
            person if number == seat else Seat(level=other.level or Level.EXPERT)
            for number, other in enumerate(deal.seats)
        )
        table = Table(
            table_id, place, terms, Lobby(person.player), Match(seats), now, occasion=PRACTICE
        )
        await self._opening.open(request, turns.lay_out(table, moment, deal.record["salt"], now))


def terms_of(deal: Result) -> Terms:
    assert deal.record is not None
    return Terms(DAIDI.name, deal.record["rules"], deal.record["stake"], solo_clock=False)


def _is_retry(table: Table) -> bool:
    return table.occasion == PRACTICE and table.phase is Phase.PLAYING


def _closed(table: Table, now: float) -> Table:
    return table.ended(Ending.STOPPED, now) if _is_retry(table) else table

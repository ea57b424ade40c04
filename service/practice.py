"""Try again from here: a moment of a finished deal, played on against the computers."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

from data.games import GAMES
from engine import turns
from engine.game import Level
from engine.lobby import Lobby
from engine.match import Match
from engine.occasion import PRACTICE
from engine.phrase import Refusal
from engine.place import Place
from engine.result import Result
from engine.seat import Seat
from engine.table import Ending, Table
from engine.terms import Terms
from service.admission import Admission, Person
from service.clock import Clock
from service.tables import TableService


class Practice:
    """Each is a private table in no books. A person has one at a time."""

    def __init__(self, tables: TableService, admission: Admission, clock: Clock) -> None:
        self._tables, self._admission, self._clock = tables, admission, clock

    async def new_table(
        self, person: Person, place: Place, result: Result, seat: int, decision: int
    ) -> Table:
        """A table to open, where `seat` is to make that `decision` again."""
        record, player = result.record, result.people[seat]
        assert record is not None
        moment = next(islice(GAMES[result.game].replay(record), decision, None), None)
        if moment is None or seat not in moment.waiting:
            raise Refusal("stale")
        terms = Terms(result.game, record["rules"], record.get("stake", 1), solo_clock=False)
        # Nothing is paid, so a limit on stakes that the server has set since is no bar.
        await self._admission.check_terms(place, replace(terms, stake=1))
        for table in await self._tables.of_player(player):
            if table.occasion == PRACTICE:
                await self._tables.end(table.id, Ending.STOPPED)
        own = await self._admission.admit(person, place, PRACTICE)
        seats = tuple(
            replace(own, colour=other.colour)
            if number == seat
            else Seat(level=other.level or Level.EXPERT, colour=other.colour)
            for number, other in enumerate(result.seats)
        )
        table_id, now = self._tables.new_id(), self._clock.now()
        table = Table(table_id, place, terms, Lobby(player), Match(seats), now, occasion=PRACTICE)
        return turns.lay_out(table, moment, record["salt"], now)

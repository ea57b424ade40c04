"""A league: a night each week, and the table that their places make."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

from engine.night.standings import Standing

MIN_WEEKS, USUAL_WEEKS, MAX_WEEKS = 2, 6, 52
POINTS = (10, 7, 5, 4, 3, 2)
FINALISTS = 4


@dataclass(frozen=True, slots=True)
class League:
    """As it stands at its night of this `week`. Each night hands it on to the next.

    Everyone's best nights are `counted`. A week that is `skipped` puts all the rest back by one.
    A league that was `given_up` has no champion.
    """

    id: int
    first_at: float
    zone: str
    weeks: int
    counted: int
    week: int = 1
    skipped: int = 0
    has_final: bool = True
    in_person: bool = False
    given_up: bool = False

    @classmethod
    def of(cls, league_id: int, first_at: float, zone: str, weeks: int, in_person: bool) -> Self:
        return cls(league_id, first_at, zone, weeks, -(-2 * weeks // 3), in_person=in_person)

    @property
    def is_final(self) -> bool:
        return self.week > self.weeks

    @property
    def goes_on(self) -> bool:
        """Whether another night follows this one."""
        return not self.given_up and self.week < self.weeks + self.has_final

    @property
    def due_at(self) -> float:
        """This night's usual time, wherever it may have been moved."""
        return weeks_later(self.first_at, self.zone, self.week - 1 + self.skipped)

    def after(self, moment: float) -> Self:
        """With as many weeks skipped as put this night after that moment."""
        league = self
        while league.due_at <= moment:
            league = replace(league, skipped=league.skipped + 1)
        return league


def weeks_later(at: float, zone: str, weeks: int) -> float:
    """The same time on the zone's clocks, whatever summer time has done meanwhile.

    A time that the clocks skip is as much later as they jump, and one that they repeat is the
    first. So count every week from the first night, and not from the week before.
    """
    local = datetime.fromtimestamp(at, ZoneInfo(zone))
    return (local + timedelta(weeks=weeks)).timestamp() if weeks else at


class Line(NamedTuple):
    """One person's season. `by_week` has their points, of which the `dropped` do not count."""

    place: int
    player: int
    points: int
    nights_won: int
    score: int
    by_week: dict[int, int]
    dropped: frozenset[int]

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.points, self.nights_won, self.score


def points_for(place: int) -> int:
    return POINTS[place - 1] if place <= len(POINTS) else 1


def league_table(weeks: Sequence[Sequence[Standing]], counted: int) -> list[Line]:
    """From each week's standings, the first week first. People who are level share a place."""
    played: dict[int, dict[int, Standing]] = defaultdict(dict)
    for week, standings in enumerate(weeks, 1):
        for row in standings:
            played[row.total.player][week] = row
    lines = (_line(player, played[player], counted) for player in sorted(played))
    table: list[Line] = []
    for number, line in enumerate(sorted(lines, key=lambda it: it.merit, reverse=True), 1):
        level = table and table[-1].merit == line.merit
        table.append(line._replace(place=table[-1].place if level else number))
    return table


def _line(player: int, rows: dict[int, Standing], counted: int) -> Line:
    by_week = {week: points_for(row.place) for week, row in rows.items()}
    best = sorted(by_week, key=by_week.__getitem__, reverse=True)
    return Line(
        place=0,
        player=player,
        points=sum(by_week[week] for week in best[:counted]),
        nights_won=sum(row.has_title for row in rows.values()),
        score=sum(row.total.score for row in rows.values()),
        by_week=by_week,
        dropped=frozenset(best[counted:]),
    )

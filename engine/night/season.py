"""A league's nights taken together: the one that follows, the final, and the champion."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine.night.league import FINALISTS, League, Line, league_table
from engine.night.night import (
    MIN_PEOPLE,
    REMINDER_SECONDS,
    Close,
    Entrant,
    Night,
    Played,
    Stage,
    Tidings,
)

# The finalists and as many reserves, so that every seat has someone next in line.
_CALLED_TO_FINAL = 2 * FINALISTS


@dataclass(frozen=True)
class Season:
    """A league's nights so far, the first first."""

    nights: Sequence[Played]

    @property
    def latest(self) -> Night:
        return self.nights[-1].night

    @property
    def league(self) -> League:
        assert self.latest.league is not None
        return self.latest.league

    @property
    def is_over(self) -> bool:
        return self.latest.stage is Stage.OVER

    @cached_property
    def weeks(self) -> dict[int, Played]:
        """Those that are over, and so are in the table."""
        return {
            night.league.week: Played(night, standings)
            for night, standings in self.nights
            if night.league and night.stage is Stage.OVER and not night.is_final
        }

    @cached_property
    def table(self) -> list[Line]:
        weeks = (self.weeks.get(week) for week in range(1, self.league.weeks + 1))
        return league_table([each.standings if each else () for each in weeks], self.league.counted)

    @cached_property
    def people(self) -> dict[int, Entrant]:
        """As each last signed up."""
        return {each.player: each for night, _ in self.nights for each in night.entrants}

    @property
    def champions(self) -> list[int]:
        """The table parts those who share the final, and stands in for one that is not held.

        A final that was called off has no champion, or the table's leader could call it off.
        """
        final, standings = self.nights[-1]
        if not self.is_over or self.league.given_up or final.close is Close.GONE:
            return []
        lines = self.table
        if final.is_final and (final.round or final.close is Close.STOPPED):
            winners = {row.total.player for row in standings if row.has_title}
            lines = [line for line in lines if line.player in winners]
        return [line.player for line in lines if line.place == lines[0].place]

    def line_for_final(self, barred: Collection[int]) -> list[Entrant]:
        """Those who could play in it, the best first."""
        final, people = self.latest, (self.people.get(line.player) for line in self.table)
        return [
            Entrant(
                each.player,
                "" if each.guest else each.name,
                each.avatar,
                guest=each.guest,
                seen_at=0,
            )
            for each in people
            if each and each.name and (final.in_person or not each.guest)
            if each.player not in barred and each.player not in final.removed
        ]


def next_night(night: Night) -> Night | None:
    """The sign-up that follows a league's night that has just ended."""
    if not (night.league and night.league.goes_on) or night.close is Close.GONE:
        return None
    league = replace(night.league, week=night.league.week + 1)
    league = league.after(night.since + REMINDER_SECONDS)
    return Night(
        night.id + 1,
        night.place,
        night.terms,
        night.organiser,
        night.rounds,
        night.since,
        fill=night.fill and not league.is_final,
        starts_at=league.due_at,
        in_threads=night.in_threads,
        in_person=league.in_person,
        calls_role=not (night.closed or league.is_final),
        closed=night.closed or league.is_final,
        invited=night.invited if night.closed and not league.is_final else (),
        league=league,
    )


def awaits_finalists(night: Night) -> bool:
    """Until the reminder, a void in any week can change who is in the final."""
    return night.is_final and night.stage is Stage.SIGN_UP and night.roll_at is None


def seed_final(night: Night, line: Sequence[Entrant], now: float) -> Night:
    """Sign up the first in `line`. Anyone further down it may sign up as a reserve."""
    if not awaits_finalists(night):
        return night
    if len(line) < MIN_PEOPLE:
        return night.ended(Close.TOO_FEW, now)
    order = tuple(each.player for each in line)
    if order == night.invited:
        return night
    # Someone who was called before, and has dropped out, is not signed up again.
    called = set(order[:_CALLED_TO_FINAL]) - set(night.invited[:_CALLED_TO_FINAL])
    kept = (night.entrant(e.player) or (e if e.player in called else None) for e in line)
    seeded = replace(night, entrants=tuple(filter(None, kept)), invited=order)
    newcomers = [player for player in seeded.finalists if player not in night.finalists]
    return seeded.telling(Tidings.FINALISTS, now, to=newcomers) if newcomers else seeded

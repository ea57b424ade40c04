"""Ratings on Elo's scale: 400 points ahead means finishing ahead ten times in eleven."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from engine.game import Level, Outcome

# Whole thousandths of a point add up exactly, so a void can take back just what a deal gave.
POINT = 1000

_MODEL = BradleyTerryFull(mu=1000, sigma=100, beta=120, tau=2, limit_sigma=True)
# About ten deals against three others bring the doubt down to this.
_PROVISIONAL_ABOVE = 75 * POINT
_COMPUTER_DOUBT = 20 * POINT
# Lucky cards beat anyone now and then. Were only the gains small, a few practice deals
# against easy computers would wreck a rating, so losses to them count as little.
_EASY_WEIGHT = 0.025


class Rating(NamedTuple):
    """Openskill's mu and sigma, or a change in them."""

    skill: int
    doubt: int

    @property
    def points(self) -> int:
        # Not openskill's ordinal, which climbs with mere play, against anyone at all.
        return (self.skill + POINT // 2) // POINT

    @property
    def provisional(self) -> bool:
        return self.doubt > _PROVISIONAL_ABOVE

    def plus(self, change: Rating) -> Rating:
        return Rating(self.skill + change.skill, self.doubt + change.doubt)


NEWCOMER = Rating(round(_MODEL.mu * POINT), round(_MODEL.sigma * POINT))
UNCHANGED = Rating(0, 0)


def rate(
    seats: Sequence[Rating | Level], outcome: Outcome, fixed: Mapping[Level, int]
) -> list[Rating]:
    """How a deal changes each seat's rating. A computer's stays at its level's `fixed` points."""
    before = [
        Rating(fixed[seat] * POINT, _COMPUTER_DOUBT) if isinstance(seat, Level) else seat
        for seat in seats
    ]
    finishes = [(seat in outcome.winners, score) for seat, score in enumerate(outcome.scores)]
    after = _MODEL.rate(
        [[_MODEL.rating(skill / POINT, doubt / POINT)] for skill, doubt in before],
        ranks=[sum(other > finish for other in finishes) for finish in finishes],
    )
    weights = [_EASY_WEIGHT if seat is Level.EASY else 1.0 for seat in seats]
    changes = []
    for index, (old, (new,)) in enumerate(zip(before, after, strict=True)):
        weight = fmean(weights[:index] + weights[index + 1 :])
        change = Rating(
            round((new.mu * POINT - old.skill) * weight),
            round((new.sigma * POINT - old.doubt) * weight),
        )
        changes.append(UNCHANGED if isinstance(seats[index], Level) else change)
    return changes

"""Choosing a deal in which skill shows, and setting its par."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from engine.daidi.deal import Deal
from engine.daidi.game import DaiDi
from engine.game import Level
from engine.seat import Seat
from engine.terms import Terms
from engine.turns import steady_rng

SEATS = 4
RIVAL = Level.EXPERT
TERMS = Terms(DaiDi.name, level=RIVAL, hints=False, solo_clock=False, steady=True)

_CASUAL = (Level.EASY, Level.NORMAL)


class Effort(NamedTuple):
    """So many deals are tried by the quick players, and at most so many by the master."""

    shuffles: int = 12
    finalists: int = 3


class Challenge(NamedTuple):
    """A deal and a seat in it. The `line` is the deal as the master finished it from there."""

    line: Deal
    seat: int
    salt: str

    @property
    def dealt(self) -> Deal:
        hands, pile, leader = self.line.layout
        return Deal.laid_out(self.line.position.rules, hands, pile, TERMS.stake, leader)

    @property
    def par(self) -> int:
        return _score(self.line, self.seat)

    def seats_with(self, person: Seat) -> tuple[Seat, ...]:
        return tuple(person if n == self.seat else Seat(level=RIVAL) for n in range(SEATS))


class _Candidate(NamedTuple):
    """An expert wins the `deal` from the `seat`. The better casual player scores `casual`."""

    deal: Deal
    seat: int
    expert: int
    casual: int


def choose(game: DaiDi, rng: Random, effort: Effort) -> Challenge:
    """A deal that can be won, in which good play scores far more than casual play."""
    salt = f"{rng.getrandbits(128):032x}"
    candidates = [_candidate(game, rng, salt) for _ in range(effort.shuffles)]
    candidates.sort(key=lambda each: (each.casual > 0, each.casual - each.expert))
    tried: list[tuple[int, Challenge]] = []
    for deal, seat, _, casual in candidates[: effort.finalists]:
        challenge = Challenge(play_out(game, deal, salt, seat, Level.MASTER), seat, salt)
        if challenge.par > 0 > casual:
            return challenge
        tried.append((challenge.par - casual, challenge))
    return max(tried, key=lambda each: each[0])[1]


def play_out(game: DaiDi, deal: Deal, salt: str, seat: int, level: Level) -> Deal:
    """With this level in the seat, against rivals who answer as they do at a steady table."""
    while deal.waiting:
        [turn] = deal.waiting
        player = level if turn == seat else RIVAL
        deal = deal.apply(turn, game.choose(player, deal.view(turn), steady_rng(salt, deal)))
    return deal


def _candidate(game: DaiDi, rng: Random, salt: str) -> _Candidate:
    deal = game.deal(TERMS.rules, SEATS, TERMS.stake, rng)
    # One deal among four experts shows how an expert fares from every seat.
    end = play_out(game, deal, salt, 0, RIVAL)
    seat = max(range(SEATS), key=lambda seat: _score(end, seat))
    casual = max(_score(play_out(game, deal, salt, seat, level), seat) for level in _CASUAL)
    return _Candidate(deal, seat, _score(end, seat), casual)


def _score(end: Deal, seat: int) -> int:
    assert end.outcome is not None
    return end.outcome.scores[seat]

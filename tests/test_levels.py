"""Earning the next level of computer."""

import pytest

from engine.game import Level, Outcome
from engine.levels import has_outgrown
from engine.place import Books
from engine.result import Result
from engine.seat import Seat


def deal(won, rivals, hinted=False):
    seats = (Seat("Ann", 1, hinted=hinted), *(Seat(level=Level(level)) for level in rivals))
    outcome = Outcome(winners=(0 if won else 1,), scores=(0,) * len(seats), payments=())
    return Result(Books.OWN, -1, "daidi", seats, outcome, 0)


@pytest.mark.parametrize(
    ("rivals", "wins", "deals", "hinted", "earned"),
    [
        (["easy"] * 3, 4, 10, False, True),
        (["easy"] * 3, 3, 3, False, False),
        (["easy"] * 3, 10, 10, True, False),
        (["easy"], 8, 10, False, True),
        (["easy"], 7, 10, False, False),
        (["easy", "normal"], 10, 10, False, False),
    ],
)
def test_it_takes_four_unaided_wins_and_more_than_ones_share(rivals, wins, deals, hinted, earned):
    results = [deal(n < wins, rivals, hinted) for n in range(deals)]
    assert has_outgrown(Level.EASY, results) == earned

"""A league's table."""

from random import Random

import pytest

from engine.night.league import League, league_table
from engine.night.standings import Total, standings


def night(*scores):
    """Each player's score in turn. None stays away."""
    return standings(Total(p, n, 0, 1) for p, n in enumerate(scores) if n is not None)


def season(rng):
    people = rng.randint(2, 12)
    return [
        night(*(rng.choice([None, *range(-3, 4)]) for _ in range(people)))
        for _ in range(rng.randint(2, 9))
    ]


def test_places_earn_their_points_and_equals_each_get_theirs():
    table = league_table([night(9, 8, 8, 6, 5, 4, 3, 2)], 1)
    assert [line.points for line in table] == [10, 7, 7, 4, 3, 2, 1, 1]


@pytest.mark.parametrize(("weeks", "counted"), [(2, 2), (3, 2), (4, 3), (6, 4), (10, 7), (52, 35)])
def test_two_thirds_count_rounded_up(weeks, counted):
    assert League.of(1, 0, "UTC", weeks, in_person=False).counted == counted


def test_a_tie_goes_to_nights_won_and_then_to_chips():
    by_wins = league_table([night(9, 8, 7, 6), night(0, 8, 7, 9)], 2)
    assert [(line.player, line.points) for line in by_wins[:3]] == [(3, 14), (0, 14), (1, 14)]
    assert [line.place for line in league_table([night(2, 1), night(1, 2)], 2)] == [1, 1]


@pytest.mark.parametrize("seed", range(60))
def test_the_table_counts_everyones_best_nights_in_whatever_order_they_came(seed):
    weeks = season(rng := Random(seed))
    table = league_table(weeks, counted := rng.randint(1, len(weeks)))
    assert {line.player for line in table} == {row.total.player for w in weeks for row in w}
    for line in table:
        kept = [points for week, points in line.by_week.items() if week not in line.dropped]
        assert sorted(kept) == sorted(line.by_week.values())[-counted:]
        assert line.points == sum(kept)
        assert line.place == 1 + sum(other.merit > line.merit for other in table)
    shuffled = league_table(rng.sample(weeks, len(weeks)), counted)
    assert [line[:5] for line in shuffled] == [line[:5] for line in table]


@pytest.mark.parametrize("seed", range(30))
def test_playing_one_more_night_never_costs_a_point(seed):
    *earlier, last = season(Random(seed))
    after = {line.player: line.points for line in league_table([*earlier, last], 2)}
    assert all(after[line.player] >= line.points for line in league_table(earlier, 2))

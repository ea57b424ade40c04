"""A night's draw, standings and rounds, with no tables played."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data import formats
from data.formats.nights import StoredNight
from data.games import GAMES
from engine.night import draw, entries, roll, rounds
from engine.night.league import League
from engine.night.night import MAX_PEOPLE, Close, Entrant, Night, Stage, Tidings
from engine.night.standings import Total, standings
from engine.occasion import NightRound
from engine.phrase import Refusal
from engine.place import Place
from engine.terms import Terms

DAIDI = GAMES["daidi"]


def night_of(people, game="daidi", count=3, **rest):
    entrants = tuple(Entrant(n, f"P{n}") for n in range(1, people + 1))
    return Night(
        7, Place(2, 3), Terms(game), 1, count, 0, starts_at=1, roll_at=0, entrants=entrants, **rest
    )


def seated(night, rows=(), seed=0):
    return rounds.when_due(night, GAMES[night.terms.game], rows, Random(seed), night.deadline)


def finished(night, away=()):
    for drawn in night.tables:
        table = rounds.dealt_table(night, drawn, DAIDI, night.place, Random(0), 0)
        for player in set(away) & set(table.players):
            table = table.with_seat(table.seat_of(player), away=True)
        night = rounds.close_table(night, drawn.id, table, night.since + 1)
    return night


def repeats(tables, earlier):
    return sum(
        {one, other} <= set(group)
        for table in tables
        for one, other in combinations(table, 2)
        for group in earlier
    )


@pytest.mark.parametrize("seats", [4, 5])
def test_tables_are_as_few_and_as_even_as_can_be(seats):
    for people in range(2, MAX_PEOPLE + 1):
        sizes = draw.table_sizes(people, seats)
        assert sum(sizes) == people > (len(sizes) - 1) * seats
        assert 2 <= min(sizes) <= max(sizes) <= min(seats, min(sizes) + 1)


@settings(max_examples=30)
@given(st.integers(2, 14), st.sampled_from([4, 5]), st.integers(0, 999))
def test_everyone_has_one_seat_and_no_swap_between_equal_tables_would_spare_a_repeat(
    people, seats, seed
):
    rng, earlier = Random(seed), []
    for _ in range(4):
        order = rng.sample(range(people), people)
        tables = draw.avoiding_repeats(order, seats, earlier)
        assert sorted(sum(tables, ())) == list(range(people))
        assert list(map(len, tables)) == draw.table_sizes(people, seats)
        for one, other in combinations(order, 2):
            if len({len(table) for table in tables if {one, other} & set(table)}) > 1:
                continue
            swap = {one: other, other: one}
            swapped = [[swap.get(player, player) for player in table] for table in tables]
            assert repeats(swapped, earlier) >= repeats(tables, earlier)
        earlier += tables


@pytest.mark.parametrize("people", [16, 57, MAX_PEOPLE])
def test_a_second_round_has_no_repeat_when_there_are_enough_tables(people):
    rng = Random(people)
    first = draw.by_standing(rng.sample(range(people), people), 4)
    assert repeats(draw.avoiding_repeats(rng.sample(range(people), people), 4, first), first) == 0


@pytest.mark.parametrize("people", range(5, 24))
def test_the_short_tables_are_shared_out_even_if_the_standings_never_change(people):
    earlier = []
    for _ in range(8):
        earlier += draw.avoiding_repeats(range(people), 4, earlier)
        short = [sum(p in t for t in earlier if len(t) < len(earlier[0])) for p in range(people)]
        assert max(short) - min(short) <= 1


def test_people_who_have_not_met_sit_by_standing():
    assert draw.avoiding_repeats(range(7), 4, []) == [(0, 1, 2, 3), (4, 5, 6)]


def test_the_last_round_puts_the_leaders_together_though_they_have_met():
    night = finished(seated(night_of(14, count=2)))
    leaders = night.tables[2].players
    rest = [player for player in night.present if player not in leaders]
    rows = standings(Total(p, -n, 0, 1) for n, p in enumerate([*leaders, *rest]))
    assert seated(night, rows).tables[0].players == (*leaders, rest[0])


@given(st.lists(st.tuples(st.integers(-2, 2), st.integers(0, 2), st.integers(0, 2)), max_size=12))
def test_a_place_is_one_more_than_the_people_with_a_better_score_or_more_wins(figures):
    totals = [Total(player, *each) for player, each in enumerate(figures)]
    played, rows = [total for total in totals if total.rounds], standings(totals)
    assert sorted(row.total for row in rows) == played
    assert [row.place for row in rows] == sorted(row.place for row in rows)
    for place, own, _ in rows:
        assert place == 1 + sum((it.score, it.wins) > (own.score, own.wins) for it in played)


@pytest.mark.parametrize(
    ("game", "fill", "sizes"),
    [("daidi", True, [4, 4]), ("daidi", False, [4, 3]), ("zebra", True, [5, 5])],
)
def test_computers_fill_short_tables_unless_told_not_to(game, fill, sizes):
    night = seated(night_of(7, game, fill=fill))
    tables = [
        rounds.dealt_table(night, t, GAMES[game], night.place, Random(0), 0) for t in night.tables
    ]
    assert [len(table.seats) for table in tables] == sizes
    assert {table.occasion for table in tables} == {NightRound(7, 1)}


def test_someone_away_at_the_end_of_two_rounds_running_drops_out_and_may_come_back():
    night = night_of(4, count=5)
    for away in ([2, 3], [2], [3]):
        night = finished(seated(night), away)
    assert night.present == (1, 3, 4)
    assert 2 in entries.join(night, Entrant(2, "P2"), 0).present


def test_the_limit_of_people_and_the_ways_in_which_a_night_does_not_begin():
    with pytest.raises(Refusal, match="night-full"):
        entries.join(night_of(MAX_PEOPLE), Entrant(999, "Late"), 0)
    assert seated(night_of(1)).close is Close.TOO_FEW
    assert seated(replace(night_of(4), starts_at=None)).close is Close.IDLE
    overslept = rounds.when_due(night_of(4), DAIDI, (), Random(0), roll.LATE_SECONDS + 2)
    assert (overslept.stage, overslept.starts_at) == (Stage.SIGN_UP, None)


def test_a_night_is_read_back_as_it_was_stored():
    night = rounds.stop(entries.leave(seated(finished(seated(night_of(9)), [1])), 2), 0)
    night = replace(night, league=League.of(7, 1, "UTC", 6, True), invited=(3,), removed=(4,))
    night = night.telling(Tidings.MOVED, 5, who=1, to=[2, 3])
    assert formats.read(formats.write(StoredNight.of(night)), StoredNight).load(7, 0) == night

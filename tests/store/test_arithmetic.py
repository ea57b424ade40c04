from collections import Counter
from datetime import datetime
from itertools import combinations
from random import Random

import pytest

from data.exports import as_text
from data.games import GAMES
from data.scores.deals import COMPUTER_RATINGS
from engine.game import Level, Outcome
from engine.scores.debts import Debt, net
from engine.scores.periods import month_of, week_of
from engine.scores.ratings import NEWCOMER, POINT, UNCHANGED, Rating, rate

FIXED = COMPUTER_RATINGS["daidi"]
FIRST_SEAT_WINS = Outcome((0,), (9, -3, -3, -3))


def random_balances(rng, people):
    chips = [rng.randint(-9, 9) for _ in range(people - 1)]
    return dict(enumerate([*chips, -sum(chips)]))


def most_circles(chips):
    if not chips:
        return 0
    others = range(1, len(chips))
    return 1 + max(
        most_circles([chips[i] for i in others if i not in circle])
        for size in range(len(chips))
        for circle in combinations(others, size)
        if chips[0] + sum(chips[i] for i in circle) == 0
    )


def test_a_chain_of_debts_becomes_one_transfer():
    assert net({1: -5, 2: 0, 3: 5}) == [Debt(1, 3, 5)]
    assert net({}) == net({1: 0}) == []


@pytest.mark.parametrize("people", [2, 3, 5, 8, 12, 13, 200])
def test_transfers_clear_every_balance(people):
    rng = Random(people)
    for _ in range(30):
        balances = random_balances(rng, people)
        debts = net(balances)
        left = Counter(balances)
        for debtor, creditor, chips in debts:
            assert balances[debtor] < 0 < balances[creditor] and chips > 0
            left.update({debtor: chips, creditor: -chips})
        assert not any(left.values())
        assert len(debts) < people


def test_a_small_group_gets_the_fewest_transfers_possible():
    rng = Random(1)
    for _ in range(150):
        balances = random_balances(rng, rng.randint(2, 8))
        owing = [chips for chips in balances.values() if chips]
        assert len(net(balances)) == len(owing) - most_circles(owing)


@pytest.mark.parametrize(
    ("moment", "week", "month"),
    [
        ("2026-03-01T23:59:59Z", "2026-W09", "2026-03"),
        ("2026-03-02T00:00:00Z", "2026-W10", "2026-03"),
        ("2027-01-01T00:00:00Z", "2026-W53", "2027-01"),
        ("2024-12-30T00:00:00Z", "2025-W01", "2024-12"),
    ],
)
def test_weeks_start_on_monday_and_cross_the_new_year(moment, week, month):
    seconds = datetime.fromisoformat(moment).timestamp()
    assert (week_of(seconds), month_of(seconds)) == (week, month)


def test_every_game_rates_its_levels_in_order():
    for game in GAMES:
        easy, normal, expert, master = (COMPUTER_RATINGS[game][level] for level in Level)
        assert expert <= master
        assert easy < normal < expert


def test_those_who_finish_ahead_gain_and_equals_move_alike():
    first, second, third, fourth = rate([NEWCOMER] * 4, Outcome((0,), (9, -1, -4, -4)), FIXED)
    assert first.skill > second.skill > 0 > third.skill == fourth.skill
    assert rate([NEWCOMER] * 2, Outcome((0, 1), (4, 4)), FIXED)[0].skill == 0


def test_a_win_counts_when_nothing_is_at_stake():
    winner, loser = rate([NEWCOMER] * 2, Outcome((0,), (0, 0)), FIXED)
    assert winner.skill > 0 > loser.skill


def test_an_upset_earns_more():
    strong = Rating(1300 * POINT, NEWCOMER.doubt)
    win = Outcome((0,), (1, -1))
    assert rate([NEWCOMER, strong], win, FIXED)[0] > rate([strong, NEWCOMER], win, FIXED)[0]


def test_a_computer_keeps_its_rating():
    assert rate([Level.EXPERT, *[NEWCOMER] * 3], FIRST_SEAT_WINS, FIXED)[0] == UNCHANGED


def test_thirty_wins_over_easy_computers_earn_less_than_one_over_people():
    rating = NEWCOMER
    for _ in range(30):
        rating = rating.plus(rate([rating, *[Level.EASY] * 3], FIRST_SEAT_WINS, FIXED)[0])
    assert NEWCOMER < rating < NEWCOMER.plus(rate([NEWCOMER] * 4, FIRST_SEAT_WINS, FIXED)[0])
    assert rating.provisional


def test_a_rating_is_provisional_for_about_ten_deals():
    ratings, deals = [NEWCOMER] * 4, 0
    while ratings[0].provisional:
        scores = tuple(9 if seat == deals % 4 else -3 for seat in range(4))
        changes = rate(ratings, Outcome((deals % 4,), scores), FIXED)
        ratings, deals = list(map(Rating.plus, ratings, changes)), deals + 1
    assert 8 <= deals <= 13


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-2", "@SUM(A1)", " =1", "＝1+1", "007", "1e5", "TRUE", "Mar 5", "'a"]
)
def test_a_name_that_a_spreadsheet_would_interpret_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


def test_other_names_are_left_alone():
    for name in ("Ann", "陳大文", "May", "Truman", "a=b", "🦓", 'Al, "the Ace"', "a;b"):
        assert as_text(name) == name
    assert as_text("a;=1+1") == "a;'=1+1"


def test_the_usual_places_put_winners_first_and_equals_together():
    assert Outcome((0,), (9, -1, -4, -4)).places == (1, 2, 3, 3)
    assert Outcome((1,), (0, 0, 0)).places == (2, 1, 2)
    assert Outcome((0, 2), (7, 3, 7)).places == (1, 3, 1)


def test_ratings_follow_the_places_and_not_the_scores():
    outcome = Outcome((0,), (9, -8, -1), places=(1, 2, 3))
    first, second, third = rate([NEWCOMER] * 3, outcome, FIXED)
    assert first.skill > second.skill > third.skill

"""A place or a title is earned by playing."""

from random import Random

import pytest

from engine.night.standings import PlayedDeal, Share, rank

ANN, BO, CY = 1, 2, 3


def deal(number, scores, unearned=(), table=None, void=False):
    shares = tuple(Share(p, n, n > 0, p not in unearned) for p, n in scores.items())
    return PlayedDeal(number, table, shares, void)


def scores(rows):
    return [(row.total.player, row.total.score) for row in rows]


def test_people_who_made_no_move_have_no_place():
    assert rank([deal(1, {ANN: 9, BO: -9}, unearned=(ANN, BO))]) == []


def test_playing_least_does_not_pay_when_everyone_loses_to_computers():
    deals = [deal(1, {ANN: -5, BO: -7}), deal(2, {ANN: -4, BO: -6, CY: -8})]
    assert scores(rank(deals)) == [(ANN, -9), (BO, -13), (CY, -15)]


def test_a_missed_round_is_never_above_nothing():
    deals = [deal(1, {ANN: 5, BO: 7}), deal(2, {ANN: 4, CY: 1})]
    assert scores(rank(deals)) == [(ANN, 9), (BO, 7), (CY, 1)]


@pytest.mark.parametrize(
    ("second", "walkouts"),
    [
        ([deal(2, {ANN: 30, BO: -2}, unearned=[ANN], table=7)], ()),
        ([deal(2, {BO: -2}, table=7)], ()),
        ([deal(2, {ANN: 0, BO: -2}, table=7)], [(2, ANN)]),
    ],
)
def test_a_round_is_earned_by_playing_all_of_it(second, walkouts):
    deals = [deal(1, {ANN: 0, BO: 0}), deal(2, {ANN: 3, BO: -3}, table=7), *second]
    assert dict(scores(rank(deals, walkouts))) == {ANN: -5, BO: -5}


def test_nobody_is_charged_for_a_void_or_for_a_table_that_is_still_playing():
    deals = [deal(1, {ANN: 1, BO: 1, CY: 1}), deal(2, {ANN: -9}), deal(2, {BO: -4}, void=True)]
    assert scores(rank(deals, excused=[(2, CY)])) == [(BO, 1), (CY, 1), (ANN, -8)]


@pytest.mark.parametrize(("rounds", "titled"), [(2, [CY]), (3, [])])
def test_a_title_takes_half_the_rounds(rounds, titled):
    deals = [*(deal(n, {ANN: -1, BO: 1}) for n in range(1, rounds + 1)), deal(rounds, {CY: 50})]
    rows = rank(deals)
    assert rows[0].total.player == CY
    assert [row.total.player for row in rows if row.has_title] == titled


@pytest.mark.parametrize("seed", range(40))
def test_leaving_a_round_to_the_computer_never_raises_a_score(seed):
    rng = Random(seed)
    plays = [(n, {p: rng.randint(-9, 9) for p in range(6)}) for n in (1, 1, 2, 2, 3, 3)]
    skipped = rng.randint(1, 3)
    played = dict(scores(rank(deal(*each) for each in plays)))
    idle = dict(scores(rank(deal(n, s, [ANN] * (n == skipped)) for n, s in plays)))
    assert idle.pop(ANN) <= played.pop(ANN)
    assert idle == played

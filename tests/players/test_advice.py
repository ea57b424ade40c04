"""Hints and reviews."""

from random import Random

import pytest

from data.games import DAIDI
from data.words import Words
from engine.daidi.cards import read_move
from engine.daidi.deal import Deal
from engine.daidi.players.advice import MOST_SLIPS, hint, reason, review
from engine.daidi.rules import CLASSIC
from tests.players.deals import odd_deal, on_turn, random_turns, set_up

LONG = "3C 4C 5C 6C 7C 9C 10C JC"


def played_out(deal, choose):
    while deal.outcome is None:
        deal = deal.play(deal.position.turn, choose(on_turn(deal)))
    return deal


def test_a_hint_is_the_experts_move_with_a_reason_in_words():
    for seed in range(8):
        for deal in random_turns(odd_deal(seed), seed):
            view = on_turn(deal)
            move, why = hint(DAIDI.expert, view)
            assert move == read_move(DAIDI.choose("expert", view, Random(0)))
            assert Words().say(why).endswith(".")


@pytest.mark.parametrize(
    ("hand", "rival", "move", "key"),
    [
        ("9H", LONG, "9H", "go-out"),
        ("3H 2S", LONG, "2S", "sure"),
        ("3H 5H 2S", LONG, "2S", "unbeatable"),
        ("9H JH KH", "3C", "KH", "block"),
        ("9H JH KH", "3C", "9H", "shed"),
        ("9H JH KH", LONG, "9H", "low"),
        ("9H JH KH", LONG, "KH", "press"),
        ("9H 9S JH KH", LONG, "9H", "split"),
        ("3H 4H", LONG, "pass", "no-play"),
        ("9H 9S", LONG, "pass", "keep-together"),
        ("3H AH", LONG, "pass", "save"),
    ],
)
def test_the_reason_fits_the_move(hand, rival, move, key):
    deal = set_up(f"8D {rival}", hand, moves=["8D"])
    why = reason(on_turn(deal), read_move(move))
    assert why.key == f"hint-{key}"
    assert Words().say(why)


def test_review_finds_a_win_thrown_away_and_prices_it_at_the_stake():
    hands = "9H 2S", "3C 4C 6C 7C QC"
    costs = []
    for stake in (1, 10):
        [slip] = review(DAIDI.expert, set_up(*hands, moves=["9H"], stake=stake).turns_of(0))
        assert (slip.played, slip.better) == (read_move("9H"), read_move("2S"))
        costs.append(slip.cost)
    assert costs[0] == 6  # Five chips not won, and one paid.
    assert costs[1] == 60


def test_review_has_nothing_against_the_experts_own_play():
    deal = played_out(Deal.shuffled(CLASSIC, 4, Random(3)), lambda v: hint(DAIDI.expert, v).move)
    assert [review(DAIDI.expert, deal.turns_of(seat)) for seat in range(4)] == [[]] * 4


def test_review_accepts_either_order_of_a_sure_way_out():
    for moves in (["4D 4H", "pass", "2S", "pass"], ["2S", "pass", "4D 4H", "pass"]):
        assert review(DAIDI.expert, set_up("3D 4D 4H 2S", "KC", moves=moves).turns_of(0)) == []


def test_review_lists_the_dearest_few_slips_of_poor_play_worst_first():
    deal = played_out(
        Deal.shuffled(CLASSIC, 4, Random(5)),
        lambda view: view.plays()[-1].cards if view.plays() else (),
    )
    slips = review(DAIDI.expert, deal.turns_of(0))
    assert 1 <= len(slips) <= MOST_SLIPS
    assert [slip.cost for slip in slips] == sorted((slip.cost for slip in slips), reverse=True)
    assert all(slip.better in slip.view.legal() and slip.better != slip.played for slip in slips)
    assert review(DAIDI.expert, deal.turns_of(0)) == slips

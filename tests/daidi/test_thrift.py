"""Computers under family scoring."""

from dataclasses import replace
from random import Random

import pytest

from data.games import DAIDI
from engine.daidi.cards import count_twos, read_move, write_move
from engine.daidi.players.thrift import thrifty
from engine.game import Level
from tests.daidi.test_scoring import ended, ending

JUNK = "4C 6D 8H 10C QD"


@pytest.mark.parametrize(
    ("hands", "chosen", "made"),
    [
        (("3D 3C 5H 5S 7D 7C 9H", f"{JUNK} 2D", "KH"), "4C", "2D"),
        (("3D 3C 5H 5S", f"{JUNK} 2D", "KH KS"), "pass", "2D"),
        (("3D 3C", f"{JUNK} 2D", "KH KS 9D"), "4C", "2D"),
        (("3D 3C 5H 5S 7D 7C 9H", f"{JUNK} 2D", "KH KS 9D"), "4C", "4C"),
        (("3D 3C", "4C 2D", "KH KS 9D"), "4C", "4C"),
    ],
)
def test_a_two_is_shed_when_the_deal_is_slipping_away_and_else_kept_for_a_lead(hands, chosen, made):
    for twos_held, move in ((True, made), (False, chosen)):
        view = ended(*hands, moves=["3D"], twos_held=twos_held).view(1)
        assert write_move(thrifty(view, read_move(chosen))) == move


def test_a_sure_way_out_keeps_its_two():
    view = ended("5D 5C 2H", "KH", "9D", twos_held=True).view(0)
    assert write_move(thrifty(view, read_move("5D 5C"))) == "5D 5C"


def test_a_leader_before_a_last_card_leads_a_pair_if_there_is_one():
    for hand, move in (("4D 6C 6H KS", "6C 6H"), ("4D 6C KS", "KS")):
        view = ended(hand, "9C", "7C 8C", careless_pays=True).view(0)
        assert write_move(thrifty(view, read_move("4D"))) == move


def test_any_move_becomes_a_legal_careful_one_that_sheds_no_fewer_twos():
    changed = 0
    for seed in range(300):
        deal, rng = ending(seed), Random(seed)
        while deal.waiting:
            view = deal.view(*deal.waiting)
            move = rng.choice(view.legal())
            better = thrifty(view, move)
            assert better in view.careful()
            assert view.careless(move) or count_twos(better) >= count_twos(move)
            usual = replace(view.position.rules, twos_held=False, careless_pays=False)
            assert (
                thrifty(view._replace(position=view.position._replace(rules=usual)), move) == move
            )
            changed += better != move
            deal = deal.play(view.seat, move)
    assert changed > 50


@pytest.mark.parametrize("level", Level)
def test_no_level_and_no_time_out_is_careless(level):
    tempted = 0
    for seed in range(200):
        deal, rng = ending(seed), Random(seed)
        while deal.waiting:
            view = deal.view(*deal.waiting)
            if tempted < 25 and view.careful() != view.legal():
                tempted += 1
                assert read_move(DAIDI.choose(level, view, rng)) in view.careful()
                assert read_move(DAIDI.weakest(view)) in view.careful()
            deal = deal.play(view.seat, rng.choice(view.legal()))
    assert tempted == 25

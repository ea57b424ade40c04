from random import Random
from statistics import fmean

import pytest

from data.games import ZEBRA
from engine.game import Level
from engine.zebra.cards import Side, strength
from engine.zebra.players import normal
from engine.zebra.players.advice import hint
from engine.zebra.players.counting import count
from engine.zebra.players.situation import Situation
from engine.zebra.typed import parse_bet
from tests.zebra.games import after, random_game, say
from training.zebra_matches import match
from training.zebra_tables import at_random


def bets(level, deal, **hurry):
    view, rng = deal.view(0), Random(1)
    return [parse_bet(ZEBRA.choose(level, view, rng, **hurry)) for _ in range(60)]


def test_easy_makes_any_bet():
    assert len(set(bets(Level.EASY, after()))) > 15


def test_normal_saves_strong_cards_for_high_point_cards():
    def spent(points):
        return fmean(strength(bet.card) for bet in bets(Level.NORMAL, after(points=points)))

    assert spent("5B 2W 2B 3W 4W") > spent("1B 2W 2B 3W 4W") + 2


def test_normal_answers_the_first_reveal():
    def side_after(first):
        sides = [bet.side for bet in bets(Level.NORMAL, after(first))]
        return max(Side, key=sides.count)

    assert (side_after("double W8"), side_after("double B8")) == (Side.BLACK, Side.WHITE)


def test_normal_counts_the_point_cards_seen():
    deal = after("W4 W4", "W5 W5", points="5B 5W 1B 3W 4W")
    assert count(deal.view(0), ZEBRA.decks).white == 1
    assert Side.BLACK not in {bet.side for bet in bets(Level.NORMAL, deal)}


def test_a_carried_card_adds_to_the_prize():
    deal = after("W4 W4", "W5 W5", rules={"unclaimed": "carry"})
    # The GAMBLE deck adds nothing on average, and doubles one card in five.
    assert count(deal.view(0), ZEBRA.decks).prize == pytest.approx((5 + 2) * 1.2)


def test_the_colours_seen_tell_which_is_likelier_next():
    deal = after("W4 W4", "W5 W5", rules={"shown": "colour"}, points="5B 2B 1B 3W 4W")
    assert count(deal.view(0), ZEBRA.decks).white_later == 5 / 8


@pytest.mark.parametrize("level", [Level.EXPERT, Level.MASTER])
def test_a_game_dealt_from_other_decks_is_still_played(level):
    deal = after(points="9B 9W 9B 9W 9W")
    assert {bet.code for bet in bets(level, deal)} <= set(deal.legal(0))


def test_the_expert_mixes_its_bets():
    assert ZEBRA.expert.chances(Situation.of(after().view(0), ZEBRA.decks)).max() < 0.6


def test_the_master_mixes_its_bets_in_its_own_way():
    assert len(set(masters := bets(Level.MASTER, after()))) > 2
    assert masters != bets(Level.EXPERT, after())


@pytest.mark.parametrize("level", [Level.EXPERT, Level.MASTER])
def test_in_a_hurry_it_bets_as_normal_does(level):
    assert bets(level, after(), hurried=True) == bets(Level.NORMAL, after()) != bets(level, after())


@pytest.mark.parametrize("shown", ["value", "colour"])
def test_each_level_beats_the_one_below(shown):
    assert match(normal.chances, at_random, 4, shown, 300, seed=1).shares.mean() > 1.5
    assert match(ZEBRA.expert.chances, normal.chances, 4, shown, 800, seed=1).shares.mean() > 1.3
    master = ZEBRA.master.network.chances
    assert match(master, normal.chances, 4, shown, 800, seed=1).shares.mean() > 1.3


@pytest.mark.parametrize("seed", range(0, 32, 3))
def test_a_hint_is_a_legal_bet_with_a_reason(seed):
    for deal in random_game(seed):
        if deal.waiting and not deal.bets:
            bet, reason = hint(ZEBRA.master, deal.view(0))
            assert bet.code in deal.legal(0)
            assert say(reason).endswith(".")

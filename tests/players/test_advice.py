"""Hints and reviews."""

from random import Random

import pytest

from data.games import DAIDI
from data.words import LANGUAGES, Words
from engine.daidi.cards import read_move
from engine.daidi.deal import Deal
from engine.daidi.players.advice import MOST_SLIPS, appraise, good_enough, hint
from engine.daidi.players.facts import Facts
from engine.daidi.players.mistakes import Mistake, kind_of
from engine.daidi.rules import CLASSIC
from tests.players.checker import winning_moves
from tests.players.deals import odd_deal, on_turn, open_ending, random_turns, set_up


def slips_in(turns):
    return appraise(DAIDI.master, turns).slips


def played_out(deal, choose):
    while deal.outcome is None:
        deal = deal.play(deal.position.turn, choose(on_turn(deal)))
    return deal


def test_a_hint_is_its_players_move_and_the_same_when_asked_again():
    for deal in list(random_turns(odd_deal(3), 3))[-12:]:
        view = on_turn(deal)
        move = DAIDI.choose("master", view, Random(deal.decision))
        assert hint(DAIDI.master, view).move == hint(DAIDI.master, view).move == read_move(move)


def test_review_finds_a_win_thrown_away_and_prices_it_at_the_stake():
    hands = "9H 2S", "3C 4C 6C 7C QC"
    costs = []
    for stake in (1, 10):
        [slip] = slips_in(set_up(*hands, moves=["9H"], stake=stake).turns_of(0))
        assert (slip.played, slip.better) == (read_move("9H"), read_move("2S"))
        costs.append(slip.cost)
    assert costs[0] == 6  # Five chips not won, and one paid.
    assert costs[1] == 60


@pytest.mark.parametrize("seats", [2, 4])
def test_review_has_nothing_against_a_player_who_took_every_hint(seats):
    def choose(view):
        return hint(DAIDI.master, view, hurried=view.seat != 0).move

    deal = played_out(Deal.shuffled(CLASSIC, seats, Random(6)), choose)
    slips, best = appraise(DAIDI.master, deal.turns_of(0))
    assert slips == []
    assert (best.view, best.played) in deal.turns_of(0)
    assert best.worse in best.view.legal() and best.worse != best.played and best.gain > 0


def test_review_finds_every_won_ending_that_was_thrown():
    thrown = 0
    for seed in range(40):
        deal = open_ending(seed, 9)
        view, winners = on_turn(deal), winning_moves(deal)
        if set(winners) & set(view.careful()):
            for move in [move for move in view.legal() if move not in winners][:1]:
                [slip] = slips_in([(view, move)])
                assert slip.better in winners and slip.cost >= 2
                thrown += 1
    assert thrown > 3


def test_review_accepts_either_order_of_a_sure_way_out():
    for moves in (["4D 4H", "pass", "2S", "pass"], ["2S", "pass", "4D 4H", "pass"]):
        assert slips_in(set_up("3D 4D 4H 2S", "KC", moves=moves).turns_of(0)) == []


def test_review_lists_the_dearest_few_slips_of_poor_play_worst_first():
    deal = played_out(
        Deal.shuffled(CLASSIC, 4, Random(5)),
        lambda view: view.plays()[-1].cards if view.plays() else (),
    )
    slips = slips_in(deal.turns_of(0))
    assert 1 <= len(slips) <= MOST_SLIPS
    assert [slip.cost for slip in slips] == sorted((slip.cost for slip in slips), reverse=True)
    assert all(slip.better in slip.view.legal() and slip.better != slip.played for slip in slips)
    assert slips_in(deal.turns_of(0)) == slips
    for slip in slips:
        assert good_enough(DAIDI.master, slip.view, slip.better)
        assert not good_enough(DAIDI.master, slip.view, slip.played)


def test_in_a_won_ending_the_moves_that_win_are_good_enough_and_no_others():
    several = 0
    for seed in range(25):
        deal = open_ending(seed, 9)
        view, winners = on_turn(deal), winning_moves(deal)
        if set(winners) & set(view.careful()):
            good = [move for move in view.legal() if good_enough(DAIDI.master, view, move)]
            assert hint(DAIDI.master, view).move in good and set(good) <= set(winners)
            several += len(good) > 1
    assert several > 3


LONG = "3C 4C 5C 6C 7C 9C 10C JC"
KINDS = [
    ("missed_out", "9H 2S", LONG, "9H", "2S"),
    ("no_block", "4H 9H KH", "3C", "9H", "KH"),
    ("passed", "4H 9H KH", LONG, "pass", "9H"),
    ("broke_set", "4H 9H 9S JH", LONG, "9H", "JH"),
    ("spent_high", "4H 5H 9H AH", LONG, "AH", "9H"),
    ("no_pass", "4H 5H JH", LONG, "JH", "pass"),
    ("poor_answer", "4H 9H JH", LONG, "9H", "JH"),
]


@pytest.mark.parametrize(("kind", "hand", "rival", "played", "better"), KINDS)
def test_each_kind_of_mistake_in_answering(kind, hand, rival, played, better):
    view = on_turn(set_up(f"8D {rival}", hand, moves=["8D"]))
    assert kind_of(Facts(view), read_move(played), read_move(better)) == kind


def test_a_lead_that_is_merely_the_wrong_one():
    view = on_turn(set_up("4H 9H JH", LONG))
    assert kind_of(Facts(view), read_move("JH"), read_move("4H")) == "poor_lead"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_kind_of_mistake_has_a_name_of_its_own(language):
    assert len({Words(language).say(kind.phrase) for kind in Mistake}) == len(KINDS) + 1

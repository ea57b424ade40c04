"""What holds for every level, and the normal player's habits."""

from itertools import islice
from random import Random
from statistics import fmean

import pytest

from data.games import DAIDI
from engine.daidi.cards import DECK, read_cards, read_move
from engine.daidi.deal import Deal
from engine.daidi.players.ending import sure_way_out
from engine.daidi.rules import CLASSIC, Rules
from engine.daidi.suit_orders import SUIT_ORDERS
from engine.game import Level
from tests.players.deals import odd_deal, on_turn, random_turns, set_up
from training.matches import at_level, match

FULL = "3C 4C 5C 6C 7C 9C 10C JC"


def move_of(level, deal, **options):
    return DAIDI.choose(Level(level), on_turn(deal), Random(0), **options)


@pytest.mark.parametrize("level", Level)
def test_every_move_is_legal_and_careful_under_any_mix_of_house_rules(level):
    for seed in range(3 if level is Level.MASTER else 60):
        deal, rng = odd_deal(seed), Random(seed)
        while deal.outcome is None:
            seat = deal.position.turn
            move = move_of(level, deal, hurried=seed % 4 == 0)
            assert read_move(move) in on_turn(deal).careful()
            # Random moves lead to corners that a sensible player never reaches alone.
            deal = deal.apply(seat, move if rng.random() < 0.6 else rng.choice(deal.legal(seat)))


@pytest.mark.parametrize(("seats", "deals"), [(2, 12), (3, 25), (4, 40)])
@pytest.mark.parametrize(("stronger", "weaker"), [("normal", "easy"), ("expert", "normal")])
def test_each_level_takes_chips_from_the_one_below(stronger, weaker, seats, deals):
    *_, tally = islice(match(at_level(stronger), at_level(weaker), CLASSIC, seats, seed=1), deals)
    assert fmean(tally.chips) > 1


def test_normal_answers_a_single_without_breaking_a_pair():
    deal = set_up("4D " + FULL, "5D 5H 8S 10D QD", moves=["4D"])
    assert (move_of("easy", deal), move_of("normal", deal)) == ("5D", "8S")


def test_normal_passes_rather_than_break_a_straight():
    deal = set_up("6D " + FULL, "3D 4H 5S 6H 7D", moves=["6D"])
    assert move_of("normal", deal) == "pass"


def test_normal_leads_its_five_whole():
    assert move_of("normal", set_up("3D 4H 5S 6H 7D 9D KD", FULL)) == "3D 4H 5S 6H 7D"


def test_normal_saves_its_only_high_card_until_late_in_the_deal():
    hands = "3D 5H 7S 9D JD 2H", "3S 4S 5S 6S 8S 9S"
    early = set_up("KD " + FULL, *hands, moves=["KD"])
    late = set_up("KD 3C 4C 6C 7C", *hands, moves=["KD"])
    assert (move_of("normal", early), move_of("normal", late)) == ("pass", "2H")


@pytest.mark.parametrize(("next_hand", "move"), [(FULL, "6H"), ("9C", "AH")])
def test_normal_plays_high_when_the_next_seat_holds_one_card(next_hand, move):
    deal = set_up("4D 3S 8S 9S QS", "6H 9H AH", next_hand, moves=["4D"])
    assert move_of("normal", deal) == move


def test_normal_leads_a_pair_into_a_player_with_one_card():
    assert move_of("normal", set_up("3D 5H 9D 9H", "KC")) == "9D 9H"


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_the_two_of_spades_is_not_left_stranded(level):
    assert move_of(level, set_up("4D " + FULL, "9H 2S", moves=["4D"])) == "2S"


def test_the_expert_cashes_plays_that_nobody_can_beat_before_its_loser():
    deal = set_up("3D 4D 4H 2S", "KC", "QC")
    *winners, last = sure_way_out(on_turn(deal))
    assert (sorted(winners), last) == ([read_cards("4D 4H"), read_cards("2S")], read_cards("3D"))
    assert read_move(move_of("expert", deal)) in winners


def test_a_card_drawn_from_the_pile_may_spoil_a_way_out():
    hands = read_cards("3D 4D 4H 2S"), read_cards("KC")
    assert not sure_way_out(on_turn(Deal.laid_out(CLASSIC, hands, read_cards("KD"), leader=0)))


def test_a_sure_way_out_leaves_nobody_else_a_play():
    long_ways = 0
    for seed in range(150):
        for deal in random_turns(odd_deal(seed), seed):
            seat, way = deal.position.turn, sure_way_out(on_turn(deal))
            long_ways, out = long_ways + (len(way) > 1), deal.position.out
            for move in way:
                deal = deal.play(seat, move)
                while deal.position.turn != seat and deal.hands[seat]:
                    assert deal.legal(deal.position.turn) == ["pass"]
                    deal = deal.play(deal.position.turn, ())
            assert not way or deal.position.out == (*out, seat)
    assert long_ways > 30


@pytest.mark.parametrize("level", Level)
def test_every_level_plays_the_same_game_under_every_suit_order(level):
    """With each suit renamed to keep its rank among the suits, no move may change."""

    def moves(order):
        rules = Rules(suits=order, two_of_spades=False)
        deck = rules.ranking.sort(DECK)
        deal = Deal.laid_out(rules, [[deck[place] for place in hand] for hand in hands])
        while deal.outcome is None:
            deal = deal.apply(deal.position.turn, move_of(level, deal))
        return [[deck.index(card) for card in turn.cards] for turn in deal.position.history]

    cards = Random(3).sample(range(52), 9 if level is Level.MASTER else 39)
    hands = [cards[seat::3] for seat in range(3)]
    classic, *others = map(moves, SUIT_ORDERS)
    assert others == [classic] * 23

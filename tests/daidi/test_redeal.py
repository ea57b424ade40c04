"""A weak hand means a fresh deal."""

from random import Random

import pytest

from data.games import DAIDI
from engine.daidi.cards import read_cards
from engine.daidi.deal import Deal, is_weak
from engine.daidi.rules import Rules
from engine.seal import seal


def weak(hand):
    ranks = [card.code[:-1] for card in hand]
    return not {"A", "2"} & set(ranks) and sum(map(ranks.count, "JQK")) <= 2


@pytest.mark.parametrize(
    ("hand", "verdict"),
    [
        ("3D 10S", True),
        ("3D KH KS", True),
        ("3D JD JC JH", False),
        ("3D AD", False),
        ("3D 2D", False),
    ],
)
def test_a_weak_hand_has_no_ace_no_two_and_at_most_two_court_cards(hand, verdict):
    assert is_weak(read_cards(hand)) == verdict


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_only_a_deal_with_a_weak_hand_is_dealt_afresh(seats):
    redealt = 0
    for seed in range(400):
        first = Deal.shuffled(Rules(hand_size=13), seats, Random(seed))
        deal = Deal.shuffled(Rules(hand_size=13, redeal=True), seats, Random(seed))
        assert not any(map(weak, deal.hands))
        assert (deal.layout != first.layout) == any(map(weak, first.hands))
        if deal.layout != first.layout:
            redealt += 1
            [replayed] = DAIDI.replay(deal.record())
            assert seal(replayed, "salt") == seal(deal, "salt") != seal(first, "salt")
    assert redealt


def test_a_record_is_played_as_it_was_set_up():
    *_, deal = DAIDI.replay({"hands": ["3D", "4D"], "moves": ["3D"], "rules": {"redeal": True}})
    assert deal.outcome.scores == (1, -1)

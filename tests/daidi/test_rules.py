"""The rulebook: its cases, its counts, and what must hold in every deal."""

import json
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from data.games import DAIDI
from data.words import Words
from engine.daidi.cards import DECK, PASS, read_cards
from engine.daidi.deal import Deal
from engine.daidi.plays import Kind
from engine.daidi.rules import CLASSIC, SETTINGS, Rules
from engine.daidi.suit_orders import SUIT_ORDERS
from engine.phrase import Refusal

CASES = [
    json.loads(line)
    for name in ("daidi.jsonl", "daidi_house.jsonl", "daidi_family.jsonl", "daidi_forms.jsonl")
    for line in (Path(__file__).parent.parent / "cases" / name).read_text("utf-8").splitlines()
]

ALL_VALUES = SETTINGS | {"suits": SUIT_ORDERS}


def mixed_rules(rng):
    return Rules(**{name: rng.choice(values) for name, values in ALL_VALUES.items()})


def accepts(view, move):
    try:
        view.check(move)
    except Refusal:
        return False
    return True


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    deals = []
    try:
        for deal in DAIDI.replay(case):
            deals.append(deal)
        report = DAIDI.report(deals[-1])
    except Refusal:
        report = {"refused": len(deals) - 1}
    for key, expected in case["expect"].items():
        if key == "legal":
            assert sorted(report[key]) == sorted(expected)
        else:
            assert report[key] == expected


FIVES = {
    Kind.STRAIGHT: 9180,
    Kind.FLUSH: 5112,
    Kind.FULL_HOUSE: 3744,
    Kind.FOUR_OF_A_KIND: 624,
    Kind.STRAIGHT_FLUSH: 36,
}


def test_every_five_card_set_is_judged_and_listed_alike():
    judged = set(filter(None, map(CLASSIC.ranking.judge, combinations(DECK, 5))))
    assert Counter(play.kind for play in judged) == FIVES
    assert set(CLASSIC.ranking.fives(DECK)) == judged


@pytest.mark.parametrize("seed", range(60))
def test_a_random_deal_ends_loses_no_card_and_pays_what_is_won(seed):
    rng = Random(seed)
    rules = CLASSIC if seed < 15 else mixed_rules(rng)
    deal, played = Deal.shuffled(rules, 2 + seed % 3, rng, stake=rng.randint(1, 9)), []
    for _ in range(1000):
        assert sorted([*played, *deal.pile, *sum(deal.hands, ())]) == list(DECK)
        assert deal.position.counts == tuple(map(len, deal.hands))
        if deal.outcome:
            break
        [seat] = deal.waiting
        move = rng.choice(deal.view(seat).legal())
        deal = deal.play(seat, move)
        played += move
    scores = deal.outcome.scores
    assert sum(scores) == 0
    [winner] = deal.outcome.winners
    assert sum(paid.chips for paid in deal.outcome.payments if paid.payee == winner) == max(scores)
    assert list(DAIDI.replay(json.loads(json.dumps(deal.record()))))[-1] == deal


@pytest.mark.parametrize("seed", range(40))
def test_a_move_is_offered_exactly_when_it_is_accepted(seed):
    rng = Random(seed)
    rules, seats = CLASSIC if seed < 8 else mixed_rules(rng), 2 + seed % 3
    # Few ranks make for many combinations, and the top ones bring in 2♠ and the odd straights.
    cards = rng.sample([card for card in DECK if card.rank in (0, 1, 2, 3, 4, 10, 11, 12)], 32)
    deal = Deal.laid_out(
        rules, [cards[8 * s : 8 * s + 8] for s in range(seats)], cards[8 * seats :][:2]
    )
    while not deal.outcome:
        [seat] = deal.waiting
        view = deal.view(seat)
        tried = [move for size in range(7) for move in combinations(view.hand, size)]
        assert sorted(view.legal()) == sorted(move for move in tried if accepts(view, move))
        assert deal.view((seat + 1) % seats).legal() == []
        deal = deal.play(seat, rng.choice(view.legal()))


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("7H 7C", "A pair of 7s does not beat 9♠ 9♦."),
        ("2D 3C 4C 5H 6S", "2-3-4-5-6 is not a straight at this table."),
        ("7H 6S", "7♥ 6♠ is not a pair: both cards need the same rank."),
        (
            "3C 4C 5H 6S",
            "Four cards are never a play. Four of a kind takes any fifth card with it.",
        ),
    ],
)
def test_a_refusal_says_why_in_the_players_terms(move, why):
    hands = map(read_cards, ("9S 9D KD", "7H 7C 2D 3C 4C 5H 6S"))
    deal = Deal.laid_out(CLASSIC, hands, leader=0).apply(0, "9S 9D")
    with pytest.raises(Refusal) as refusal:
        deal.apply(1, move)
    assert Words().say(refusal.value.phrase) == why


def test_a_view_holds_no_other_hand_until_the_end():
    deal = Deal.laid_out(CLASSIC, map(read_cards, ("3D", "4C 5C")), read_cards("9H"))
    assert (deal.view(None).hand, deal.view(0).shown) == (PASS, ())
    assert "4♣" not in repr(deal.view(0))
    assert "9♥" not in repr(deal.view(1))
    assert deal.apply(0, "3D").view(None).shown == ((), read_cards("4C 5C"))

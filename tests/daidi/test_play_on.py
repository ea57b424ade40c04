"""Playing on for places, against a second reading of the rulebook."""

import json
from dataclasses import replace
from random import Random

import pytest

from data.games import DAIDI
from data.words import LANGUAGES, Words
from engine.daidi.cards import DECK
from engine.daidi.deal import Deal
from engine.daidi.question import read_question
from engine.phrase import Refusal
from tests.daidi.test_rules import mixed_rules
from tests.daidi.test_scoring import DRAGON, ended


def short_deal(seed):
    rng = Random(seed)
    rules = replace(mixed_rules(rng), play_on=True, penalty=rng.choice(("flat", "2")))
    cards = iter(rng.sample(DECK[-28:], 28))
    hands = [[next(cards) for _ in range(rng.randint(1, 5))] for _ in range(2 + seed % 3)]
    return Deal.laid_out(rules, hands, list(cards)[:3], rng.randint(1, 9), rng.choice((None, 0)))


def test_random_deals_take_turns_and_pay_as_the_rulebook_says():
    leads_handed_on = 0
    for seed in range(900):
        deal, rng = short_deal(seed), Random(seed)
        rules, seats = deal.position.rules, deal.seats
        out, passed, last = [], set(), None
        while len(out) < seats - 1:
            [seat] = deal.waiting
            move = rng.choice(deal.view(seat).legal())
            deal = deal.play(seat, move)
            if move:
                last, passed = seat, passed if rules.lock_out else set()
            elif last is not None:
                passed.add(seat)
            out += [] if deal.hands[seat] else [seat]
            assert deal.view(None).position.out == tuple(out)
            if len(out) == seats - 1:
                break

            holders = {each for each in range(seats) if deal.hands[each]}
            if last is not None and holders - {last} <= passed:
                leads_handed_on += last in out
                start, last, passed = last, None, set()
            else:
                start = seat + 1
            turn = min(holders - passed, key=lambda each: (each - start) % seats)
            assert (deal.waiting, deal.position.to_beat is None) == ((turn,), last is None), seed

        ahead = [out.index(seat) if seat in out else seats - 1 for seat in range(seats)]
        losses = [players * deal.position.stake for players in ahead]
        if rules.pays == "everyone":
            scores = [sum(losses) - seats * loss for loss in losses]
        else:
            scores = [-loss or sum(losses) for loss in losses]
        assert (deal.waiting, deal.outcome.winners) == ((), (out[0],))
        assert list(deal.outcome.scores) == scores
        assert list(deal.position.reckoning.cards_lost) == ahead
        assert list(deal.outcome.places) == [players + 1 for players in ahead]
        assert DAIDI.report(deal)["places"] == list(deal.outcome.places)
        assert list(DAIDI.replay(json.loads(json.dumps(deal.record()))))[-1] == deal
    assert leads_handed_on > 100


def test_a_seat_that_is_out_has_no_move_and_sees_no_other_hand():
    deal = ended("9D", "4C KC", "5H 6H", moves=["9D"], play_on=True)
    assert (deal.legal(0), deal.view(0).shown, deal.outcome) == ([], (), None)
    assert DAIDI.report(deal)["places"] == [1, None, None]
    with pytest.raises(Refusal, match="not-your-turn"):
        deal.apply(0, "pass")


def test_a_leader_stuck_with_the_two_of_spades_hands_the_lead_past_an_empty_seat():
    moves = ["2H", "pass", "pass", "pass"]
    deal = ended("2H", "2S", "4C 5C", moves=moves, play_on=True)
    assert (deal.waiting, deal.position.to_beat) == ((2,), None)
    deal = ended("2D", "2H", "4C 5C", "2S", moves=["2D", "2H", *moves[1:3], "4C"], play_on=True)
    assert deal.apply(3, "pass").legal(2) == ["5C"]


def test_the_next_seat_is_the_next_that_holds_cards():
    hands, moves = ("6D KD", "5C", "9H"), ["5C", "pass"]
    assert ended(*hands, moves=moves, leader=1, play_on=True, last_card=True).legal(0) == ["KD"]


def test_a_dragon_is_asked_for_advice_like_any_other_hand():
    question = {"seat": 0, "first": 0, "dealt": [13] * 4, "hand": DRAGON}
    rules = {"dragon": True, "play_on": True}
    assert read_question({**question, "rules": rules}, DAIDI.presets).legal()


def test_the_story_tells_who_goes_out_in_which_place():
    record = {"hands": ["9D", "KC", "5H 6H", "AS"], "moves": ["9D", "KC", "pass", "AS"]}
    deals = list(DAIDI.replay({**record, "rules": {"play_on": True}, "leader": 0, "stake": 5}))
    story = [phrase for deal in deals for phrase in DAIDI.narrate(deal, "ABCD")]
    assert [Words().say(phrase) for phrase in story] == [
        "A played 9♦",
        "A goes out 1st, and wins",
        "B played K♣",
        "B goes out 2nd",
        "C passed",
        "D played A♠",
        "D goes out 3rd",
        "C is left with cards, and comes 4th",
        "B: 2nd, 1 player ahead × 5 = 5",
        "C: 4th, 3 players ahead × 5 = 15",
        "D: 3rd, 2 players ahead × 5 = 10",
        "B pays A 5",
        "C pays A 15",
        "D pays A 10",
    ]
    for language in LANGUAGES:
        assert len({Words(language).say(phrase) for phrase in story}) == len(story)

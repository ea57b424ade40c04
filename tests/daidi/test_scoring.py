"""Family scoring, against a second reading of the rulebook."""

import json
from dataclasses import replace
from random import Random

import pytest

from data.games import DAIDI
from data.words import LANGUAGES, Words
from engine.daidi.cards import DECK, PASS, read_cards
from engine.daidi.deal import Deal
from engine.daidi.question import read_question
from engine.daidi.rules import Rules, read_rules
from engine.daidi.story import tell_latest
from engine.game import BadRecord
from engine.phrase import Refusal
from tests.daidi.test_rules import accepts, mixed_rules

DRAGON = "3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD 2H"


def ended(*hands, moves=(), leader=0, pile="", stake=1, **rules):
    record = {"hands": list(hands), "moves": list(moves), "leader": leader, "pile": pile}
    *_, deal = DAIDI.replay({**record, "stake": stake, "rules": rules})
    return deal


def ending(seed):
    """Short hands with many 2s, so that every scoring rule comes up."""
    rng = Random(seed)
    rules = replace(mixed_rules(rng), penalty=rng.choice(("flat", "2", "2/3/4")), play_on=False)
    cards = iter(rng.sample(DECK[-28:], 28))
    hands = [[next(cards) for _ in range(rng.randint(1, 5))] for _ in range(2 + seed % 3)]
    return Deal.laid_out(rules, hands, list(cards)[:3], rng.randint(1, 9), rng.choice((None, 0)))


def last_card_refuses(view, move):
    strict = replace(view.position.rules, last_card=True)
    return not accepts(view._replace(position=view.position._replace(rules=strict)), move)


def test_random_endings_pay_what_the_rulebook_says():
    careless_deals = 0
    for seed in range(1500):
        deal, rng, made = ending(seed), Random(seed), [(None, False)]
        rules, seats = deal.position.rules, deal.seats
        while not deal.outcome:
            [seat] = deal.waiting
            view = deal.view(seat)
            move = rng.choice(view.legal())
            made.append((seat, rules.careless_pays and last_card_refuses(view, move)))
            assert view.careless(move) == made[-1][1]
            assert view.careful()
            deal = deal.play(seat, move)

        losses = []
        for hand in deal.hands:
            steps = [] if rules.penalty == "flat" else rules.penalty.split("/")
            loss = len(hand) * deal.position.stake * (1 + sum(len(hand) >= int(s) for s in steps))
            loss *= 2 ** sum(card.code[0] == "2" for card in hand) if rules.twos_held else 1
            losses.append(loss * (2 if rules.two_finish and max(move).code[0] == "2" else 1))
        if made[-2] == ((seat - 1) % seats, True):
            careless_deals += 1
            losses = [sum(losses) * (each == made[-2][0]) for each in range(seats)]
        if rules.pays == "everyone":
            scores = [sum(losses) - seats * loss for loss in losses]
        else:
            scores = [-loss for loss in losses]
            scores[seat] = sum(losses)

        assert list(deal.outcome.scores) == scores, seed
        assert [n * deal.position.stake for n in deal.position.reckoning.cards_lost] == losses
        assert all(payment.chips > 0 for payment in deal.outcome.payments)
        assert deal.view(None).position.outcome == deal.outcome
        assert list(DAIDI.replay(json.loads(json.dumps(deal.record()))))[-1].outcome == deal.outcome
    assert careless_deals > 30


def test_a_copy_of_the_last_position_pays_the_same():
    end = ended("9C", "2D 2H 7C", moves=["9C"], twos_held=True).position
    assert end._replace(opening=None).outcome.scores == end.outcome.scores == (12, -12)


def test_a_card_drawn_on_a_pass_does_not_make_that_pass_careless():
    hands, moves = ("8D 5D", "3C 4C", "9C"), ("8D", "pass", "9C")
    deal = ended(*hands, moves=moves, pile="KH", careless_pays=True)
    assert deal.outcome.scores == (-1, -3, 4)


def test_the_opening_play_is_never_careless():
    deal = ended("3D KH", "9C", "6C 7C", moves=("3D", "9C"), leader=None, careless_pays=True)
    assert deal.outcome.scores == (-1, 3, -2)


def test_a_pass_is_careless_only_with_a_single_that_beats():
    def passing(hand):
        deal = ended("8D 5D", hand, "9C", moves=["8D"], careless_pays=True, bombs=True)
        return deal.view(1).careless(PASS)

    assert [passing(hand) for hand in ("KH 3C", "4C 3C", "4D 4C 4H 4S 3C")] == [True, False, False]


@pytest.mark.parametrize(
    ("given", "read"),
    [
        (10, "10"),
        ("11 / 13", "11/13"),
        ("10/13", "double_at_10"),
        ("2/3/26", "2/3/26"),
        ("09", "9"),
    ],
)
def test_penalty_steps_have_one_spelling(given, read):
    assert read_rules({"penalty": given}, DAIDI.presets).differences() == {"penalty": read}


@pytest.mark.parametrize(
    "given", ["1", "27", "13/10", "10/10", "5/6/7/8", "10/", "", True, "9" * 5000]
)
def test_other_steps_are_refused(given):
    with pytest.raises(BadRecord, match="rising steps from 2 to 26"):
        ended("3D", "4D", penalty=given)


@pytest.mark.parametrize("seed", range(30))
def test_the_spare_card_goes_to_the_lowest_card_dealt_and_changes_nothing_else(seed):
    rules = Rules(suits=("DCHS", "CSHD")[seed % 2])
    without = Deal.shuffled(rules, 3, Random(seed))
    deal = Deal.shuffled(replace(rules, spare_card=True), 3, Random(seed))
    gained = [set(now) - set(was) for now, was in zip(deal.hands, without.hands, strict=True)]
    assert gained == [set(without.pile) if (s,) == without.waiting else set() for s in range(3)]
    assert (deal.pile, deal.waiting) == ((), without.waiting)


@pytest.mark.parametrize(("seats", "size"), [(2, "all"), (2, 17), (3, 13), (4, "all")])
def test_no_other_table_has_a_spare_card(seats, size):
    deal = Deal.shuffled(Rules(spare_card=True, hand_size=size), seats, Random(1))
    assert len(set(deal.position.counts)) == 1


def test_a_dragon_is_exactly_13_cards_and_stays_in_the_record():
    assert ended("4C", DRAGON + " 3C", dragon=True).outcome is None
    deal = ended("4C", DRAGON, dragon=True)
    assert (deal.waiting, deal.legal(0), deal.record()["hands"][1]) == ((), [], DRAGON)
    assert deal.view(None).position.reckoning.dragon == read_cards(DRAGON)


def test_the_suit_order_decides_between_dragons():
    other = DRAGON.replace("D", "S").replace("2H", "2D")
    assert ended(DRAGON, other, dragon=True).outcome.winners == (0,)
    assert ended(DRAGON, other, dragon=True, suits="CSHD").outcome.winners == (1,)


def test_a_dragon_needs_no_advice():
    question = {"seat": 0, "first": 0, "dealt": [13] * 4, "hand": DRAGON}
    assert read_question(question, DAIDI.presets).legal()
    with pytest.raises(Refusal, match="deal-over"):
        read_question({**question, "rules": {"dragon": True}}, DAIDI.presets)


def test_the_story_shows_the_arithmetic():
    rules = {"twos_held": True, "two_finish": True, "careless_pays": True, "pays": "everyone"}
    hands = ("4D KH 5D", "2C", "2D 2H 7C")
    deal = ended(*hands, moves=("4D", "2C"), stake=5, penalty="3", **rules)
    story = list(tell_latest(deal.position, "ABC"))
    assert [Words().say(phrase) for phrase in story[2:]] == [
        "A: 2 cards × 5 × 2 (won with a 2) = 20",
        "C: 3 cards × 5 × 2 (penalty for 3 left) × 4 (two 2s held) × 2 (won with a 2) = 240",
        "A was careless before a last card, and takes on every loss: 260",
        "Each two players settle the difference of their losses",
        "A pays B 260",
        "A pays C 260",
    ]
    assert all("240" in Words(language).say(story[3]) for language in LANGUAGES)

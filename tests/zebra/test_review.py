from itertools import permutations, product
from random import Random
from statistics import fmean

import numpy as np
import pytest

from data.games import ZEBRA
from data.words import LANGUAGES, Words
from engine.zebra.cards import CHANGE, Bet, Side, strength
from engine.zebra.players import normal
from engine.zebra.players.advice import LEAST_GAIN, Coup, Slip, appraise, hint, judge
from engine.zebra.players.luck import Luck, luck, tell_luck
from engine.zebra.players.master import Prospect
from engine.zebra.players.reasons import contrast
from tests.zebra.games import after, random_game, say

MASTER = ZEBRA.master
POINTS = "1B 5W 4B 3W 2W"
# The first seat opens with its 12 on a POINT 1.
GAME = (
    *("B12 W4", "W4 W5", "W8 B8", "double B7", "B8 W8"),
    *("B7 W7", "W7 B6", "W6 change", "W5 W6", "W3 change"),
)


def verdict(deal, code):
    return judge(MASTER, deal.view(0), Bet.from_code(code))


def verdicts(appraisal):
    found = [*appraisal.slips, *filter(None, [appraisal.best])]
    return [(*each[:4], say(each.reason)) for each in found]


def test_a_12_spent_on_a_point_1_is_a_slip():
    slip = verdict(after(points=POINTS), "B12")
    assert isinstance(slip, Slip)
    assert slip.cost >= LEAST_GAIN
    assert say(slip.reason).startswith("Betting black 12 spends a strong card on a POINT 1, and")


def test_a_bet_on_the_colour_that_cannot_count_is_a_slip():
    slip = verdict(after("B8 B7", rules={"shown": "colour"}), "W12")
    assert say(slip.reason).startswith("The POINT card had to be black.")


def test_no_bet_of_a_good_mix_is_a_slip():
    deal = after()
    for bet, chance in MASTER.mix(deal.view(0)).items():
        assert chance < 0.02 or not isinstance(verdict(deal, bet.code), Slip)


def test_an_odd_bet_that_costs_nothing_is_no_slip():
    # Ten points behind, with a POINT 1 to come.
    deal = after(*GAME[:9], points="1W 5B 4W 3B 1B", gambles="+1 x2 +3 +2 +1")
    assert deal.view(0).scores[1] - deal.view(0).scores[0] > 4
    assert all(verdict(deal, code) is None for code in deal.legal(0))


@pytest.mark.parametrize("seed", [1, 12, 22])
def test_a_hint_is_never_a_slip(seed):
    *_, end = random_game(seed)
    for deal in end.earlier():
        view = deal.view(0)
        assert not isinstance(judge(MASTER, view, hint(MASTER, view).bet), Slip)


def test_a_sound_bet_that_normal_would_miss_is_a_coup():
    def hinted():
        for seed in range(32):
            *_, end = random_game(seed)
            for view in (deal.view(0) for deal in end.earlier()):
                yield judge(MASTER, view, hint(MASTER, view).bet)

    coup = next(filter(None, hinted()))
    assert isinstance(coup, Coup)
    assert isinstance(judge(MASTER, coup.view, coup.worse), Slip)


def test_how_the_last_card_fell_changes_the_luck_and_no_verdict():
    game = (*GAME[:8], "W5 change", "W3 B3")
    won = appraise(MASTER, after(*game, points=POINTS), 0)
    lost = appraise(MASTER, after(*game, points="1B 5W 4B 3W 2B"), 0)
    assert verdicts(won) == verdicts(lost) != []
    assert say(won.luck[0]) != say(lost.luck[0])


def test_nothing_that_was_hidden_from_a_bet_changes_its_verdict():
    other_cards = {"points": "1W 2B 3B 4W 5B", "gambles": "+3 -2 x2 -1 +1"}
    other_bets = ("B12 B12", "W4 W12", *GAME[2:7], "W6 W4", "W5 W6", "W3 W5")
    games = [
        after(*GAME, points=POINTS),
        after(*GAME, **other_cards),
        after(*other_bets, **other_cards, specials=["12 double", "12 12"]),
    ]
    first, *others = [verdicts(appraise(MASTER, game, 0, range(1, 10))) for game in games]
    assert len(first) == 1
    assert others == [first, first]


def test_a_bet_that_the_clock_made_is_not_judged():
    slips = appraise(MASTER, after(*GAME, points=POINTS), 0, {0}).slips
    assert 0 not in [slip.view.decision for slip in slips]


@pytest.mark.parametrize("seed", [3, 28])
def test_a_review_is_repeatable_and_worded_in_every_language(seed):
    *_, end = random_game(seed)
    review = appraise(MASTER, end, seed % end.seats)
    assert verdicts(review) == verdicts(appraise(MASTER, end, seed % end.seats))
    costs = [slip.cost for slip in review.slips]
    assert costs == sorted(costs, reverse=True)[:3]
    for language, phrase in product(LANGUAGES, [*review.luck, *(s.reason for s in review.slips)]):
        assert "{" not in Words(language).say(phrase)


def test_a_game_dealt_from_other_decks_is_still_reviewed():
    master = type(MASTER)(MASTER.network, MASTER.critic, ZEBRA.decks._replace(specials=()))
    assert appraise(master, after(*GAME, points="9B 9W 9B 9W 9W"), 0).luck


def test_the_chances_of_taking_go_by_seat():
    view = after("B1 B8", rules={"shown": "colour"}).view(1)
    (prospect,) = MASTER.weigh(view, [Bet.from_code("B7")], normal.chances, Random(1))
    assert prospect.takes == pytest.approx([0, 1], abs=1e-5)


def test_luck_is_what_the_colours_and_the_gamble_cards_added():
    # Only the first round is taken, on one colour of the two, and draws ×2.
    ties = ["W2 W2", "W3 W3", "W4 W4", "W5 W5", "W6 W6", "W7 W7", "double change", "change double"]
    deal = after("B8 W1", "W8 W8", *ties, specials=["double change"] * 2, gambles="x2 +1 +1 +2 +3")
    # A POINT 5 is worth 6 on average, and white would have given it to the other seat.
    assert luck(deal, 0, ZEBRA.decks) == pytest.approx((10, 3, 4))
    assert luck(deal, 1, ZEBRA.decks) == pytest.approx((0, -3, 0))


@pytest.mark.parametrize("colour_change", ["own_card", "point_card"])
def test_luck_comes_to_nothing_over_the_ways_that_the_last_card_can_fall(colour_change):
    def total(last, gamble):
        gambles = f"+1 +1 +2 +3 {gamble}"
        rules = {"colour_change": colour_change}
        deal = after(*GAME, points=f"1B 5W 4B 3W {last}", gambles=gambles, rules=rules)
        return luck(deal, 0, ZEBRA.decks).expected

    expected = [total(*fall) for fall in product(["2W", "2B"], ["x2", "-1", "-3"])]
    assert expected == pytest.approx([fmean(expected)] * 6)


def test_the_figures_of_luck_add_up_as_shown():
    assert [*map(say, tell_luck(Luck(-1, -1.26, -1.26), Luck(7, 0, -0.01), 0.314, 4))] == [
        "Your score: −1. Given everyone's bets you could expect 1.5, so luck came to **−2.5**.",
        "The colours gave you −1.3, and the GAMBLE cards −1.2.",
        "The best other score: 7, with luck of +0.0.",
        "Among masters, the hand that you were dealt wins about 31% of games. A fair share is 25%.",
    ]


def claims(view, better, worse, said):
    """What each sentence says, checked from the cards."""
    seat, side = view.seat, said.get("side") and Side(said["side"].key.removeprefix("zebra-"))
    high, low = (view.totals_with(each.bet) for each in (better, worse))
    good, bad = better.bet, worse.bet
    leaders = [s for s, score in enumerate(view.scores) if score == max(view.scores)]
    fallen = [past.point for past in view.rounds]

    def quotes(index):
        shown = [round(100 * each.takes[index]) for each in (better, worse)]
        return [said["with_better"], said["with_worse"]] == shown

    def certain():
        twins = [face.side for face in fallen if face.value and face.value == view.point.value]
        return view.point.side is side or twins == [side.other]

    def totals():
        return (said["high"], said["low"]) == (high.on(side), low.on(side))

    def likelier():
        gone = [face.side for face in (*fallen, view.point)]
        twins = [
            f.side.other for f in fallen if not view.point.side and f.value == view.point.value
        ]
        return (gone + twins).count(side) < (gone + twins).count(side.other)

    def best():
        return max(view.totals(other).on(side) for other in range(view.seats) if other != seat)

    def number(bet):
        return getattr(bet.card, side)

    return {
        "colour": lambda: certain() and high.on(side) > view.totals(seat).on(side) >= low.on(side),
        "ahead": lambda: totals() and said["high"] > said["best"] == best() >= said["low"],
        "total": lambda: totals() and said["high"] > said["low"],
        "takes": lambda: quotes(seat) and said["with_better"] > said["with_worse"],
        "low-point": lambda: (
            said["value"] == view.point.value < 3 and strength(good.card) < 7 <= strength(bad.card)
        ),
        "saves": lambda: strength(bad.card) > strength(good.card) and view.round_number < 5,
        "leader": lambda: len(leaders) == 1 and leaders != [seat] and quotes(leaders[0]),
        "risk": lambda: leaders == [seat] and quotes(seat) and (view.point.value or 1) < 3,
        "sheds": lambda: good == CHANGE != bad,
        "later": lambda: likelier() and number(bad) > number(good),
        "wins": lambda: (said["with_better"], said["with_worse"]) == (40, 30),
    }


def test_every_reason_is_true_of_the_two_bets_in_every_language():
    rng, said = np.random.default_rng(1), {}
    for seed in range(32):
        *_, end = random_game(seed)
        for view in (deal.view(seed % end.seats) for deal in end.earlier()):
            for bets in Random(seed).choices(list(permutations(view.legal(), 2)) or [()], k=4):
                if not bets:
                    continue
                better, worse = (
                    Prospect(bet, np.array([wins]), rng.dirichlet(np.ones(view.seats)))
                    for bet, wins in zip(bets, (0.4, 0.3), strict=True)
                )
                reason = contrast(view, ZEBRA.decks, better, worse)
                kind, known = (
                    reason.key.removeprefix("zebra-why-"),
                    claims(view, better, worse, reason.details),
                )
                assert known[kind](), say(reason)
                said[kind] = reason
    assert said.keys() == known.keys()
    for language, reason in product(LANGUAGES, said.values()):
        assert "{" not in Words(language).say(reason)

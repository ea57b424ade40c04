from itertools import product

import numpy as np
import pytest

from data.games import ZEBRA
from engine.zebra.cards import Side
from engine.zebra.players.counting import count
from engine.zebra.players.critic import MIRRORED
from engine.zebra.players.lookahead import revealed, taking, winning
from engine.zebra.players.situation import ALL_BETS, NO_BET, Situation
from engine.zebra.rules import taker
from tests.zebra.games import after, random_game


def reveals_of(seed):
    return [deal for deal in random_game(seed) if not deal.bets]


def table(deal):
    return Situation.joined([Situation.of(deal.view(s), ZEBRA.decks) for s in range(deal.seats)])


@pytest.mark.parametrize("seed", range(0, 32, 5))
def test_a_first_reveal_shows_what_the_engine_would(seed):
    before, shown = reveals_of(seed)[4:6]
    imagined = revealed(table(before), np.array([ALL_BETS.index(bet) for bet in shown.first]))
    for name in ("held", "spent", "first"):
        assert (getattr(imagined, name) == getattr(table(shown), name)).all()


@pytest.mark.parametrize("seed", range(32))
def test_the_chances_of_taking_are_those_of_every_way_the_round_can_go(seed):
    deal = reveals_of(seed)[7]
    seen, rules, white = table(deal), deal.rules, count(deal.view(0), ZEBRA.decks).white
    chances = seen.legal * np.random.default_rng(seed).random(seen.legal.shape)
    chances /= chances.sum(1, keepdims=True)

    expected = np.zeros((deal.seats + 1, NO_BET))
    for places in product(*map(np.flatnonzero, seen.legal)):
        second = tuple(ALL_BETS[place] for place in places)
        totals = [rules.totals(bets) for bets in zip(deal.first, second, strict=True)]
        likely = chances[range(1, deal.seats), places[1:]].prod()
        for side, odds in ((Side.WHITE, white), (Side.BLACK, 1 - white)):
            seat = taker(totals, side.other if rules.reverses(deal.first + second) else side)
            expected[-1 if seat is None else seat, places[0]] += likely * odds
    legal = seen.legal[0]
    assert taking(seen, chances)[:, legal, 0] == pytest.approx(expected[:, legal], abs=1e-5)


@pytest.mark.parametrize("seed", range(0, 32, 3))
def test_the_last_bets_are_priced_by_the_real_result(seed):
    *_, deal, end = reveals_of(seed)
    seen, past = table(deal), end.rounds[-1]
    seen.white[:] = past.point.side is Side.WHITE
    chances = np.eye(NO_BET)[[ALL_BETS.index(bet) for bet in past.second]]
    prizes = np.full((deal.seats, 1), sum(pair.score for pair in past.pairs))
    wins = (chances * winning(ZEBRA.master.critic, seen, chances, prizes)).sum(1)
    winners = end.outcome.winners
    shares = [(seat in winners) / len(winners) for seat in range(deal.seats)]
    assert wins == pytest.approx(shares, abs=1e-4)


def test_the_critic_misses_a_12_more_than_an_8_and_favours_neither_colour():
    (worth,) = ZEBRA.master.critic.worth(Situation.of(after().view(0), ZEBRA.decks))
    without_5, without_8, without_12 = worth[[4, 7, 8]]
    assert without_12 < without_8 < without_5
    assert worth == pytest.approx(worth[MIRRORED], abs=1e-4)

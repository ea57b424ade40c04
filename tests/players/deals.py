"""Positions for the computer players' tests."""

from dataclasses import replace
from random import Random

from data.games import DAIDI
from engine.daidi.cards import DECK
from engine.daidi.deal import Deal
from engine.daidi.position import Turn
from engine.daidi.rules import Rules
from tests.daidi.test_rules import ALL_VALUES


def odd_deal(seed, settings=ALL_VALUES):
    """A fresh deal under a random mix of house rules."""
    rng = Random(seed)
    rules = Rules(**{name: rng.choice(values) for name, values in settings.items()})
    seats = rng.choice((2, 3, 4))
    return Deal.shuffled(rules, seats, rng, leader=rng.choice((None, None, seats - 1)))


def open_ending(seed, cards):
    """Two seats with so many cards between them, from a few ranks, and all the rest played."""
    rng, rules = Random(seed), odd_deal(seed).position.rules
    ranks = rng.sample(range(13), rng.randint(cards // 3, 13))
    left = rng.sample([card for card in DECK if card.rank in ranks], cards)
    cut = rng.randint(cards // 2 - 2, cards // 2 + 2)
    deal = Deal.laid_out(rules, (left[:cut], left[cut:]), leader=0)
    gone = tuple(
        Turn(1, rules.ranking.judge((card,)), led=True) for card in DECK if card not in left
    )
    return deal._replace(position=deal.position._replace(history=gone))


def ending_for_places(seed, cards):
    """The last two of three or four seats, just as another has gone out on a low single."""
    rng, ending = Random(seed), open_ending(seed, cards)
    rules, gone = replace(ending.position.rules, play_on=True), ending.position.history
    singles = rules.ranking.sort(turn.cards[0] for turn in gone[: rng.choice((1, 2))])
    deal = Deal.laid_out(rules, [*((card,) for card in singles), *ending.hands], leader=0)
    deal = deal._replace(position=deal.position._replace(history=gone[len(singles) :]))
    for seat, card in enumerate(singles):
        deal = deal.play(seat, (card,))
    return deal


def random_turns(deal, seed):
    """The deal before each of its moves, all made at random."""
    rng = Random(seed)
    while (seat := deal.position.turn) is not None:
        yield deal
        deal = deal.play(seat, rng.choice(deal.view(seat).legal()))


def set_up(*hands, moves=(), leader=0, stake=1, **rules):
    record = {"hands": list(hands), "moves": list(moves), "leader": leader, "stake": stake}
    *_, deal = DAIDI.replay({**record, "rules": rules})
    return deal


def on_turn(deal):
    return deal.view(deal.position.turn)

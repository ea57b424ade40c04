"""Games of Gamble Zebra set up in a line, or played at random."""

from itertools import product
from random import Random

from data.games import ZEBRA
from data.words import Words
from engine.zebra.rules import CHOICES

EVERY_RULES = [dict(zip(CHOICES, mix, strict=True)) for mix in product(*CHOICES.values())]
RECORD = {
    "game": "zebra",
    "specials": ["12 double", "change change"],
    "points": "5B 2W 1B 3W 4W",
    "gambles": "-3 x2 +1 +2 -1",
}
say = Words().say


def after(*reveals, **record):
    """The game after reveals such as "W8 B2"."""
    *_, deal = ZEBRA.replay({**RECORD, **record, "moves": [bets.split() for bets in reveals]})
    return deal


def random_game(seed):
    """Every state of a game, from the deal to the end. Seeds cycle through seats and rules."""
    rng = Random(seed)
    deal = ZEBRA.deal(EVERY_RULES[seed % 8], 2 + seed // 8 % 4, 1, rng)
    yield deal
    while deal.waiting:
        seat = rng.choice(deal.waiting)
        deal = deal.apply(seat, rng.choice(deal.legal(seat)))
        yield deal

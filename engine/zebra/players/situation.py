"""A seat's view as arrays, so that training can ask about thousands of tables at once."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.zebra.cards import (
    BETS,
    CHANGE,
    MAX_SEATS,
    ZEBRA_CARDS,
    Bet,
    Card,
    Decks,
    Special,
    strength,
)
from engine.zebra.players.counting import count
from engine.zebra.rules import Rules
from engine.zebra.view import View

Array: TypeAlias = NDArray[Any]

CARDS: tuple[Card, ...] = (*ZEBRA_CARDS, *Special)
ALL_BETS = tuple(BETS.values())
NO_BET = len(ALL_BETS)
CHANGE_BET = ALL_BETS.index(CHANGE)
CARD_OF = np.array([CARDS.index(bet.card) for bet in ALL_BETS])
STRENGTH = np.array([strength(card) for card in CARDS], np.float32)

_MAYBE: list[tuple[Bet, ...]] = [*((bet,) for bet in ALL_BETS), ()]
TOTALS = np.array(
    [
        [[rules.totals(first + second) for second in _MAYBE] for first in _MAYBE]
        for rules in (Rules(), Rules(colour_change="point_card"))
    ]
)
"""By `reversing`, first bet, second bet and side. Either bet may be NO_BET."""


@dataclass(frozen=True, slots=True)
class Situation:
    """One row for each decision. Seats start with the reader's, and sides with white."""

    held: Array
    """How many of each of CARDS the reader holds."""
    spent: Array
    """How many of each of CARDS each seat has revealed."""
    seated: Array
    first: Array
    """Each seat's first bet, as its place in ALL_BETS, or NO_BET."""
    scores: Array
    counted: Array
    """Each seat's totals on the sides that counted, added up over the finished rounds."""
    rounds: Array
    white: Array
    prize: Array
    usual: Array
    colour_shown: Array
    carrying: Array
    reversing: Array

    @classmethod
    def of(cls, view: View, decks: Decks) -> Situation:
        assert view.seat is not None
        spent = np.zeros((MAX_SEATS, len(CARDS)), int)
        first, scores = np.full(MAX_SEATS, NO_BET), np.zeros(MAX_SEATS, int)
        counted = np.zeros(MAX_SEATS, int)
        for seat, score in enumerate(view.scores):
            place = (seat - view.seat) % view.seats
            scores[place] = score
            counted[place] = sum(past.totals[seat].on(past.side) for past in view.rounds)
            for bet in (*view.discards(seat), *view.first[seat : seat + 1]):
                spent[place, CARDS.index(bet.card)] += 1
            if view.first:
                first[place] = ALL_BETS.index(view.first[seat])
        row = {
            "held": [view.hand.count(card) for card in CARDS],
            "spent": spent,
            "seated": np.arange(MAX_SEATS) < view.seats,
            "first": first,
            "scores": scores,
            "counted": counted,
            "rounds": len(view.rounds),
            **count(view, decks)._asdict(),
            "colour_shown": int(view.rules.shown == "colour"),
            "carrying": int(view.rules.unclaimed == "carry"),
            "reversing": int(view.rules.colour_change == "point_card"),
        }
        return cls(**{name: np.array([value]) for name, value in row.items()})

    @property
    def legal(self) -> Array:
        return self.held[:, CARD_OF] > 0

    @property
    def answering(self) -> Array:
        """Whether the round's first reveal is over."""
        return np.asarray(self.first[:, 0] != NO_BET)

    def totals(self) -> Array:
        """By bet and side: what the bet would make the reader's totals."""
        return np.asarray(TOTALS[self.reversing, self.first[:, 0], :NO_BET])

    def showing(self) -> Array:
        """By rival and side: the totals after the first reveal."""
        return np.asarray(TOTALS[self.reversing[:, None], self.first[:, 1:], NO_BET])

    def odds(self) -> Array:
        """By bet and side: the chance that the side counts, unless a rival reverses it."""
        changes = (self.first == CHANGE_BET).sum(1)[:, None] + (np.arange(NO_BET) == CHANGE_BET)
        reverses = changes * self.reversing[:, None] % 2
        white = np.abs(reverses - self.white[:, None])
        return np.stack([white, 1 - white], -1)


def mix(liking: Array, legal: Array) -> Array:
    """The chance of making each bet, which grows e-fold with each unit of liking."""
    liking = np.where(legal, liking, -np.inf)
    weights = np.exp(liking - liking.max(1, keepdims=True))
    return np.asarray(weights / weights.sum(1, keepdims=True))


def pick(chances: Array, rng: Random) -> Bet:
    """One bet, for a situation of one row."""
    return rng.choices(ALL_BETS, chances[0].tolist())[0]

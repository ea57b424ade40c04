"""A seat's view as arrays, so that training can ask about thousands of tables at once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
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

_LADDER = int(TOTALS.max()) + 2
_UNDER = np.triu(np.ones((_LADDER, _LADDER), np.float32), 1)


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
    white_later: Array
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

    @classmethod
    def joined(cls, parts: Sequence[Situation]) -> Situation:
        return cls(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(cls)))

    def __len__(self) -> int:
        return len(self.held)

    def __getitem__(self, rows: Array | slice) -> Situation:
        return Situation(*(getattr(self, field.name)[rows] for field in fields(self)))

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

    def below(self, betting: Array) -> Array:
        """By rival, side and total: the chance that the rival's next bet leaves them below it.

        `betting` gives the chance of each bet, by rival, and may leave the empty seats out.
        """
        rows, rivals, _ = betting.shape
        totals = TOTALS[self.reversing[:, None], self.first[:, 1 : 1 + rivals], :NO_BET]
        size = rows * rivals * 2 * _LADDER
        totals += np.arange(0, size, _LADDER).reshape(rows, rivals, 1, 2)
        exactly = np.bincount(totals.ravel(), betting.repeat(2), size).astype(np.float32)
        return (exactly.reshape(-1, _LADDER) @ _UNDER).reshape(rows, rivals, 2, _LADDER)

    def odds(self) -> Array:
        """By bet and side: the chance that the side counts, unless a rival reverses it."""
        changes = (self.first == CHANGE_BET).sum(1)[:, None] + (np.arange(NO_BET) == CHANGE_BET)
        reverses = changes * self.reversing[:, None] % 2
        white = np.abs(reverses - self.white[:, None])
        return np.stack([white, 1 - white], -1)


Player: TypeAlias = Callable[[Situation], Array]
"""Gives the chance of making each bet."""


def mix(liking: Array, legal: Array) -> Array:
    """The chance of making each bet, which grows e-fold with each unit of liking."""
    liking = np.where(legal, liking, -np.inf)
    weights = np.exp(liking - liking.max(1, keepdims=True))
    return np.asarray(weights / weights.sum(1, keepdims=True))


def draw(chances: Array, rng: np.random.Generator) -> Array:
    """One column of each row, by its chance."""
    running = chances.cumsum(1, dtype=float)
    return np.asarray((running > rng.random((len(chances), 1)) * running[:, -1:]).argmax(1))


def pick(chances: Array, rng: Random) -> Bet:
    """One bet, for a situation of one row."""
    return rng.choices(ALL_BETS, chances[0].tolist())[0]

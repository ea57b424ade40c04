"""The arithmetic of a finished deal: what each hand loses, and who pays whom."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import permutations

from engine.daidi.cards import Cards
from engine.game import Outcome, Payment


@dataclass(frozen=True, slots=True)
class Loss:
    """What one hand costs. `twos` and `two_finish` are set only where they double it.

    Playing on, it has a `place`, and each player ahead of it costs one stake, whatever it holds.
    """

    cards: int
    stake: int
    multiplier: int = 1
    twos: int = 0
    two_finish: bool = False
    place: int | None = None

    @property
    def doublings(self) -> int:
        return self.twos + self.two_finish

    @property
    def stakes(self) -> int:
        return self.place - 1 if self.place else (self.cards * self.multiplier) << self.doublings

    @property
    def chips(self) -> int:
        return self.stakes * self.stake


@dataclass(frozen=True, slots=True)
class Reckoning:
    """`losses` go by seat, and the winner's is nothing.

    The `careless` seat takes them all on. With `everyone`, losers also settle among themselves.
    `dragon` is the hand that won before any move.
    """

    winner: int
    losses: tuple[Loss, ...]
    careless: int | None = None
    everyone: bool = False
    dragon: Cards = ()

    @property
    def cards_lost(self) -> tuple[int, ...]:
        """Each seat's loss at a stake of 1, once a careless player has taken on the others'."""
        own = [loss.stakes for loss in self.losses]
        if self.careless is None:
            return tuple(own)
        return tuple(sum(own) * (seat == self.careless) for seat in range(len(own)))

    @property
    def owed(self) -> tuple[int, ...]:
        """The same in chips."""
        return tuple(
            lost * loss.stake for lost, loss in zip(self.cards_lost, self.losses, strict=True)
        )

    @property
    def outcome(self) -> Outcome:
        owed = self.owed
        payments = [
            Payment(payer, payee, owed[payer] - owed[payee])
            for payer, payee in permutations(range(len(owed)), 2)
            if owed[payer] > owed[payee] and (self.everyone or payee == self.winner)
        ]
        scores = [0] * len(owed)
        for payer, payee, chips in payments:
            scores[payer] -= chips
            scores[payee] += chips
        # Unless the deal was played on there are none, and the scores settle them.
        places = tuple(loss.place for loss in self.losses if loss.place)
        return Outcome((self.winner,), tuple(scores), tuple(payments), places, self.cards_lost)


def prizes(seats: int, everyone: bool) -> tuple[int, ...]:
    """What each place wins at a stake of 1 when the deal is played on, from first to last."""
    losses = tuple(Loss(0, 1, place=ahead + 1) for ahead in range(seats))
    return Reckoning(0, losses, everyone=everyone).outcome.scores

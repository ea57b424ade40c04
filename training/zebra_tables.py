"""Thousands of Gamble Zebra tables played in step. A test holds them to the engine."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from engine.zebra.cards import MAX_SEATS, ROUNDS, Decks, Side
from engine.zebra.deal import Deal
from engine.zebra.players.situation import (
    CARD_OF,
    CARDS,
    CHANGE_BET,
    NO_BET,
    TOTALS,
    Array,
    Situation,
    draw,
)

REVEALS = 2 * ROUNDS


def at_random(seen: Situation) -> Array:
    """The easy player."""
    return np.asarray(seen.legal / seen.legal.sum(1, keepdims=True))


class Tables:
    """Arrays are by table, then by seat or by round."""

    def __init__(self, deals: Sequence[Deal], decks: Decks) -> None:
        self.seats = np.array([deal.seats for deal in deals])
        self.seated = np.arange(MAX_SEATS) < self.seats[:, None]
        self.colour_shown = np.array([deal.rules.shown == "colour" for deal in deals], int)
        self.carrying = np.array([deal.rules.unclaimed == "carry" for deal in deals], int)
        self.reversing = np.array([d.rules.colour_change == "point_card" for d in deals], int)
        self.held = np.zeros((len(deals), MAX_SEATS, len(CARDS)), int)
        self.held[self.seated] = [
            [hand.count(card) for card in CARDS]
            for deal in deals
            for hand in map(deal.hand, range(deal.seats))
        ]
        self.spent = np.zeros_like(self.held)
        self.first = np.full(self.seated.shape, NO_BET)
        self.scores = np.zeros(self.seated.shape, int)
        self.counted = np.zeros_like(self.scores)
        self.reveals = 0

        # POINT and GAMBLE cards are known by their first place in the unshuffled decks.
        self.points = np.array([[decks.points.index(c) for c in deal.points] for deal in deals])
        self.gambles = np.array([[decks.gambles.index(c) for c in deal.gambles] for deal in deals])
        self.values = np.array([card.value for card in decks.points])
        self.black = np.array([card.side is Side.BLACK for card in decks.points], int)
        self.worth = np.array([[g.applied_to(v) for v in self.values] for g in decks.gambles])
        self.unseen = np.tile(_counts(decks.points), (len(deals), 1))
        self.undrawn = np.tile(_counts(decks.gambles), (len(deals), 1))
        self.drawn = np.zeros(len(deals), int)
        self.carried = np.zeros((len(deals), ROUNDS), bool)

    def situation(self, tables: Array, seats: Array) -> Situation:
        """One row for each pair of a table and a seat."""
        seated, places = self.seated[tables], np.arange(MAX_SEATS)
        order = np.where(seated, (seats[:, None] + places) % self.seats[tables, None], places)
        round_table = (tables[:, None], order)
        white, prize, usual, white_later = self._count()
        return Situation(
            held=self.held[tables, seats],
            spent=self.spent[round_table],
            seated=seated,
            first=self.first[round_table],
            scores=self.scores[round_table],
            counted=self.counted[round_table],
            rounds=np.full(len(tables), self.reveals // 2),
            white=white[tables],
            prize=prize[tables],
            usual=usual[tables],
            white_later=white_later[tables],
            colour_shown=self.colour_shown[tables],
            carrying=self.carrying[tables],
            reversing=self.reversing[tables],
        )

    def reveal(self, bets: Array) -> None:
        """Play one bet from every seat. Empty seats bet NO_BET."""
        cards = (*np.nonzero(self.seated), CARD_OF[bets[self.seated]])
        self.held[cards] -= 1
        self.spent[cards] += 1
        if self.reveals % 2:
            self._settle(bets)
        self.first = np.full_like(bets, NO_BET) if self.reveals % 2 else bets
        self.reveals += 1

    def wins(self) -> Array:
        """Each seat's share of its table's win."""
        scores = np.where(self.seated, self.scores, -np.inf)
        top = scores == scores.max(1, keepdims=True)
        return np.asarray(top / top.sum(1, keepdims=True))

    def prizes(self, count: int, rng: np.random.Generator) -> Array:
        """By table: what the next taker might score, in so many draws of the unseen cards."""
        now = self.reveals // 2
        could_be, prizes = self._could_be(), np.zeros((len(self.seats), count))
        for number in range(now + 1):
            lying = self.carried[:, number] | (number == now)
            points = draw(could_be[lying, number].repeat(count, 0), rng)
            gambles = draw(self.undrawn[lying].repeat(count, 0), rng)
            prizes[lying] += self.worth[gambles, points].reshape(-1, count)
        return prizes

    def _settle(self, second: Array) -> None:
        now, tables = self.reveals // 2, np.arange(len(second))
        changes = (self.first == CHANGE_BET).sum(1) + (second == CHANGE_BET).sum(1)
        side = (self.black[self.points[:, now]] + changes * self.reversing) % 2
        totals = TOTALS[self.reversing[:, None], self.first, second, side[:, None]]
        self.counted += totals
        best, taker = totals.max(1), totals.argmax(1)
        taken = (best > 0) & ((totals == best[:, None]).sum(1) == 1)
        self.unseen[tables, self.points[:, now]] -= 1 - self.colour_shown
        self.carried[:, now] = True
        for number in range(now + 1):
            won = tables[taken & self.carried[:, number]]
            point, gamble = self.points[won, number], self.gambles[won, self.drawn[won]]
            self.scores[won, taker[won]] += self.worth[gamble, point]
            self.unseen[won, point] -= self.colour_shown[won]
            self.undrawn[won, gamble] -= 1
            self.drawn[won] += 1
        self.carried[taken | (self.carrying == 0)] = False

    def _count(self) -> tuple[Array, Array, Array, Array]:
        """As engine.zebra.players.counting.count."""
        now, could_be = self.reveals // 2, self._could_be()
        worth = (self.undrawn @ self.worth) / self.undrawn.sum(1, keepdims=True)
        each = (could_be * worth[:, None]).sum(2)
        white = could_be[:, now] @ (1 - self.black)
        whites = (1 - self.black).sum() - (1 - self.black[self.points[:, :now]]).sum(1)
        return (
            white,
            each[:, now] + (each * self.carried[:, : now + 1]).sum(1),
            (self.unseen * worth).sum(1) / self.unseen.sum(1),
            (whites - white) / max(len(self.black) - now - 1, 1),
        )

    def _could_be(self) -> Array:
        """By table, round so far and POINT card: the chance that it is that round's card."""
        now, colour_shown = self.reveals // 2, self.colour_shown[:, None, None] == 1
        lying = self.points[:, : now + 1, None]
        alike = np.where(
            colour_shown, self.black[lying] == self.black, self.values[lying] == self.values
        )
        known = ~colour_shown & (np.arange(now + 1) < now)[:, None]
        could_be = np.where(
            known, lying == np.arange(len(self.values)), alike * self.unseen[:, None]
        )
        return np.asarray(could_be / could_be.sum(2, keepdims=True).clip(1))


def _counts(deck: Sequence[object]) -> Array:
    return np.bincount([deck.index(card) for card in deck], minlength=len(deck))

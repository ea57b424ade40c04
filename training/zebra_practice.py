"""The games from which Gamble Zebra's master and its critic learn.

Whether a game was won says little about one bet. So the lookahead prices every second bet, over all
of the others' bets and both colours, and a first bet is worth what the second bets after it are.
The prices rest on the critic, whose mistakes the master would learn to seek out. Each bet that was
made therefore also answers for the surprise: how far later prices proved the critic wrong.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from engine.zebra.cards import ROUNDS
from engine.zebra.players import normal
from engine.zebra.players.critic import Critic, setting
from engine.zebra.players.lookahead import revealed, winning
from engine.zebra.players.situation import CARD_OF, NO_BET, Array, Player, Situation, draw
from training.zebra import Model, inputs
from training.zebra_tables import Tables, at_random

EXPERTS = 0.3  # The share of seats that the expert takes.
WEAK_TABLES = {normal.chances: 0.12, at_random: 0.02}  # Where the master sits alone among others.
BRANCHES = 3  # First reveals that are tried in each round, to be compared with one another.
PRIZES = 8
STRAYING = 0.03  # The share of bets made at random, so that odd positions are learnt too.
TRACE = 0.7


class Lessons(NamedTuple):
    """Columns for the master, with a row for each bet, and for the critic, with one a table."""

    bets: list[Tensor]
    standings: list[Tensor]


class _Reveal(NamedTuple):
    """By seat. `gains` is each bet's chance times what it gains, and `wins` what they come to."""

    looked_at: list[Tensor]
    chances: Array
    gains: Array
    wins: Array
    made: Array


class _Round(NamedTuple):
    """`guess` is the critic's at each seat's chance of winning, once the round was over."""

    seen: Situation
    first: _Reveal
    second: _Reveal
    guess: Array


class Practice:
    """Games of one size, with a row for each seat."""

    def __init__(
        self, model: Model, critic: Critic, expert: Player, tables: Tables, rng: np.random.Generator
    ) -> None:
        self.model, self.critic, self.tables, self.rng = model, critic, tables, rng
        self.seats = int(tables.seats[0])
        self.rivals: list[Player] = [*WEAK_TABLES, expert]
        weak = np.searchsorted(np.cumsum([*WEAK_TABLES.values()]), rng.random(len(tables.seats)))
        self.strong = weak == len(WEAK_TABLES)
        kinds = weak[:, None].repeat(self.seats, 1)
        mastered = rng.random(kinds.shape) > EXPERTS
        kinds[np.where(self.strong[:, None], mastered, np.arange(self.seats) == 0)] = -1
        self.kinds = kinds.ravel()
        """Each seat's place in `rivals`, or -1 for the master."""

    @torch.no_grad()
    def play(self) -> Lessons:
        rounds = [self._play_round() for _ in range(ROUNDS)]
        bets, standings = [], []
        surprise = np.zeros(len(self.kinds))
        for past, then in reversed(list(zip(rounds, [*rounds[1:], None], strict=True))):
            if then:
                surprise = then.first.wins - past.guess + TRACE * surprise
                by_seat = (setting(past.seen), then.seen.held, then.seen.scores[:, 0])
                settings, *columns = map(self._by_table, (*by_seat, then.first.wins))
                standings.append([settings[:, 0], *columns])
            for looked_at, chances, gains, wins, made in (past.first, past.second):
                gains[np.arange(len(made)), made] += surprise
                learnt = (_tensor(column[self.kinds < 0]) for column in (chances, gains, wins))
                bets.append([*looked_at, *learnt])
        return Lessons(joined(bets), joined(standings))

    def _play_round(self) -> _Round:
        seen = self.tables.situation(*np.nonzero(self.tables.seated))
        rows, last = np.arange(len(seen)), slice(-len(seen), None)
        opening, looked_at = self._chances(seen)
        opening = _straying(seen, opening)
        # The last branch is the one that the game goes on with.
        firsts = [draw(opening, self.rng) for _ in range(BRANCHES)]
        after = revealed(seen[np.tile(rows, BRANCHES)], np.concatenate(firsts))
        closing, answering = self._chances(after)
        prizes = self.tables.prizes(PRIZES, self.rng).repeat(self.seats, 0)
        prices = winning(self.critic, after, closing, np.tile(prizes, (BRANCHES, 1)))
        wins = (closing * prices).sum(1).reshape(BRANCHES, -1)

        gains = np.zeros_like(opening)
        for bets, lead in zip(firsts, wins - wins.mean(0), strict=True):
            gains[rows, bets] += lead / (BRANCHES - 1)
        first = _Reveal(looked_at, opening, gains, wins.mean(0), firsts[-1])

        after, closing = after[last], _straying(after[last], closing[last])
        answering = [column.tensor_split(BRANCHES)[-1] for column in answering]
        gains = closing * (prices[last] - wins[-1, :, None])
        second = _Reveal(answering, closing, gains, wins[-1], draw(closing, self.rng))

        for made in (first.made, second.made):
            bets = np.full(self.tables.seated.shape, NO_BET)
            bets[self.tables.seated] = made
            self.tables.reveal(bets)
        worth = self.critic.worth(after)[rows, CARD_OF[second.made]]
        standings = (self.tables.scores[self.tables.seated] + worth) * self.critic.steps(after)
        guess = _tensor(standings).reshape(-1, self.seats).softmax(1).ravel()
        return _Round(seen, first, second, guess.numpy())

    def _chances(self, seen: Situation) -> tuple[Array, list[Tensor]]:
        """Everyone's chances, and the inputs from which the masters got theirs."""
        kinds, chances = np.resize(self.kinds, len(seen)), np.zeros((len(seen), NO_BET), np.float32)
        for kind, rival in enumerate(self.rivals):
            if (rows := kinds == kind).any():
                chances[rows] = rival(seen[rows])
        looked_at = inputs(seen[kinds < 0])
        chances[kinds < 0] = self.model(*looked_at)[0].softmax(1).numpy()
        return chances, looked_at

    def _by_table(self, rows: Array) -> Tensor:
        return _tensor(rows.reshape(-1, self.seats, *rows.shape[1:])[self.strong])


def joined(lessons: Sequence[list[Tensor]]) -> list[Tensor]:
    return [torch.cat(column) for column in zip(*lessons, strict=True)]


def _straying(seen: Situation, chances: Array) -> Array:
    return (1 - STRAYING) * chances + STRAYING * at_random(seen)


def _tensor(column: Array) -> Tensor:
    return torch.from_numpy(column).float()

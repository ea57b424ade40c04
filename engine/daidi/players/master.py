"""The master player: the expert's best moves, put to the test by search."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from math import inf
from random import Random

import numpy as np

from engine.daidi.cards import Cards
from engine.daidi.players.arrays import Array
from engine.daidi.players.ending import prizes_left, sure_way_out
from engine.daidi.players.expert import Expert
from engine.daidi.players.lookahead import look_ahead
from engine.daidi.players.reader import Reader, random_layouts
from engine.daidi.players.solver import is_open, winning_move
from engine.daidi.players.thrift import thrifty
from engine.daidi.position import View

# Work is counted, never timed, so that a view and an rng settle the move. The clock is a backstop.
MOST_SECONDS = 1.0
_WORK = 3600  # Playouts, times the cards in all hands.
_MOST_PLAYOUTS = 200
_MOST_MOVES = 3
_CHOICES_AHEAD = 2

# A move that the network scores lower by one is worth so many chips less, give or take a variance.
_CHIPS_PER_SCORE, _VARIANCE = 0.13, 2.0
_WIDEST_GAP = 11
# Those figures are for paying by cards, where about so many chips lie between a win and a loss.
_USUAL_SWING = 20


class Master:
    """The `reader` deals the unseen cards for its search. `clock` is in seconds."""

    def __init__(self, expert: Expert, reader: Reader, clock: Callable[[], float]) -> None:
        self.expert = expert
        self.reader = reader
        self._clock = clock

    def choose(self, view: View, rng: Random, *, hurried: bool = False) -> Cards:
        """The same view and `rng` always give the same move. A hurried one is the expert's."""
        if hurried or len(view.careful()) == 1:
            return thrifty(view, self.expert.choose(view, rng, hurried=True))
        if (way_out := sure_way_out(view)) and not view.careless(way_out[0]):
            return way_out[0]
        gaps = self.gaps(view)
        if (winner := winning_move(view, list(gaps))) is not None:
            return winner
        moves = [move for move in distinct(gaps)[:_MOST_MOVES] if gaps[move] < _WIDEST_GAP]
        if len(moves) > 1:
            with suppress(TimeoutError):
                won = self.weigh(view, moves, rng)
                if view.position.rules.play_on:
                    won = won * _USUAL_SWING / np.ptp(prizes_left(view.position))
                return moves[int(worth(won, [gaps[move] for move in moves]).argmax())]
        return moves[0]

    def gaps(self, view: View) -> dict[Cards, float]:
        """The careful moves, the expert's first, and how far below its score each falls."""
        opinion = self.expert.network.opinion(view)
        gaps = dict.fromkeys(view.careful(), inf)
        behind = (opinion.scores.max() - opinion.scores).tolist()
        gaps |= {move: gap for move, gap in zip(opinion.moves, behind, strict=True) if move in gaps}
        gaps[thrifty(view, opinion.best)] = -1e-6
        return dict(sorted(gaps.items(), key=lambda item: item[1]))

    def weigh(self, view: View, moves: Sequence[Cards], rng: Random, work: int = _WORK) -> Array:
        """A row for each move, of what it won in each of the same imagined deals at a stake of 1.

        Raises TimeoutError after MOST_SECONDS.
        """
        rules, deadline = view.position.rules, self._clock() + MOST_SECONDS
        luck = np.random.default_rng(rng.getrandbits(64))
        many = min(work // sum(view.position.counts), _MOST_PLAYOUTS) // len(moves)
        known = is_open(view)
        layouts = (random_layouts if known else self.reader.likely_layouts)(view, many, luck)
        # The network was never taught what family scoring or a place costs, so it may not guess.
        untaught = rules.twos_held or rules.two_finish or rules.pays != "winner" or rules.play_on
        return look_ahead(
            self.expert.network,
            view,
            moves,
            layouts,
            inf if untaught else _CHOICES_AHEAD,
            # With the hands known, it is the rival's choices that have to vary.
            luck if known else None,
            lambda: self._clock() > deadline,
        )


def distinct(moves: Iterable[Cards]) -> list[Cards]:
    """The first of each lot of moves that differ only in their suits."""
    firsts: dict[tuple[int, ...], Cards] = {}
    for move in moves:
        firsts.setdefault(tuple([card.rank for card in move]), move)
    return list(firsts.values())


def worth(won: Array, gaps: Sequence[float]) -> Array:
    """Each move's gain in chips over the first: what it won, tempered by the network's opinion."""
    gains = won - won[0]
    noise = (gains.var(axis=1) + 1) / gains.shape[1]
    expected = -_CHIPS_PER_SCORE * np.array(gaps)
    tempered: Array = (gains.mean(axis=1) * _VARIANCE + expected * noise) / (_VARIANCE + noise)
    return tempered

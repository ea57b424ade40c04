"""What each bet is worth, worked out to the end of the round and left to the critic from there.

The situations here hold whole tables of one size: a row for each seat, table after table.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from engine.zebra.players.critic import Critic
from engine.zebra.players.situation import CARD_OF, CARDS, CHANGE_BET, NO_BET, Array, Situation

_CARD_SPENT = np.eye(len(CARDS), dtype=int)[CARD_OF]
_REVERSAL = np.where(np.arange(NO_BET) == CHANGE_BET, -1, 1)


def revealed(seen: Situation, bets: Array) -> Situation:
    """The same tables after a first reveal, with one bet for each row."""
    around = _around(seen)
    first, spent = seen.first.copy(), seen.spent.copy()
    first[:, : around.shape[1]] = bets[around]
    spent[:, : around.shape[1]] += _CARD_SPENT[bets[around]]
    return replace(seen, held=seen.held - _CARD_SPENT[bets], spent=spent, first=first)


def winning(critic: Critic, seen: Situation, chances: Array, prizes: Array) -> Array:
    """By row and second bet: the reader's chance of winning the game.

    Each seat bets by its row of `chances`. A row of `prizes` holds equally likely scores for
    whoever takes the POINT card.
    """
    rivals = _around(seen)[:, 1:]
    seats = 1 + rivals.shape[1]
    steps, worth = critic.steps(seen), critic.worth(seen)
    usual_worth = (chances * worth[:, CARD_OF]).sum(1)

    # Rows come last from here on, where numpy is quickest. The last taker is nobody.
    gains = np.eye(seats, seats + 1)[..., None, None] * prizes.T
    theirs = (seen.scores[:, 1:seats] + usual_worth[rivals]).T[:, None, None] + gains[1:]
    theirs = (theirs * steps).astype(np.float32)
    top = theirs.max(0)
    field = top + np.log(np.exp((theirs - top).clip(-30)).sum(0))
    lead = ((seen.scores[:, 0] + gains[0]) * steps - field).astype(np.float32)
    leads = lead[:, :, None] + np.ascontiguousarray(worth.T * steps)
    wins = (1 + np.tanh(leads / 2).mean(1)) / 2
    return np.asarray((taking(seen, chances) * wins[:, CARD_OF]).sum(0).T)


def taking(seen: Situation, chances: Array) -> Array:
    """By taker, second bet and row: the chance of taking the POINT card.

    The takers are the reader, each rival, and then nobody.
    """
    betting = chances[_around(seen)[:, 1:]]
    highest = _highest(seen, betting)
    # Counting each Colour change as a negative chance leaves the chance of an even number of
    # them, less that of an odd number.
    unreversed, reversing = highest.copy(), np.flatnonzero(seen.reversing)
    if len(reversing):
        unreversed[..., reversing] = _highest(seen[reversing], betting[reversing] * _REVERSAL)
    leaning = np.ascontiguousarray(2 * seen.odds().T - 1, np.float32)
    taken = (highest + leaning * unreversed).sum(1) / 2
    return np.concatenate([taken, 1 - taken.sum(0, keepdims=True)])


def _highest(seen: Situation, betting: Array) -> Array:
    """By seat, side, the reader's bet and row: the chance that the seat is highest, alone."""
    below = np.ascontiguousarray(seen.below(betting).transpose(1, 2, 3, 0))
    exactly, below = np.diff(below, axis=2), below[:, :, :-1]
    totals = np.arange(below.shape[2])
    above = (totals[:, None] < totals).astype(np.float32)
    by_total = [below.prod(0) * (totals > 0)[:, None]]
    for rival in range(len(below)):
        by_total.append(above @ (exactly[rival] * np.delete(below, rival, 0).prod(0)))
    places = (np.arange(2)[:, None, None] * len(totals) + seen.totals().T) * len(seen)
    return np.reshape(by_total, (len(by_total), -1)).take(places + np.arange(len(seen)), 1)


def _around(seen: Situation) -> Array:
    """By row: the rows of its table, starting with itself."""
    seats, rows = seen.seated[0].sum(), np.arange(len(seen))[:, None]
    return np.asarray(rows - rows % seats + (rows + np.arange(seats)) % seats)

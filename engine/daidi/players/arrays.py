"""The counterparts of `bits` for whole arrays of hands, and lists of uneven length."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.daidi.players.bits import ONE_SUIT

Array: TypeAlias = NDArray[Any]

RANKS = np.arange(13)
SUITS = ONE_SUIT << np.arange(4)


def count(cards: Array) -> Array:
    counts: Array = np.bitwise_count(cards).astype(np.int64)
    return counts


def highest(cards: Array) -> Array:
    """The place of each top card, or -1 for no cards."""
    places: Array = np.frexp(cards)[1].astype(np.int64) - 1
    return places


def ranks_of(cards: Array) -> Array:
    """The ranks held, as cards of the lowest suit."""
    cards = cards | cards >> 2
    ranks: Array = (cards | cards >> 1) & ONE_SUIT
    return ranks


def by_rank(cards: Array) -> Array:
    """A row for each hand, with four bits for each rank."""
    return cards[:, None] >> 4 * RANKS & 15


def spread(starts: Array, lengths: Array) -> tuple[Array, Array]:
    """Every place in these spans, after the number of the span that it belongs to."""
    owner = np.repeat(np.arange(len(starts)), lengths)
    return owner, np.arange(len(owner)) + (starts - starts_of(lengths))[owner]


def starts_of(lengths: Array) -> Array:
    """Where each of these spans begins, when they are laid end to end."""
    starts: Array = np.cumsum(lengths) - lengths
    return starts


def best_in_spans(scores: Array, starts: Array, owner: Array) -> Array:
    """The place of each span's first highest score. No span may be empty."""
    tops = np.flatnonzero(scores == np.maximum.reduceat(scores, starts)[owner])
    return tops[np.searchsorted(tops, starts)]

"""What a network looks at: numbers about the table, and numbers about each possible bet.

White and black are never named. A bet has its own side and the other one, so whatever a network
learns about one colour holds for both.
"""

from __future__ import annotations

import numpy as np

from engine.zebra.cards import ROUNDS, SPECIALS_EACH, ZEBRA_CARDS, Side
from engine.zebra.players.situation import (
    ALL_BETS,
    CARD_OF,
    CARDS,
    STRENGTH,
    Array,
    Situation,
)

_ZEBRA = len(ZEBRA_CARDS)
_NUMBER = np.array([bet.number for bet in ALL_BETS])
_FACES = np.array([(card.white, card.black) for card in ZEBRA_CARDS])
_BLACK = np.array([bet.side is Side.BLACK for bet in ALL_BETS])
_SPECIAL = CARD_OF[:, None] == np.arange(_ZEBRA, len(CARDS))
_CARD = np.column_stack([_NUMBER / 8, STRENGTH[CARD_OF] / 8, _SPECIAL]).astype(np.float32)
# A rival who is trying bets high numbers far more often than low ones.
_KEENNESS = np.where(_NUMBER > 0, np.minimum(_NUMBER, 8) / 8, 1) ** 3


def table_features(seen: Situation) -> Array:
    """By row and feature."""
    rivals = seen.seated[:, 1:]
    crowd = rivals.sum(1)
    behind = np.where(rivals, seen.scores[:, 1:] - seen.scores[:, :1], -99)
    leaders = -np.sort(-behind)[:, :2]
    left = (1 - seen.spent[:, 1:, :_ZEBRA]) * rivals[..., None]
    held = seen.held[:, :_ZEBRA]
    columns = [
        seen.rounds[:, None] == np.arange(ROUNDS),
        crowd[:, None] == np.arange(1, rivals.shape[1] + 1),
        seen.answering,
        seen.prize / 4,
        seen.usual / 4,
        np.abs(2 * seen.white - 1),
        seen.colour_shown,
        seen.carrying,
        seen.reversing,
        np.tanh(leaders / 6),
        np.sign(leaders[:, 0]),
        np.tanh((leaders[:, 0] - seen.prize) / 3),
        seen.held[:, _ZEBRA:],
        _by_strength(held),
        _by_strength(left.sum(1)) / crowd[:, None],
        _specials_left(seen).sum(1) / crowd,
        seen.counted[:, 1:].sum(1) / crowd / seen.rounds.clip(1) / 6,
    ]
    return np.column_stack(columns).astype(np.float32)


def bet_features(seen: Situation) -> Array:
    """By row, bet and feature."""
    rows = np.arange(len(seen.held))[:, None, None]
    totals, showing = seen.totals(), seen.showing()
    # Double and Colour change take the side that they leave the most on, or else the likelier.
    leaning = totals[..., 1] - totals[..., 0] + 0.5 - seen.white[:, None]
    black = np.where(_NUMBER > 0, _BLACK, leaning > 0)
    sides = np.stack([black, ~black], -1).astype(int)
    totals = np.take_along_axis(totals, sides, 2)
    odds = np.take_along_axis(seen.odds(), sides, 2)

    below = _below(seen)
    leader = np.where(seen.seated[:, 1:], seen.scores[:, 1:], -99).argmax(1)
    beating = below.prod(1)
    taking = beating[rows, sides, totals] * (totals > 0)
    leaders_lead = showing[rows[:, 0, 0], leader] - showing.max(1)
    by_side = [
        odds,
        totals / 12,
        totals > 0,
        taking,
        odds * taking,
        beating[rows, sides, totals + 1] - taking,
        below[rows, leader[:, None, None], sides, totals],
        np.tanh((totals - showing.max(1)[rows, sides]) / 6),
        showing.max(1)[rows, sides] / 8,
        leaders_lead[rows, sides] / 8,
        (showing > 0).sum(1)[rows, sides] / 2,
        _best_left(seen)[rows, sides] / 8,
    ]
    gain = (odds * taking).sum(2, keepdims=True) * seen.prize[:, None, None] / 4
    card = np.broadcast_to(_CARD, (len(rows), *_CARD.shape))
    # Whether the side will be wanted again, and how well the hand is stocked for it.
    later = np.column_stack([2 * seen.white_later - 1, 1 - 2 * seen.white_later])
    stock = seen.held[:, :_ZEBRA] @ (_FACES - _FACES.mean()) / 6
    ahead = [each[rows, sides[..., :1]] for each in (2 * later, stock)]
    # Joining is several times faster feature by feature than bet by bet.
    columns = [np.moveaxis(part, 2, 0) for part in (*by_side, gain, card, *ahead)]
    joined = np.empty((sum(map(len, columns)), *seen.legal.shape), np.float32)
    return np.moveaxis(np.concatenate(columns, out=joined), 0, 2)


def _below(seen: Situation) -> Array:
    """By rival, side and total: the chance that the rival's next bet leaves them below it."""
    rivals = int(seen.seated.any(0).sum()) - 1
    cards = np.repeat(_specials_left(seen)[:, :rivals, None] / 3, len(CARDS), 2)
    cards[..., :_ZEBRA] = 1 - seen.spent[:, 1 : 1 + rivals, :_ZEBRA]
    betting = cards[..., CARD_OF] * _KEENNESS
    betting /= betting.sum(2, keepdims=True)
    below = seen.below(betting)
    below[~seen.seated[:, 1 : 1 + rivals]] = 1
    return below


def _specials_left(seen: Situation) -> Array:
    """By rival: how many special cards they have yet to show."""
    return np.asarray((SPECIALS_EACH - seen.spent[:, 1:, _ZEBRA:].sum(2)) * seen.seated[:, 1:])


def _best_left(seen: Situation) -> Array:
    """By side: the highest number on the reader's ZEBRA cards."""
    return np.asarray((seen.held[:, :_ZEBRA, None] * _FACES).max(1))


def _by_strength(zebra_cards: Array) -> Array:
    """Counts of the ZEBRA cards, with each card and its mirror image taken together."""
    return np.asarray((zebra_cards + zebra_cards[:, ::-1])[:, : _ZEBRA // 2])

"""Reading the other hands: dealing the unseen cards in the light of what each seat did.

A small network scores how well a hand fits a seat's plays and passes. training/reader.py makes its
weights.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

import numpy as np

from engine.daidi.players.arrays import SUITS, Array, count, highest, ranks_of, starts_of
from engine.daidi.players.bits import ONE_SUIT
from engine.daidi.players.ending import rival_counts, unseen_cards
from engine.daidi.players.features import Floats
from engine.daidi.players.network import dense
from engine.daidi.players.playouts import Layouts
from engine.daidi.players.sight import card_bits
from engine.daidi.plays import Kind
from engine.daidi.position import Position, View

# The rows of a seat's clues. Each has a column for each rank, but the last two.
_LED, _ANSWERED, _IN_SET, _IN_FIVE, _UNPLAYED, _UNDER_LEAD, _PRESSED = range(7)
_PASSED, _SKIPPED, _HELD, _OTHER = 7, 9, 11, 12
CLUES_WIDTH = 13 * 13
HAND_WIDTH = 4 * 13 + 12
_TRIED = 12
_SWAPS = 30
_MOST_CLUE = 2
_NEARLY_OUT = 3


class Reader:
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._weights = {name: array.astype(np.float32) for name, array in weights.items()}

    def likely_layouts(self, view: View, many: int, luck: np.random.Generator) -> Layouts:
        """Layouts that look the same from this seat, in which the likelier come up more often."""
        places, fit_of = _Places(view), self._judge(view)
        cards = places.shuffled(many * _TRIED, luck)
        fit = fit_of(places.rivals(cards))
        best = (fit + luck.gumbel(size=len(fit))).reshape(many, _TRIED).argmax(axis=1)
        each = np.arange(many)
        cards, fit = cards[each * _TRIED + best], fit[each * _TRIED + best]
        # Metropolis's method: swap two cards, and undo most of the swaps that fit worse.
        for one, other, bar in zip(
            *places.swaps((_SWAPS, many), luck), np.log1p(-luck.random((_SWAPS, many))), strict=True
        ):
            swapped = cards.copy()
            swapped[each, one], swapped[each, other] = cards[each, other], cards[each, one]
            new_fit = fit_of(places.rivals(swapped))
            kept = new_fit - fit >= bar
            cards[kept], fit[kept] = swapped[kept], new_fit[kept]
        return places.layouts(cards)

    def _judge(self, view: View) -> Callable[[Array], Array]:
        """A function from the rivals' hands to the log of their likelihood, up to a constant."""
        layer = partial(dense, self._weights)
        read = np.maximum(layer("clues", clues_in(view.position)[_rivals(view)]), 0)
        direct, mix = layer("direct", read)[:, :, None], layer("mix", read)[:, :, None]
        context = layer("context", read)[:, None]

        def fit_of(hands: Array) -> Array:
            rows = describe_hands(hands.ravel()).reshape(*hands.shape, HAND_WIDTH)
            fits = rows @ direct + np.maximum(layer("hand", rows) + context, 0) @ mix
            fit: Array = fits.sum(axis=0).ravel()
            return fit

        return fit_of


def random_layouts(view: View, many: int, luck: np.random.Generator) -> Layouts:
    """Layouts that look the same from this seat, each as likely as any other."""
    places = _Places(view)
    return places.layouts(places.shuffled(many, luck))


class _Places:
    """Where the unseen cards may be. A row of them has each rival's in turn, and then the rest."""

    def __init__(self, view: View) -> None:
        rules, self._view = view.position.rules, view
        self._unseen = np.array([card_bits([card], rules) for card in unseen_cards(view)])
        self._sizes = np.array([*rival_counts(view), len(self._unseen) - sum(rival_counts(view))])
        self._starts = starts_of(self._sizes)

    def shuffled(self, many: int, luck: np.random.Generator) -> Array:
        return luck.permuted(np.tile(self._unseen, (many, 1)), axis=1)

    def rivals(self, cards: Array) -> Array:
        """A row for each rival, of its hand in each layout."""
        return np.add.reduceat(cards[:, : self._starts[-1]], self._starts[:-1], axis=1).T

    def swaps(self, shape: tuple[int, int], luck: np.random.Generator) -> tuple[Array, Array]:
        """Pairs of places: one in a rival's hand, and one outside that hand if there is any."""
        one = luck.integers(self._starts[-1], size=shape)
        holder = np.searchsorted(self._starts, one, side="right") - 1
        outside = luck.integers(np.maximum(len(self._unseen) - self._sizes[holder], 1))
        return one, (self._starts[holder] + self._sizes[holder] + outside) % len(self._unseen)

    def layouts(self, cards: Array) -> Layouts:
        position, seat, hand, _ = self._view
        assert seat is not None
        hands = np.zeros((len(cards), len(position.counts)), dtype=np.int64)
        hands[:, seat] = card_bits(hand, position.rules)
        hands[:, _rivals(self._view)] = self.rivals(cards).T
        return Layouts(hands, cards[:, self._starts[-1] :][:, : position.pile])


def _rivals(view: View) -> list[int]:
    return [seat for seat in view.position.holders if seat != view.seat]


def clues_in(position: Position) -> Floats:
    """A row for each seat: what it played, what it let go by, and what it went over."""
    seats = len(position.counts)
    clues = np.zeros((seats, 13, 13), np.float32)
    unplayed, held = np.ones(13), list(position.counts)
    for turn in position.history:
        held[turn.seat] += len(turn.cards) - turn.drew
    to_beat = None
    for seat, play, drew, led in position.history:
        to_beat = None if led else to_beat
        own, faced = clues[seat], play or to_beat
        size = len(faced.cards) if faced else 0
        floor = to_beat.cards[0].rank + 1 if to_beat else 0
        if play:
            row = _IN_FIVE if size == 5 else _IN_SET if size > 1 else _ANSWERED if to_beat else _LED
            for card in play.cards:
                own[row, card.rank] += 1 / min(size, 2)
                unplayed[card.rank] -= 1 / 4
            if not to_beat:
                own[_OTHER, min(size, 4) - 1] += 0.5
            if size < 3 and to_beat:
                own[_SKIPPED + size - 1, floor : play.cards[0].rank] += 1
            elif size == 1:
                own[_UNDER_LEAD, : play.cards[0].rank] += 1
            to_beat = play
        elif to_beat and size < 3:
            own[_PASSED + size - 1, floor:] += 1
            if size == 1 and min(filter(None, held)) <= _NEARLY_OUT:
                own[_PRESSED, floor:] += 1
        elif to_beat:
            own[_OTHER, 1 + min(to_beat.kind, Kind.FULL_HOUSE)] += 1
        own[_OTHER, 8] += drew / 4
        held[seat] += drew - (size if play else 0)
    clues[:, _UNPLAYED] = unplayed
    clues[np.arange(seats), _HELD, np.minimum(held, 13) - 1] = 1
    left, shortest = len(position.holders), min(filter(None, held))
    clues[:, _OTHER, 9:] = left == 2, left == 3, position.rules.flush == "off", shortest / 8
    return np.minimum(clues, _MOST_CLUE).reshape(seats, CLUES_WIDTH)


def describe_hands(hands: Array) -> Floats:
    """For each rank: whether it is held, paired, single and the highest. Then the fives."""
    copies = sum((hands >> suit & ONE_SUIT for suit in range(1, 4)), hands & ONE_SUIT)
    held, paired = ranks_of(hands), (copies >> 1 | copies >> 2) & ONE_SUIT
    tripled = (copies & copies >> 1 | copies >> 2) & ONE_SUIT
    runs = held & held >> 4 & held >> 8 & held >> 12 & held >> 16
    flush = (np.bitwise_count(hands[:, None] & SUITS) >= 5).any(axis=1)
    house = (tripled != 0) & (count(paired) > 1)
    flags = [runs != 0, flush, house, tripled != 0, paired != 0, count(held) == 1]
    flags += [(runs != 0) | flush | house, count(paired) > 1]
    packed = held | paired << 1 | (held & ~paired) << 2 | 1 << (highest(hands) | 3)
    packed |= hands >> 48 << 52
    for place, flag in enumerate(flags):
        packed |= flag.astype(np.int64) << 56 + place
    octets = packed.astype("<i8").view(np.uint8).reshape(-1, 8)
    return np.unpackbits(octets, axis=1, bitorder="little").astype(np.float32)

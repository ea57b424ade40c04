"""Putting a seat's view into the bits that the expert thinks in."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from engine.daidi.cards import TWO_OF_SPADES, Card
from engine.daidi.players.bits import ALL_CARDS, pack
from engine.daidi.players.features import NOTES_WIDTH, Floats, Sight, take_note
from engine.daidi.plays import Play
from engine.daidi.position import View
from engine.daidi.rules import Rules


def card_bits(cards: Iterable[Card], rules: Rules) -> int:
    order = rules.ranking.order
    return sum([1 << order[card] for card in cards])


def move_bits(play: Play | None, rules: Rules) -> int:
    return pack(card_bits(play.cards, rules), play.kind, play.strength) if play else 0


def barred_bits(rules: Rules) -> int:
    return card_bits([TWO_OF_SPADES], rules) if rules.two_of_spades else 0


def house_row(rules: Rules, seats: int) -> Floats:
    """The house rules as the network reads them: all zeros for four at the classic game."""
    return np.array(
        [
            seats == 2,
            seats == 3,
            rules.straights == "poker",
            rules.straights == "hong_kong",
            rules.straights == "taiwan",
            rules.flush == "suit",
            rules.flush == "off",
            rules.same_kind,
            rules.bombs,
            not rules.triples,
            rules.lock_out,
            rules.last_card,
            not rules.two_of_spades,
            not rules.draw_on_pass,
            rules.penalty == "double_at_10",
            rules.penalty == "double_at_8",
        ],
        dtype=np.float32,
    )


def sight_of(view: View) -> Sight:
    assert view.seat is not None
    position, rules = view.position, view.position.rules
    seats = len(position.counts)
    notes = np.zeros((seats, NOTES_WIDTH), dtype=np.float32)
    seen = hand = card_bits(view.hand, rules)
    to_beat, played_by = 0, -1
    for seat, play, _ in position.history:
        if seat == played_by:
            to_beat = 0
        move = move_bits(play, rules)
        take_note(notes[seat], move, to_beat)
        if move:
            seen, to_beat, played_by = seen | move, move, seat
    return Sight(
        seat=view.seat,
        hand=hand,
        fives=sorted([move_bits(play, rules) for play in rules.ranking.fives(view.hand)]),
        unseen=ALL_CARDS & ~seen,
        counts=list(position.counts),
        pile=position.pile,
        to_beat=move_bits(position.to_beat, rules),
        played_by=played_by if position.to_beat else -1,
        passed=sum(1 << seat for seat in position.passed),
        notes=notes,
        house=house_row(rules, seats),
        flushes=rules.flush != "off",
        barred=barred_bits(rules),
    )

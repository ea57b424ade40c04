"""Putting a seat's view into the bits that the expert thinks in."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from engine.daidi.cards import TWO_OF_SPADES, Card
from engine.daidi.players.bits import ALL_CARDS, pack
from engine.daidi.players.features import NOTES_WIDTH, Floats, Sight, take_note
from engine.daidi.plays import Play
from engine.daidi.position import Position, View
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


def notes_of(position: Position) -> Floats:
    """A row for each seat, of what the network is told about its moves so far."""
    notes = np.zeros((len(position.counts), NOTES_WIDTH), dtype=np.float32)
    to_beat = 0
    for seat, play, _, led in position.history:
        to_beat = 0 if led else to_beat
        move = move_bits(play, position.rules)
        take_note(notes[seat], move, to_beat)
        to_beat = move or to_beat
    return notes


def unplayed_bits(position: Position) -> int:
    played = (card for turn in position.history for card in turn.cards)
    return ALL_CARDS & ~card_bits(played, position.rules)


def sight_of(view: View) -> Sight:
    """Seats that have gone out are left out, so the network plays on as at a smaller table."""
    position, rules = view.position, view.position.rules
    hand, holders = card_bits(view.hand, rules), position.holders
    places: dict[int | None, int] = {seat: place for place, seat in enumerate(holders)}
    return Sight(
        seat=places[view.seat],
        hand=hand,
        fives=sorted([move_bits(play, rules) for play in rules.ranking.fives(view.hand)]),
        unseen=unplayed_bits(position) & ~hand,
        counts=[position.counts[seat] for seat in holders],
        pile=position.pile,
        to_beat=move_bits(position.to_beat, rules),
        played_by=places.get(position.played_by, -1),
        passed=sum(1 << places[seat] for seat in position.passed),
        notes=notes_of(position)[holders],
        house=house_row(rules, len(holders)),
        flushes=rules.flush != "off",
        barred=barred_bits(rules),
    )

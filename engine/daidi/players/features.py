"""What the network is told: one row about the table, and one about each move it might make."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.daidi.players.bits import (
    ALL_CARDS,
    FLUSH,
    ONE_SUIT,
    SINGLE,
    STRAIGHT,
    count,
    height,
    highest,
    kind_of,
    of_rank,
)
from engine.daidi.players.shape import Threats, risk, set_risk, split, threats_from, tidiest

Floats: TypeAlias = NDArray[np.float32]

HOUSE_WIDTH = 16
NOTES_WIDTH = 35
HAND_WIDTH = 60
_RIVAL_WIDTH = 13 + NOTES_WIDTH
_CARDS_WIDTH = 42
TABLE_WIDTH = HOUSE_WIDTH + HAND_WIDTH + 2 * _CARDS_WIDTH + 3 * _RIVAL_WIDTH + 16
MOVE_WIDTH = HAND_WIDTH + 28


class Sight(NamedTuple):
    """A seat's view in bits. `notes` has a row for each seat, kept by `take_note`."""

    seat: int
    hand: int
    fives: list[int]
    unseen: int
    counts: list[int]
    pile: int
    to_beat: int
    played_by: int
    passed: int
    notes: Floats
    house: Floats
    flushes: bool
    barred: int  # The card that may not go out alone, if any.


def take_note(notes: Floats, move: int, to_beat: int) -> None:
    """Remember a seat's move: which ranks it has shed, what it leads, and what it let go by."""
    size = min(kind_of(move or to_beat), STRAIGHT) - 1
    if move:
        for rank in range(13):
            if of_rank(move, rank):
                notes[rank] += count(of_rank(move, rank)) / 2
        notes[13 + size] += 0.5
        if not to_beat:
            notes[17:21] = 0
            notes[17 + size] = 1
            notes[21] = height(move)
        elif kind_of(move) == SINGLE:
            notes[22] = height(move)
            notes[23] = height(move) - height(to_beat)
        if kind_of(move) == FLUSH:
            notes[24] = 1
    elif to_beat:
        level = height(to_beat)
        if size == 3:
            level = (kind_of(to_beat) - STRAIGHT + level) / 5
        notes[25 + size] = max(notes[25 + size], 1.25 - level)
        notes[29 + size] = 1.25 - level
        notes[33] += 0.125
        notes[34] += 0.5 * (size == 0 and level < 0.8)


def shortlist(hand: int, legal: list[int]) -> list[int]:
    """The moves worth scoring, from legal ones in ascending order."""
    fives = [move for move in legal if kind_of(move) >= STRAIGHT]
    return [move for move in legal if kind_of(move) < STRAIGHT] + tidiest(hand, fives)


def describe(sight: Sight, moves: list[int], table: Floats, rows: Floats) -> None:
    """Fill in the table's row and each move's, which must start as zeros."""
    rivals = [held for seat, held in enumerate(sight.counts) if seat != sight.seat]
    threats = threats_from(sight.unseen, rivals, sight.flushes)
    fives = tidiest(sight.hand, sight.fives)
    plays = describe_hand(table, sight.hand, fives, threats, sight.barred)
    _describe_table(table[HAND_WIDTH:], sight, threats)
    for place, move in enumerate(moves):
        row = rows[place]
        if not move:
            row[:HAND_WIDTH] = table[:HAND_WIDTH]
            row[HAND_WIDTH] = 1
            continue
        left = describe_hand(row, sight.hand & ~move, fives, threats, sight.barred)
        _describe_move(row[HAND_WIDTH:], move, threats, left - plays + 1)


def describe_hand(row: Floats, hand: int, fives: list[int], threats: Threats, barred: int) -> int:
    """Describe a hand as the plays that it splits into, and return how many those are."""
    loose, plays, best_five = split(hand, fives)
    row[0] = plays
    beatable = singles = 0
    if plays:
        danger = risk(best_five, threats)
        row[1] = 1 / (1 + danger)
        beatable = plays - (danger < 0.1)
    for rank in range(13):
        cards = of_rank(loose, rank)
        if not cards:
            continue
        danger = set_risk(cards, threats)
        plays += 1
        beatable += danger > 0
        if count(cards) == 1:
            row[2 + rank] = 1
            row[28 + _grade(danger, 1.5)] += 0.7
            if singles < 2:
                row[40 + singles] = min(danger, 24) / 12
            singles += 1
        else:
            row[15 + rank] = count(cards) / 2
            row[34 + _grade(danger, 0.2)] += 0.7
    rest = hand
    for place in range(min(3, count(hand))):
        top = 1 << highest(rest)
        row[42 + place] = 1 / (1 + set_risk(top, threats) / 2)
        rest ^= top
    if plays < 5:
        row[45 + plays] = 1
    if beatable < 5:
        row[50 + beatable] = 1
    row[55] = plays / 4
    row[56] = beatable / 4
    row[57] = count(hand) / 8
    row[58] = hand & barred != 0
    row[59] = 2 * (hand != 0 and hand == barred)
    return plays


def rival_slot(step: int, seats: int) -> int:
    """The next seat is always described first and the previous one last, however many play."""
    return 2 if step > 1 and step == seats - 1 else step - 1


def _grade(danger: float, bound: float) -> int:
    """0 for a play that nothing beats, up to 5 for one that nearly anything does."""
    if danger == 0:
        return 0
    grade = 1
    while grade < 5 and danger > bound:
        grade, bound = grade + 1, bound * 2.25
    return grade


def _describe_move(row: Floats, move: int, threats: Threats, plays_added: int) -> None:
    danger = risk(move, threats)
    row[kind_of(move)] = 1
    for rank in range(13):
        if of_rank(move, rank):
            row[9 + rank] = 0.5 + count(of_rank(move, rank)) / 2
    row[22] = 2 * height(move)
    row[23] = danger == 0
    row[24] = 1 / (1 + danger)
    row[25] = min(danger, 24) / 12
    row[26] = plays_added
    row[27] = (highest(move & ALL_CARDS) & 3) / 3


def _describe_table(row: Floats, sight: Sight, threats: Threats) -> None:
    row[kind_of(sight.to_beat)] = 1
    if sight.to_beat:
        row[9] = 2 * height(sight.to_beat)
        row[10] = 1 / (1 + risk(sight.to_beat, threats))
    row[11] = min(sight.pile, 13) / 8
    row[12] = threats.per_card
    for kind in range(3):
        row[13 + kind] = min(threats.fives[STRAIGHT + kind], 8) / 4
    row[16 : 16 + HOUSE_WIDTH] = sight.house
    at = 16 + HOUSE_WIDTH
    _describe_cards(row[at:], sight.hand)
    _describe_cards(row[at + _CARDS_WIDTH :], sight.unseen)
    seats = len(sight.counts)
    for step in range(1, seats):
        start = at + 2 * _CARDS_WIDTH + rival_slot(step, seats) * _RIVAL_WIDTH
        _describe_rival(row[start:], sight, (sight.seat + step) % seats)


def _describe_cards(row: Floats, cards: int) -> None:
    for rank in range(13):
        copies = count(of_rank(cards, rank))
        row[rank] = copies / 3
        row[13 + rank] = copies >= 2
    for place in range(12):
        row[26 + place] = cards >> 40 + place & 1
    for suit in range(4):
        row[38 + suit] = count(cards & ONE_SUIT << suit) / 8


def _describe_rival(row: Floats, sight: Sight, seat: int) -> None:
    held = sight.counts[seat]
    row[min(held, 7) - 1] = 1
    row[7] = held / 8
    row[8] = held >= 8
    row[9] = held >= 10
    row[10] = held >= 13
    row[11] = sight.passed >> seat & 1
    row[12] = sight.played_by == seat
    row[13:_RIVAL_WIDTH] = sight.notes[seat]

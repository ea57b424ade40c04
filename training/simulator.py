"""Dai Di under the house rules that the expert learns, compiled, for many tables at once.

Cards and moves are in the bits of engine.daidi.players.bits. tests/players checks every legal
move, network input and payout against the engine.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numba import njit

import training.compiled  # noqa: F401
from engine.daidi.deal import Deal
from engine.daidi.players.bits import (
    ALL_CARDS,
    FLUSH,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    ONE_SUIT,
    PAIR,
    SINGLE,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPLE,
    count,
    highest,
    kind_of,
    of_rank,
    pack,
    ranks_held,
)
from engine.daidi.players.features import HOUSE_WIDTH, NOTES_WIDTH, take_note
from engine.daidi.players.sight import barred_bits, card_bits, house_row
from engine.daidi.rules import SETTINGS

Table: TypeAlias = Any  # One record of TABLE.
Tables: TypeAlias = Any

# The values that the simulator plays by. The expert was trained on these and no others.
_UNKNOWN = (
    "twos_held",
    "two_finish",
    "careless_pays",
    "pays",
    "dragon",
    "spare_card",
    "redeal",
    "play_on",
)
KNOWN_SETTINGS = {name: values for name, values in SETTINGS.items() if name not in _UNKNOWN} | {
    "straights": ("in_order", "poker", "hong_kong", "taiwan"),
    "penalty": ("flat", "double_at_10", "double_at_8"),
}

_MOST_KEPT = 96
_SWITCHES = ("same_kind", "bombs", "triples", "lock_out", "last_card", "draw_on_pass")
_NUMBERS = ("seats", "turn", "opening", "to_beat", "played_by", "passed", "played", "pile_left")
TABLE = np.dtype(
    [
        *[(name, np.int64) for name in (*_NUMBERS, "barred", "run_count")],
        ("hands", np.int64, 4),
        ("pile", np.int64, 26),  # Bottom card first.
        ("runs", np.int64, 10),  # Each run's ranks, as cards of the lowest suit.
        ("run_tops", np.int64, 10),
        ("fives", np.int64, (4, _MOST_KEPT)),  # Each seat's, found when it held `fives_hand`.
        ("fives_count", np.int64, 4),
        ("fives_hand", np.int64, 4),
        ("costs", np.int64, 53),
        ("notes", np.float32, (4, NOTES_WIDTH)),
        ("house", np.float32, HOUSE_WIDTH),
        *[(name, np.bool_) for name in (*_SWITCHES, "flushes", "flush_by_suit")],
    ],
    align=True,
)


def set_out(deals: Sequence[Deal]) -> Tables:
    """Tables for deals in which nobody has moved yet."""
    tables = np.zeros(len(deals), TABLE)
    blanks: dict[object, Table] = {}
    for place, deal in enumerate(deals):
        rules, opening = deal.position.rules, deal.position.opening
        if (rules, deal.seats) not in blanks:
            blanks[rules, deal.seats] = _blank(deal)
        tables[place] = blanks[rules, deal.seats]
        table = tables[place]
        table["turn"] = deal.position.turn
        table["opening"] = 0 if opening is None else card_bits([opening], rules)
        table["hands"][: deal.seats] = [card_bits(hand, rules) for hand in deal.hands]
        if pile := deal.pile:
            table["pile_left"] = len(pile)
            table["pile"][: len(pile)] = [card_bits([card], rules) for card in pile[::-1]]
    return tables


def _blank(deal: Deal) -> Table:
    rules, table = deal.position.rules, np.zeros(1, TABLE)[0]
    for name in _SWITCHES:
        table[name] = getattr(rules, name)
    table["flushes"], table["flush_by_suit"] = rules.flush != "off", rules.flush == "suit"
    table["seats"], table["played_by"], table["barred"] = deal.seats, -1, barred_bits(rules)
    table["house"] = house_row(rules, deal.seats)
    table["costs"] = [rules.cost(left) for left in range(53)]
    table["run_count"] = len(rules.ranking.runs)
    for place, run in enumerate(rules.ranking.runs):
        table["runs"][place] = sum(1 << 4 * rank for rank in run.ranks)
        table["run_tops"][place] = run.top
    return table


@njit
def _picks(cards: int, size: int) -> list[int]:
    """Every way of taking so many of these cards."""
    picks = [0]
    picks.clear()
    pick = cards if count(cards) >= size else 0
    while pick:
        if count(pick) == size:
            picks.append(pick)
        pick = pick - 1 & cards
    return picks


@njit
def _ranks(cards: int) -> int:
    return (cards | cards >> 1 | cards >> 2 | cards >> 3) & ONE_SUIT


@njit
def _add_straights(fives: list[int], table: Table, hand: int) -> None:
    for place in range(table.run_count):
        run = table.runs[place]
        if run & ~_ranks(hand):
            continue
        straights = [0]
        for rank in range(13):
            if of_rank(run, rank):
                cards = _picks(of_rank(hand, rank), 1)
                straights = [part | card for part in straights for card in cards]
        for straight in straights:
            suit = highest(of_rank(straight, table.run_tops[place])) & 3
            kind = STRAIGHT_FLUSH if straight == run << suit else STRAIGHT
            fives.append(pack(straight, kind, place * 4 + suit))


@njit
def _add_flushes(fives: list[int], table: Table, hand: int) -> None:
    for suit in range(4):
        if count(hand & ONE_SUIT << suit) < 5:
            continue
        for flush in _picks(hand & ONE_SUIT << suit, 5):
            if flush >> suit not in table.runs:
                top = highest(flush)
                strength = suit * 13 + top // 4 if table.flush_by_suit else top
                fives.append(pack(flush, FLUSH, strength))


@njit
def _add_houses_and_fours(fives: list[int], hand: int) -> None:
    for rank in range(13):
        group = of_rank(hand, rank)
        if count(group) < 3:
            continue
        for other in range(13):
            rest = of_rank(hand & ~group, other)
            if count(rest) >= 2:
                for triple in _picks(group, 3):
                    for pair in _picks(rest, 2):
                        fives.append(pack(triple | pair, FULL_HOUSE, rank))
            if rest and count(group) == 4:
                for card in _picks(rest, 1):
                    fives.append(pack(group | card, FOUR_OF_A_KIND, rank))


@njit
def fives_of(table: Table, seat: int) -> list[int]:
    """A seat's five-card plays in ascending order. Only a drawn card can add to them."""
    hand, kept = table.hands[seat], table.fives[seat]
    if hand & ~table.fives_hand[seat]:
        fives = _fives_in(table, hand)
    else:
        fives = [five for five in kept[: table.fives_count[seat]] if not five & ALL_CARDS & ~hand]
    if hand != table.fives_hand[seat] and len(fives) <= _MOST_KEPT:
        table.fives_hand[seat], table.fives_count[seat] = hand, len(fives)
        for place, five in enumerate(fives):
            kept[place] = five
    return fives


@njit
def _fives_in(table: Table, hand: int) -> list[int]:
    fives = [0]
    fives.clear()
    if count(hand) >= 5:
        if ranks_held(hand) >= 5:
            _add_straights(fives, table, hand)
        if table.flushes:
            _add_flushes(fives, table, hand)
        _add_houses_and_fours(fives, hand)
        fives.sort()
    return fives


@njit
def _beats(table: Table, move: int) -> bool:
    kind, other = kind_of(move), kind_of(table.to_beat)
    if not other or kind == other:
        return bool(move >> 52 > table.to_beat >> 52)
    if table.bombs and kind >= FOUR_OF_A_KIND:
        return kind > other
    return other >= STRAIGHT and not table.same_kind and kind > other


@njit
def legal_moves(table: Table, fives: list[int]) -> list[int]:
    """The moves of the seat on turn, which holds these fives, in ascending order."""
    hand = table.hands[table.turn]
    if hand == table.barred:
        return [0]
    next_hand = table.hands[(table.turn + 1) % table.seats]
    guarding = table.last_card and not table.opening and count(next_hand) == 1
    moves = [move for move in fives if _beats(table, move) and not table.opening & ~move]
    for rank in range(13):
        cards = group = of_rank(hand, rank)
        while cards:
            size, top = count(cards), highest(cards)
            move = pack(cards, size, rank if size == TRIPLE else top)
            allowed = size <= (TRIPLE if table.triples else PAIR) and not table.opening & ~cards
            if guarding and size == SINGLE and top != highest(hand):
                allowed = False
            if allowed and _beats(table, move):
                moves.append(move)
            cards = cards - 1 & group
    moves.sort()
    if table.to_beat and not (guarding and moves and kind_of(moves[0]) == SINGLE):
        moves.insert(0, 0)
    return moves


@njit
def make_move(table: Table, move: int) -> None:
    """Make a legal move. The turn is -1 once the deal is over."""
    seat = table.turn
    take_note(table.notes[seat], move, table.to_beat)
    table.opening = 0
    if move:
        table.hands[seat] &= ~move
        table.played |= move & ALL_CARDS
        table.to_beat, table.played_by = move, seat
        if not table.lock_out:
            table.passed = 0
    else:
        if table.to_beat:
            table.passed |= 1 << seat
        if table.pile_left and table.draw_on_pass:
            table.pile_left -= 1
            table.hands[seat] |= table.pile[table.pile_left]
    turn = (seat + 1) % table.seats
    while table.passed >> turn & 1:
        turn = (turn + 1) % table.seats
    if turn == table.played_by:
        table.to_beat, table.played_by, table.passed = 0, -1, 0
    table.turn = turn if table.hands[seat] else -1


@njit
def payout(table: Table, seat: int) -> int:
    if table.hands[seat]:
        return -int(table.costs[count(table.hands[seat])])
    return sum([table.costs[count(hand)] for hand in table.hands])

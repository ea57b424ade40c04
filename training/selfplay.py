"""Playing a round of deals with the network in every seat, and keeping what it saw and did."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numba import njit

from data.games import DAIDI
from engine.daidi.deal import Deal
from engine.daidi.players.bits import ALL_CARDS, count
from engine.daidi.players.features import (
    HAND_WIDTH,
    MOVE_WIDTH,
    TABLE_WIDTH,
    Sight,
    describe,
    describe_hand,
    rival_slot,
    shortlist,
)
from engine.daidi.players.shape import threats_from, tidiest
from engine.daidi.rules import CLASSIC, Rules, read_rules
from training.simulator import (
    KNOWN_SETTINGS,
    Table,
    Tables,
    fives_of,
    legal_moves,
    make_move,
    payout,
)

Array: TypeAlias = Any

HIDDEN_WIDTH = 3 * HAND_WIDTH
_PRESETS = [read_rules({"preset": name}, DAIDI.presets) for name in DAIDI.presets]


class Choices(NamedTuple):
    """Room for the decisions of a round. Decision `n` owns moves `starts[n]` to `starts[n + 1]`."""

    table: Array
    seat: Array
    seen: Array
    hidden: Array  # The other hands, which only the critic is shown.
    starts: Array
    moves: Array
    rows: Array
    chosen: Array
    log_chance: Array
    value: Array

    @classmethod
    def for_deals(cls, deals: int) -> Choices:
        most, moves = deals * 200, deals * 4000
        return cls(
            table=np.zeros(most, np.int64),
            seat=np.zeros(most, np.int64),
            seen=np.zeros((most, TABLE_WIDTH), np.float32),
            hidden=np.zeros((most, HIDDEN_WIDTH), np.float32),
            starts=np.zeros(most + 1, np.int64),
            moves=np.zeros(moves, np.int64),
            rows=np.zeros((moves, MOVE_WIDTH), np.float32),
            chosen=np.zeros(most, np.int64),
            log_chance=np.zeros(most, np.float32),
            value=np.zeros(most, np.float32),
        )


def mixed_deals(rng: Random, deals: int) -> list[Deal]:
    """Mostly four at the classic game, with presets, smaller tables and odd mixes of rules."""
    odd: list[dict[str, Any]] = [
        {name: rng.choice(values) for name, values in KNOWN_SETTINGS.items()} for _ in range(16)
    ]
    houses = [CLASSIC, *_PRESETS, *[Rules(**settings) for settings in odd]]
    mixed = []
    for rules in rng.choices(houses, [70, *[4] * len(_PRESETS), *[10 / 16] * 16], k=deals):
        [seats] = rng.choices((2, 3, 4), (3, 5, 92) if rules is CLASSIC else (12, 18, 70))
        leader = rng.randrange(seats) if rules.winner_leads and rng.random() < 0.5 else None
        mixed.append(Deal.shuffled(rules, seats, rng, leader=leader))
    return mixed


def play_round(
    tables: Tables,
    choices: Choices,
    judge: Callable[[int, int], tuple[Array, Array]],
    rng: np.random.Generator,
) -> int:
    """Play every table out, and return how many decisions that took.

    `judge` gives the score of each move, and the value of each decision, in a span of decisions.
    """
    first = 0
    while (last := pose(tables, choices, first)) > first:
        scores, choices.value[first:last] = judge(first, last)
        _pick(tables, choices, first, scores, rng.random(last - first))
        first = last
    return first


@njit
def pose(tables: Tables, choices: Choices, at: int) -> int:
    """Make forced moves, then write down each unfinished table's decision from place `at` on."""
    for number in range(len(tables)):
        table = tables[number]
        while table.turn >= 0:
            hand = table.hands[table.turn]
            fives = fives_of(table, table.turn)
            moves = shortlist(hand, legal_moves(table, fives))
            if len(moves) == 1:
                make_move(table, moves[0])
                continue
            start = choices.starts[at]
            end = choices.starts[at + 1] = start + len(moves)
            assert end <= len(choices.moves) and at + 1 < len(choices.table)
            choices.table[at], choices.seat[at] = number, table.turn
            for place, move in enumerate(moves):
                choices.moves[start + place] = move
            choices.seen[at] = 0
            choices.hidden[at] = 0
            choices.rows[start:end] = 0
            describe(_sight(table, fives), moves, choices.seen[at], choices.rows[start:end])
            _describe_hidden(table, choices.hidden[at])
            at += 1
            break
    return at


@njit
def _sight(table: Table, fives: list[int]) -> Sight:
    hand = table.hands[table.turn]
    return Sight(
        table.turn,
        hand,
        fives,
        ALL_CARDS & ~hand & ~table.played,
        [count(table.hands[seat]) for seat in range(table.seats)],
        table.pile_left,
        table.to_beat,
        table.played_by,
        table.passed,
        table.notes,
        table.house,
        table.flushes,
        table.barred,
    )


@njit
def _describe_hidden(table: Table, row: Array) -> None:
    held = table.hands[0] | table.hands[1] | table.hands[2] | table.hands[3]
    for step in range(1, table.seats):
        seat = (table.turn + step) % table.seats
        hand = table.hands[seat]
        rivals = [count(other) for other in table.hands if other != hand]
        threats = threats_from(held & ~hand, rivals, table.flushes)
        part = row[rival_slot(step, table.seats) * HAND_WIDTH :]
        describe_hand(part, hand, tidiest(hand, fives_of(table, seat)), threats, table.barred)


@njit
def _pick(tables: Tables, choices: Choices, first: int, scores: Array, luck: Array) -> None:
    offset = choices.starts[first]
    for at in range(first, first + len(luck)):
        start, end = choices.starts[at], choices.starts[at + 1]
        own = scores[start - offset : end - offset]
        weights = np.exp(own - own.max())
        running = np.cumsum(weights)
        place = min(np.searchsorted(running, luck[at - first] * running[-1]), len(own) - 1)
        choices.chosen[at] = place
        choices.log_chance[at] = np.log(weights[place] / running[-1] + 1e-30)
        make_move(tables[choices.table[at]], choices.moves[start + place])


@njit
def returns(tables: Tables, choices: Choices, decisions: int, trace: float) -> Array:
    """The lambda-return of each decision, in chips, along its own seat's later decisions."""
    ahead = np.zeros((len(tables), 4), np.float32)
    for number in range(len(tables)):
        for seat in range(tables[number].seats):
            ahead[number, seat] = payout(tables[number], seat)
    targets = np.zeros(decisions, np.float32)
    for at in range(decisions - 1, -1, -1):
        number, seat = choices.table[at], choices.seat[at]
        targets[at] = ahead[number, seat]
        ahead[number, seat] = trace * targets[at] + (1 - trace) * choices.value[at]
    return targets

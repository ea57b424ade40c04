"""Weighing moves in chips, by dealing the unseen cards at random and playing on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from engine.daidi.cards import Cards
from engine.daidi.deal import Deal, Layout
from engine.daidi.players.arrays import Array
from engine.daidi.players.catalogue import rulebook
from engine.daidi.players.ending import unseen_cards
from engine.daidi.players.network import Network
from engine.daidi.players.playouts import Layouts, Playouts
from engine.daidi.players.reader import random_layouts
from engine.daidi.position import View


def imagine(view: View, rng: Random) -> Deal:
    """A deal that looks the same from this seat, at a stake of 1."""
    unseen = list(unseen_cards(view))
    rng.shuffle(unseen)
    position = view.position._replace(stake=1)
    hands = tuple(
        view.hand
        if seat == view.seat
        else position.rules.ranking.sort(unseen.pop() for _ in range(held))
        for seat, held in enumerate(position.counts)
    )
    return Deal(Layout(hands, tuple(unseen[: position.pile]), None), position, hands)


def weigh(
    network: Network, view: View, moves: Sequence[Cards], rng: Random, *, deals: int, choices: int
) -> list[list[float]]:
    """What each move won in each of the same imagined deals.

    The network plays every seat until this one has had so many more choices, then guesses the rest.
    """
    layouts = random_layouts(view, deals, np.random.default_rng(rng.getrandbits(64)))
    return [row.tolist() for row in play_on(network, view, moves, layouts, choices)]


def play_on(
    network: Network,
    view: View,
    moves: Sequence[Cards],
    layouts: Layouts,
    choices: float,
    luck: np.random.Generator | None = None,
    overdue: Callable[[], bool] = lambda: False,
) -> Array:
    """As `weigh`, in these layouts. Raises TimeoutError as soon as it is `overdue`."""
    assert view.seat is not None
    rules, each = view.position.rules, len(layouts.hands)
    playouts = Playouts(view, layouts, len(moves))
    playouts.play(np.repeat([rulebook(rules).plays.find(move, rules) for move in moves], each))
    won, made = np.zeros(len(moves) * each), np.zeros(len(moves) * each)
    while len(at := playouts.unfinished):
        if overdue():
            raise TimeoutError
        chosen, values = playouts.choose(network, luck)
        made[at] += (playouts.turns == view.seat) & ~np.isnan(values)
        guessed = made[at] > choices
        won[at[guessed]] = values[guessed]
        playouts.unfinished = at[~guessed]
        playouts.play(chosen[~guessed])
    return np.where(made > choices, won, playouts.chips(view.seat)).reshape(-1, each)

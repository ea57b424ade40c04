"""Weighing moves in chips, by dealing the unseen cards at random and playing on."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from engine.daidi.cards import Cards
from engine.daidi.players.arrays import Array
from engine.daidi.players.catalogue import rulebook
from engine.daidi.players.network import Network
from engine.daidi.players.playouts import Layouts, Playouts
from engine.daidi.position import View


def look_ahead(
    network: Network,
    view: View,
    moves: Sequence[Cards],
    layouts: Layouts,
    choices: float,
    luck: np.random.Generator | None,
    overdue: Callable[[], bool],
) -> Array:
    """A row for each move, of what it won in each of these layouts.

    The network plays every seat until this one has had so many more `choices`, then guesses the
    rest. Raises TimeoutError as soon as it is `overdue`.
    """
    assert view.seat is not None
    rules, each = view.position.rules, len(layouts.hands)
    playouts = Playouts(view, layouts, len(moves))
    playouts.play(np.repeat([rulebook(rules).plays.find(move, rules) for move in moves], each))
    won, made = np.zeros(len(moves) * each), np.zeros(len(moves) * each)
    while len(at := playouts.still_in(view.seat)):
        if overdue():
            raise TimeoutError
        playouts.unfinished = at
        chosen, values = playouts.choose(network, luck)
        made[at] += (playouts.turns == view.seat) & ~np.isnan(values)
        guessed = made[at] > choices
        won[at[guessed]] = values[guessed]
        playouts.unfinished = at[~guessed]
        playouts.play(chosen[~guessed])
    return np.where(made > choices, won, playouts.chips(view.seat)).reshape(-1, each)

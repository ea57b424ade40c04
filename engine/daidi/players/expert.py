"""The expert player: a network trained by self-play, and exact endings."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random

from engine.daidi.cards import Cards
from engine.daidi.players.ending import sure_way_out
from engine.daidi.players.features import Floats
from engine.daidi.players.network import Network
from engine.daidi.position import View


class Expert:
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self.network = Network(weights)

    def choose(self, view: View, rng: Random, *, hurried: bool = False) -> Cards:
        """The same view and `rng` always give the same move. A hurried one is the network's."""
        legal = view.legal()
        if len(legal) == 1:
            return legal[0]
        if not hurried and (way_out := sure_way_out(view)):
            return way_out[0]
        return self.network.opinion(view).best

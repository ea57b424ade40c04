"""The games, each described once. A new one is a line in `DESCRIPTIONS`."""

from __future__ import annotations

import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from data.daidi_expert import load_expert
from data.daidi_master import load_master
from data.zebra import load_zebra
from engine.daidi.game import DaiDi
from engine.game import Game, Level


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


_RATINGS = _read("computer_ratings.toml")
# Until a game's computers have been measured, each counts as a newcomer.
_UNMEASURED = dict.fromkeys(Level, 1000)


class GameDescription(NamedTuple):
    """Its commands and screens hang from `cogs/<name>/cog.py`, and its words are in any
    catalogue file. `prepare` loads what it must not find missing in play.
    """

    game: Game[Any]
    for_chips: bool = False
    prepare: Callable[[], object] = lambda: None

    @property
    def computer_ratings(self) -> dict[Level, int]:
        measured = _RATINGS.get(self.game.name, _UNMEASURED)
        return {Level(level): points for level, points in measured.items()}


DAIDI = DaiDi(_read("daidi_presets.toml"), load_expert, load_master)
ZEBRA = load_zebra()

DESCRIPTIONS = {
    description.game.name: description
    for description in (
        GameDescription(DAIDI, for_chips=True, prepare=lambda: (DAIDI.expert, DAIDI.master)),
        GameDescription(ZEBRA),
    )
}
GAMES: dict[str, Game[Any]] = {name: each.game for name, each in DESCRIPTIONS.items()}

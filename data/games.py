"""The games, put together from the engine and the files that it may not read itself."""

from __future__ import annotations

import tomllib
from pathlib import Path
from typing import Any

from engine.daidi.game import DaiDi
from engine.game import Game
from engine.zebra.game import Zebra
from engine.zebra.record import read_decks

_PRESETS = Path(__file__).with_name("daidi_presets.toml")
_DECKS = Path(__file__).with_name("zebra_decks.toml")

DAIDI = DaiDi(tomllib.loads(_PRESETS.read_text(encoding="utf-8")))
ZEBRA = Zebra(read_decks(tomllib.loads(_DECKS.read_text(encoding="utf-8-sig"))))
GAMES: dict[str, Game[Any]] = {DAIDI.name: DAIDI, ZEBRA.name: ZEBRA}

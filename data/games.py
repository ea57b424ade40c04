"""The games, put together from the engine and the files that it may not read itself."""

from __future__ import annotations

import tomllib
from pathlib import Path
from typing import Any

from data.daidi_expert import load_expert
from data.daidi_master import load_master
from data.zebra import load_zebra
from engine.daidi.game import DaiDi
from engine.game import Game

_PRESETS = Path(__file__).with_name("daidi_presets.toml")

DAIDI = DaiDi(tomllib.loads(_PRESETS.read_text(encoding="utf-8")), load_expert, load_master)
ZEBRA = load_zebra()
GAMES: dict[str, Game[Any]] = {DAIDI.name: DAIDI, ZEBRA.name: ZEBRA}

"""Gamble Zebra's decks and its expert's weights."""

from __future__ import annotations

import tomllib
from pathlib import Path

import numpy as np

from engine.game import BadRecord
from engine.zebra.cards import Decks
from engine.zebra.game import Zebra
from engine.zebra.players.expert import Expert
from engine.zebra.record import read_decks

DECKS = Path(__file__).with_name("zebra_decks.toml")
WEIGHTS = Path(__file__).with_name("zebra_expert.npz")


def load_decks(path: Path = DECKS) -> Decks:
    try:
        return read_decks(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except (BadRecord, tomllib.TOMLDecodeError) as error:
        raise SystemExit(f"{path}: {error}") from None


def load_expert(path: Path = WEIGHTS) -> Expert:
    with np.load(path) as weights:
        return Expert(weights)


def load_zebra() -> Zebra:
    return Zebra(load_decks(), load_expert())

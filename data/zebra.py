"""Gamble Zebra's decks and its computer players' weights."""

from __future__ import annotations

import tomllib
from pathlib import Path

import numpy as np

from engine.game import BadRecord
from engine.zebra.cards import Decks
from engine.zebra.game import Zebra
from engine.zebra.players.critic import Critic
from engine.zebra.players.master import Master
from engine.zebra.players.network import Network
from engine.zebra.record import read_decks

DECKS = Path(__file__).with_name("zebra_decks.toml")
EXPERT = Path(__file__).with_name("zebra_expert.npz")
MASTER = Path(__file__).with_name("zebra_master.npz")
CRITIC = Path(__file__).with_name("zebra_critic.npz")


def load_decks(path: Path = DECKS) -> Decks:
    try:
        return read_decks(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except (BadRecord, tomllib.TOMLDecodeError) as error:
        raise SystemExit(f"{path}: {error}") from None


def load_network(path: Path) -> Network:
    with np.load(path) as weights:
        return Network(weights)


def load_zebra() -> Zebra:
    decks = load_decks()
    with np.load(CRITIC) as weights:
        master = Master(load_network(MASTER), Critic(weights), decks)
    return Zebra(decks, load_network(EXPERT), master)

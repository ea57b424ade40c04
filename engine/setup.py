"""The part of the terms that someone who plays alone keeps from game to game."""

from __future__ import annotations

from dataclasses import dataclass, field

from engine.game import Json, Level


@dataclass(frozen=True, slots=True)
class Setup:
    level: Level = Level.NORMAL
    rules: Json = field(default_factory=dict)

"""`players.preferences` and `servers.settings`."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct, field

from engine.game import MAX_STAKE, Json, Level


class StoredSetup(Struct):
    level: Level
    rules: Json


class StoredPreferences(Struct):
    version: Literal[1, 2] = field(name="v", default=1)
    pictures: bool = True
    four_colour: bool = False
    by_suit: bool = False
    auto_pass: bool = False
    last_setups: dict[str, StoredSetup] = field(default_factory=dict)
    dms: bool = True
    language: str = ""
    alias: str = ""
    made_up: str = ""
    time_zone: str = ""
    earned: dict[str, Level] = field(default_factory=dict)


class StoredServer(Struct):
    version: Literal[1, 2] = field(name="v", default=1)
    rules: Json = field(default_factory=dict)
    stake: int = 1
    max_stake: int = MAX_STAKE
    turn_seconds: int = 60
    language: str = ""
    chip_name: str = ""
    channels: list[int] = field(default_factory=list)
    max_turn_seconds: int = 24 * 60 * 60
    time_zone: str = "UTC"
    call_role: int | None = None
    saved_rules: dict[str, Json] = field(default_factory=dict)
    called_at: float = 0
    other_rules: dict[str, Json] = field(default_factory=dict)
    other_saved_rules: dict[str, dict[str, Json]] = field(default_factory=dict)

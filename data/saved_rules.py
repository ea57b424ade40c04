"""Dai Di rules that a server has saved under names of its own, to use as presets.

A table takes a copy of the settings, so neither it nor its record depends on the name.
"""

from __future__ import annotations

from dataclasses import replace

from data.games import DAIDI
from data.servers import Server
from engine.daidi.rules import Presets, Rules
from engine.daidi.typed_rules import PRESET, name_key, read_choices
from engine.game import Json
from engine.phrase import Refusal, Typed

# With the built-in presets, they fit in one of Discord's menus.
MAX_SAVED = 15
MAX_NAME = 30


def with_saved(server: Server, name: str, rules: Rules) -> Server:
    """These take the place of any that were saved under the same name. Raises Refusal."""
    if len(name) > MAX_NAME or not name_key(name):
        raise Refusal("preset-name", limit=MAX_NAME)
    # "no" means nothing alone, but would turn off a setting that came after it.
    reads_back = _reading(f"{name} bombs", {name: {}}) == {PRESET: name, "bombs": True}
    if not reads_back or _reading(name, DAIDI.presets) is not None:
        raise Refusal("preset-name-taken", name=Typed(name))
    others = _all_but(server, name)
    if len(others) >= MAX_SAVED:
        raise Refusal("too-many-presets", limit=MAX_SAVED)
    return replace(server, saved_rules={**others, name: rules.differences()})


def without_saved(server: Server, name: str) -> Server:
    """Raises Refusal."""
    others = _all_but(server, name)
    if others == server.saved_rules:
        raise Refusal("no-such-preset", name=Typed(name[:MAX_NAME]))
    return replace(server, saved_rules=others)


def _all_but(server: Server, name: str) -> dict[str, Json]:
    key = name_key(name)
    return {other: rules for other, rules in server.saved_rules.items() if name_key(other) != key}


def _reading(text: str, presets: Presets) -> Json | None:
    try:
        return read_choices(text, presets)
    except Refusal:
        return None

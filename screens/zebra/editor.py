"""The lobby's Rules button: the host's panel for changing them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from engine.game import Json
from engine.zebra.rules import CHOICES, Rules
from engine.zebra.typed_rules import name_choice
from screens.panel import Panel
from screens.table.editor import presets_menu, value_button
from screens.table.scene import Scene
from screens.text import lines
from screens.zebra.wording import rule


def editor(scene: Scene[Any], presets: Mapping[str, Json], setting: str = "") -> Panel:
    """A menu of presets. The settings are so few that each has a row of its own."""
    rules, say = Rules.from_json(scene.terms.rules), scene.labels.say
    current = next((name for name in presets if Rules.from_json(presets[name]) == rules), None)
    settings = (
        tuple(
            value_button(scene, name, v, say(name_choice(v)), chosen=getattr(rules, name) == v)
            for v in values
        )
        for name, values in CHOICES.items()
    )
    menu = presets_menu(scene, {name: name_choice(name) for name in presets}, current)
    told = (f"- {rule(rules, name, scene.words)}" for name in CHOICES)
    return Panel(lines(scene.words("zebra-rules-title"), *told), (menu, *settings))

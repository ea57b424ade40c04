"""The controls of the host's panel for changing a lobby's rules, in any game."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from engine.phrase import Phrase
from screens.panel import Button, Menu, Option, Style
from screens.table.frame import lasting_id
from screens.table.scene import Scene


def presets_menu(scene: Scene[Any], names: Mapping[str, Phrase], current: str | None) -> Menu:
    labels = scene.labels
    options = tuple(
        Option(labels.say(name), preset, chosen=preset == current) for preset, name in names.items()
    )
    return Menu(lasting_id(scene, "preset"), labels("rules-choose-preset"), options)


def value_button(
    scene: Scene[Any], setting: str, value: str, label: str, *, chosen: bool
) -> Button:
    style = Style.primary if chosen else Style.secondary
    return Button(
        label, lasting_id(scene, "value", setting, value), style, emoji="✅" if chosen else ""
    )

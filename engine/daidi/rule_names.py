"""What presets, settings and their values are called. Each name can be typed back."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce

from engine.daidi.rule_words import PRESETS
from engine.daidi.rules import Value, spell
from engine.phrase import Phrase, Typed


def preset_name(preset: str) -> Phrase:
    if preset not in PRESETS:
        return Phrase("preset-saved", name=Typed(preset))
    return Phrase(f"preset-{preset.replace('_', '-')}")


def setting_name(setting: str) -> Phrase:
    return Phrase(f"setting-{setting.replace('_', '-')}")


def value_name(value: Value) -> Phrase:
    return Phrase("setting-value", value=spell(value))


def listed(names: Iterable[Phrase]) -> Phrase:
    return reduce(lambda items, last: Phrase("rules-list", items=items, last=last), names)

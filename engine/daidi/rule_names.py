"""What presets, settings and their values are called. Each name can be typed back."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce

from engine.daidi.rule_words import PRESETS
from engine.daidi.rules import NAMED_PENALTIES, Rules, Value, spell
from engine.daidi.suit_orders import SUIT_ORDERS, symbols
from engine.phrase import Phrase, Typed


def preset_name(preset: str) -> Phrase:
    if preset not in PRESETS:
        return Phrase("preset-saved", name=Typed(preset))
    return Phrase(f"preset-{preset.replace('_', '-')}")


def setting_name(setting: str) -> Phrase:
    return Phrase(f"setting-{setting.replace('_', '-')}")


def value_name(value: Value) -> Phrase:
    spelt = spell(value)
    return Phrase("setting-value", value="".join(symbols(spelt)) if spelt in SUIT_ORDERS else spelt)


def explained(setting: str, value: Value) -> Phrase:
    """What this value of a setting does, in one line."""
    if setting == "suits":
        return Phrase("rule-suits", suits=" ".join(symbols(str(value))))
    if setting == "penalty" and value not in NAMED_PENALTIES:
        rules = Rules(penalty=str(value))
        steps = (
            Phrase("rule-penalty-step", times=rules.multiplier(cards), cards=cards)
            for cards in rules.steps
        )
        return Phrase("rule-penalty-steps", steps=listed(steps))
    return Phrase(f"rule-{setting}-{spell(value)}".replace("_", "-"))


def listed(names: Iterable[Phrase]) -> Phrase:
    return reduce(lambda items, last: Phrase("rules-list", items=items, last=last), names)

"""The lobby's Rules button: the host's panel for changing them."""

from __future__ import annotations

from typing import Any

from engine.daidi.cards import SUITS, SYMBOLS
from engine.daidi.rule_names import preset_name, setting_name
from engine.daidi.rules import SETTINGS, STEPS, Presets, Rules, Value, spell
from engine.daidi.suit_orders import symbols
from engine.daidi.typed_rules import preset_of
from screens.daidi.wording import house_rules, listed_summary, rule
from screens.panel import Button, Menu, Option, Panel, Row
from screens.table.editor import presets_menu, value_button
from screens.table.frame import lasting_id
from screens.table.scene import Scene
from screens.text import lines


def editor(scene: Scene[Any], presets: Presets, setting: str = "") -> Panel:
    """A menu of presets, one of settings, and buttons for the values of the chosen `setting`."""
    rules, labels = house_rules(scene.terms.rules), scene.labels
    settings = tuple(
        Option(
            labels.say(setting_name(name)),
            name,
            rule(name, getattr(rules, name), labels),
            name == setting,
        )
        for name in SETTINGS
    )
    rows: list[Row] = [
        presets_menu(
            scene, {name: preset_name(name) for name in presets}, preset_of(rules, presets)
        ),
        Menu(lasting_id(scene, "setting"), labels("rules-choose-setting"), settings),
    ]
    if setting:
        rows.append(tuple(_value_button(scene, rules, setting, v) for v in SETTINGS[setting]))
    if setting == "penalty":
        rows.append(_steps_menu(scene, rules))
    how = ""
    if setting == "suits":
        rows.insert(-1, _suit_buttons(scene))
        how = scene.words("rules-tap-suits", suits=" < ".join(symbols(rules.suits)))
    idle = scene.words("rules-no-effect") if rules != rules.in_force else ""
    return Panel(lines(listed_summary(rules, scene.words), idle, how), tuple(rows))


def _suit_buttons(scene: Scene[Any]) -> tuple[Button, ...]:
    """Each makes its suit the highest, so that tapping them from low to high gives any order."""
    return tuple(
        Button(symbol, lasting_id(scene, "top-suit", letter))
        for letter, symbol in zip(SUITS, SYMBOLS, strict=True)
    )


def _value_button(scene: Scene[Any], rules: Rules, setting: str, value: Value) -> Button:
    label, chosen = rule(setting, value, scene.labels), getattr(rules, setting) == value
    return value_button(scene, setting, spell(value), label, chosen=chosen)


def _steps_menu(scene: Scene[Any], rules: Rules) -> Menu:
    labels = scene.labels
    steps = tuple(
        Option(labels("rules-step", cards=cards), str(cards), chosen=cards in rules.steps)
        for cards in STEPS
    )
    return Menu(lasting_id(scene, "value", "penalty"), labels("rules-choose-steps"), steps, True)

"""The rules as a table plays them, and the lobby's panel for changing them."""

from __future__ import annotations

from typing import Any

from discord import ButtonStyle

from cogs.daidi.wording import (
    house_rules,
    penalty_steps,
    preset_name,
    rule,
    rules_name,
    setting_name,
    summary,
)
from cogs.panel import Button, Menu, Option, Panel, Row
from cogs.pictures.daidi import PlaysPicture
from cogs.table.scene import Scene
from cogs.text import legible, lines, paragraphs
from data.games import DAIDI
from data.words import Words
from engine.daidi.cards import SUITS, SYMBOLS, read_cards, show
from engine.daidi.naming import spell_run
from engine.daidi.plays import Kind
from engine.daidi.rules import SETTINGS, Rules, spell
from engine.daidi.typed_rules import preset_of

_EXAMPLES = {
    Kind.SINGLE: "KH",
    Kind.PAIR: "9S 9D",
    Kind.TRIPLE: "6S 6H 6C",
    Kind.STRAIGHT: "4D 5C 6H 7S 8D",
    Kind.FLUSH: "3H 7H 9H JH KH",
    Kind.FULL_HOUSE: "5S 5H 5D 8C 8D",
    Kind.FOUR_OF_A_KIND: "QS QH QC QD 4C",
    Kind.STRAIGHT_FLUSH: "7C 8C 9C 10C JC",
}
# The Rules page gives these a line each, where they are not the classic game's.
_OF_PLAY = (
    "hand_size",
    "spare_card",
    "dragon",
    "flush",
    "same_kind",
    "bombs",
    "lock_out",
    "last_card",
    "winner_leads",
)
_OF_PAYING = ("twos_held", "two_finish", "careless_pays", "pays")


def rules_page(rules: Rules, words: Words, four_colour: bool = False) -> Panel:
    examples = {kind: read_cards(cards) for kind, cards in _EXAMPLES.items()}
    allowed = {kind: cards for kind, cards in examples.items() if rules.ranking.judge(cards)}
    names = {kind: words("kind", kind=kind.name.lower()) for kind in allowed}
    runs = rules.ranking.runs
    fives = [names[kind] for kind in names if kind > Kind.TRIPLE]
    comma = words("rules-comma")
    how = [
        words("rules-order", suits=" < ".join(SYMBOLS[SUITS.index(s)] for s in rules.suits)),
        words("rules-opening", card=str(rules.ranking.sort(read_cards("3D 3C"))[0])),
        words("rules-turn"),
        words("rules-small", kinds=comma.join(names[k] for k in names if k <= Kind.TRIPLE)),
        words("rules-fives", kinds=(comma if rules.same_kind else " < ").join(fives)),
        words("rules-runs", low=spell_run(runs[0].ranks), high=spell_run(runs[-1].ranks)),
        words("rules-draw") if rules.draw_on_pass else "",
        words("rules-two-of-spades") if rules.two_of_spades else "",
        *_house_lines(_OF_PLAY, rules, words),
        words("rules-paying" if rules.pays == "winner" else "rules-paying-everyone"),
        words("rules-penalty", steps=penalty_steps(rules, words)) if rules.steps else "",
        *_house_lines(_OF_PAYING, rules, words),
    ]
    text = paragraphs(
        words("rules-title"),
        lines(rules_name(rules, words), *(f"- {line}" for line in how if line)),
    )
    alt = "; ".join(f"{names[kind]}: {show(cards)}" for kind, cards in allowed.items())
    return Panel(legible(text), (), PlaysPicture(tuple(allowed.values()), four_colour), alt)


def _house_lines(settings: tuple[str, ...], rules: Rules, words: Words) -> list[str]:
    changed = rules.differences()
    return [
        words("rules-line", name=setting_name(name), rule=rule(name, changed[name], words))
        for name in settings
        if name in changed
    ]


def rules_editor(scene: Scene[Any], setting: str = "") -> Panel:
    """A menu of presets, one of settings, and buttons for the values of the chosen `setting`."""
    rules, labels = house_rules(scene.table.terms.rules), scene.labels
    current = preset_of(rules, DAIDI.presets)
    presets = tuple(
        Option(labels.say(preset_name(name)), name, chosen=name == current)
        for name in DAIDI.presets
    )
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
        Menu(scene.custom_id("preset"), labels("rules-choose-preset"), presets),
        Menu(scene.custom_id("setting"), labels("rules-choose-setting"), settings),
    ]
    if setting:
        rows.append(tuple(_value_button(scene, rules, setting, v) for v in SETTINGS[setting]))
    return Panel(summary(rules, scene.words), tuple(rows))


def _value_button(scene: Scene[Any], rules: Rules, setting: str, value: Any) -> Button:
    chosen = getattr(rules, setting) == value
    return Button(
        rule(setting, value, scene.labels),
        scene.custom_id("value", setting, spell(value)),
        ButtonStyle.primary if chosen else ButtonStyle.secondary,
        emoji="✅" if chosen else "",
    )

"""The lobby's Rules button: the host's panel for changing them."""

from __future__ import annotations

from typing import Any

from cogs.request import Request
from cogs.table.clicks import Click
from data.saved_rules import presets_of
from engine import seating
from engine.daidi.rule_names import preset_name, setting_name
from engine.daidi.rules import SETTINGS, STEPS, Presets, Rules, Value, spell
from engine.daidi.typed_rules import preset_of
from engine.game import Json
from engine.phrase import Refusal, Typed
from engine.table import Phase, Table
from screens.daidi.rules import rules_page
from screens.daidi.wording import house_rules, listed_summary, rule
from screens.panel import Button, Menu, Option, Panel, Row, Style
from screens.table.frame import lasting_id
from screens.table.scene import Scene
from service.tables import TableService


async def clicked(request: Request, click: Click, tables: TableService) -> None:
    table, _, action, details = click
    presets, values = presets_of(await request.server()), request.values
    if action == "rules":
        if (
            table.phase is Phase.LOBBY
            and request.player_id == table.host
            and table.occasion.has_host
        ):
            await request.whisper(editor(Scene.of(table, None, request.language), presets))
        else:
            four_colour = bool(request.player and request.player.preferences.four_colour)
            rules = house_rules(table.terms.rules)
            await request.whisper(rules_page(rules, request.words, four_colour))
        return

    def amend(table: Table, now: float) -> Table:
        if action == "preset":
            chosen = _preset(values[0], presets)
        else:
            setting, *value = details
            chosen = {**table.terms.rules, setting: value[0] if value else _penalty(values)}
        return seating.amend(table, request.player_id, now, rules=house_rules(chosen).differences())

    if action == "setting":
        table.require(Phase.LOBBY)
    else:
        table = await tables.change(table.id, amend)
    setting = "" if action == "preset" else (details or values)[0]
    await request.update(editor(Scene.of(table, None, request.language), presets, setting))


def editor(scene: Scene[Any], presets: Presets, setting: str = "") -> Panel:
    """A menu of presets, one of settings, and buttons for the values of the chosen `setting`."""
    rules, labels = house_rules(scene.table.terms.rules), scene.labels
    current = preset_of(rules, presets)
    named = tuple(
        Option(labels.say(preset_name(name)), name, chosen=name == current) for name in presets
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
        Menu(lasting_id(scene, "preset"), labels("rules-choose-preset"), named),
        Menu(lasting_id(scene, "setting"), labels("rules-choose-setting"), settings),
    ]
    if setting:
        rows.append(tuple(_value_button(scene, rules, setting, v) for v in SETTINGS[setting]))
    if setting == "penalty":
        rows.append(_steps_menu(scene, rules))
    return Panel(listed_summary(rules, scene.words), tuple(rows))


def _value_button(scene: Scene[Any], rules: Rules, setting: str, value: Value) -> Button:
    chosen = getattr(rules, setting) == value
    return Button(
        rule(setting, value, scene.labels),
        lasting_id(scene, "value", setting, spell(value)),
        Style.primary if chosen else Style.secondary,
        emoji="✅" if chosen else "",
    )


def _steps_menu(scene: Scene[Any], rules: Rules) -> Menu:
    labels = scene.labels
    steps = tuple(
        Option(labels("rules-step", cards=cards), str(cards), chosen=cards in rules.steps)
        for cards in STEPS
    )
    return Menu(lasting_id(scene, "value", "penalty"), labels("rules-choose-steps"), steps, True)


def _penalty(steps: list[str]) -> str:
    return "/".join(sorted(steps, key=int)) or "flat"


def _preset(name: str, presets: Presets) -> Json:
    # A manager may have deleted it since the menu was drawn.
    if name not in presets:
        raise Refusal("no-such-preset", name=Typed(name))
    return dict(presets[name])

"""The lobby's Rules button: the host's panel for changing them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from cogs.actions import table_action
from cogs.request import Request
from data.games import DAIDI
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


class Editor:
    game = DAIDI.name

    def __init__(self, tables: TableService) -> None:
        self._tables = tables

    @table_action("rules")
    async def _open(self, request: Request, table: Table) -> None:
        hosts = table.occasion.has_host and request.player_id == table.host
        if hosts and table.phase is Phase.LOBBY:
            await request.whisper(await _editor_for(request, table))
        else:
            await request.whisper(rules_for(request, table.terms.rules))

    @table_action("setting")
    async def _show_setting(self, request: Request, table: Table, setting: str) -> None:
        table.require(Phase.LOBBY)
        await request.update(await _editor_for(request, table, setting))

    @table_action("preset")
    async def _choose_preset(self, request: Request, table: Table, name: str) -> None:
        presets = presets_of(await request.server())
        await self._amend(request, table, lambda _: _preset(name, presets))

    @table_action("value")
    async def _choose_value(
        self, request: Request, table: Table, setting: str, *chosen: str
    ) -> None:
        value = _penalty(list(chosen)) if request.values or not chosen else chosen[0]
        await self._amend(request, table, lambda rules: {**rules, setting: value}, setting)

    async def _amend(
        self, request: Request, table: Table, change: Callable[[Json], Json], setting: str = ""
    ) -> None:
        def amend(table: Table, now: float) -> Table:
            rules = house_rules(change(table.terms.rules)).differences()
            return seating.amend(table, request.player_id, now, rules=rules)

        table = await self._tables.change(table.id, amend)
        await request.update(await _editor_for(request, table, setting))


def rules_for(request: Request, rules: Json) -> Panel:
    four_colour = bool(request.player and request.player.preferences.four_colour)
    return rules_page(house_rules(rules), request.words, four_colour)


async def _editor_for(request: Request, table: Table, setting: str = "") -> Panel:
    presets = presets_of(await request.server())
    return editor(Scene.of(table, None, request.language), presets, setting)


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

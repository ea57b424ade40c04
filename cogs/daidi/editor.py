"""The lobby's Rules button: the host's panel for changing them."""

from __future__ import annotations

from collections.abc import Callable

from cogs.actions import table_action
from cogs.request import Request
from data.games import DAIDI, presets_of
from engine import seating
from engine.daidi.rules import Presets
from engine.game import Json
from engine.phrase import Refusal, Typed
from engine.table import Phase, Table
from screens.daidi.editor import editor
from screens.daidi.panels import DaiDiPanels
from screens.daidi.wording import house_rules
from screens.panel import Panel
from screens.table.scene import Scene
from service.tables import TableService


class Editor:
    game = DAIDI.name

    def __init__(self, tables: TableService, panels: DaiDiPanels) -> None:
        self._tables, self._panels = tables, panels

    @table_action("rules")
    async def _open(self, request: Request, table: Table) -> None:
        hosts = table.occasion.has_host and request.player_id == table.host
        if hosts and table.phase is Phase.LOBBY:
            await request.whisper(await _editor_for(request, table))
        else:
            await request.whisper(self._panels.rules(table.terms.rules, request.reader))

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

    @table_action("top-suit")
    async def _raise_suit(self, request: Request, table: Table, suit: str) -> None:
        def raised(rules: Json) -> Json:
            return {**rules, "suits": house_rules(rules).suits.replace(suit, "") + suit}

        await self._amend(request, table, raised, "suits")

    async def _amend(
        self, request: Request, table: Table, change: Callable[[Json], Json], setting: str = ""
    ) -> None:
        def amend(table: Table, now: float) -> Table:
            rules = house_rules(change(table.terms.rules)).differences()
            return seating.amend(table, request.player_id, now, rules=rules)

        table = await self._tables.change(table.id, amend)
        await request.update(await _editor_for(request, table, setting))


async def _editor_for(request: Request, table: Table, setting: str = "") -> Panel:
    presets = presets_of(await request.server())
    return editor(Scene.of(table, None, request.language), presets, setting)


def _penalty(steps: list[str]) -> str:
    return "/".join(sorted(steps, key=int)) or "flat"


def _preset(name: str, presets: Presets) -> Json:
    # A manager may have deleted it since the menu was drawn.
    if name not in presets:
        raise Refusal("no-such-preset", name=Typed(name))
    return dict(presets[name])

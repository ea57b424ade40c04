"""The lobby's Rules button: the host's panel for changing them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from cogs.actions import table_action
from cogs.request import Request
from data.games import DESCRIPTIONS
from engine import seating
from engine.game import Json
from engine.phrase import Refusal, Typed
from engine.table import Phase, Table
from screens.panel import Panel
from screens.table.panels import Panels
from screens.table.scene import Scene
from service.tables import TableService


class Editor:
    """One game's."""

    def __init__(self, game: str, tables: TableService, panels: Panels[Any]) -> None:
        self.game, self._tables, self._panels = game, tables, panels

    @table_action("rules")
    async def _open(self, request: Request, table: Table) -> None:
        hosts = table.occasion.has_host and request.player_id == table.host
        if hosts and table.phase is Phase.LOBBY:
            await request.whisper(await self._editor_for(request, table))
        else:
            await request.whisper(self._panels.rules(table.terms.rules, request.reader))

    @table_action("setting")
    async def _show_setting(self, request: Request, table: Table, setting: str) -> None:
        table.require(Phase.LOBBY)
        await request.update(await self._editor_for(request, table, setting))

    @table_action("preset")
    async def _choose_preset(self, request: Request, table: Table, name: str) -> None:
        presets = DESCRIPTIONS[self.game].presets_of(await request.server())
        await self._amend(request, table, lambda _: _preset(name, presets))

    @table_action("value")
    async def _choose_value(
        self, request: Request, table: Table, setting: str, *chosen: str
    ) -> None:
        value = self._value(request, chosen)
        await self._amend(request, table, lambda rules: {**rules, setting: value}, setting)

    async def _amend(
        self, request: Request, table: Table, change: Callable[[Json], Json], setting: str = ""
    ) -> None:
        def amend(table: Table, now: float) -> Table:
            rules = self._written(change(table.terms.rules))
            return seating.amend(table, request.player_id, now, rules=rules)

        table = await self._tables.change(table.id, amend)
        await request.update(await self._editor_for(request, table, setting))

    async def _editor_for(self, request: Request, table: Table, setting: str = "") -> Panel:
        presets = DESCRIPTIONS[self.game].presets_of(await request.server())
        return self._panels.editor(Scene.of(table, None, request.language), presets, setting)

    def _value(self, request: Request, chosen: Sequence[str]) -> str:
        return chosen[0]

    def _written(self, rules: Json) -> Json:
        """As a table keeps them, so that equal rules compare equal."""
        return rules


def _preset(name: str, presets: Mapping[str, Json]) -> Json:
    # A manager may have deleted it since the menu was drawn.
    if name not in presets:
        raise Refusal("no-such-preset", name=Typed(name))
    return dict(presets[name])

"""What Dai Di adds to the lobby's editor: the order of the suits, and the steps of a penalty."""

from __future__ import annotations

from collections.abc import Sequence

from cogs.actions import table_action
from cogs.request import Request
from cogs.table.editor import Editor
from engine.game import Json
from engine.table import Table
from screens.daidi.wording import house_rules


class DaiDiEditor(Editor):
    @table_action("top-suit")
    async def _raise_suit(self, request: Request, table: Table, suit: str) -> None:
        def raised(rules: Json) -> Json:
            return {**rules, "suits": house_rules(rules).suits.replace(suit, "") + suit}

        await self._amend(request, table, raised, "suits")

    def _value(self, request: Request, chosen: Sequence[str]) -> str:
        if chosen and not request.values:
            return chosen[0]
        return "/".join(sorted(chosen, key=int)) or "flat"

    def _written(self, rules: Json) -> Json:
        return house_rules(rules).differences()

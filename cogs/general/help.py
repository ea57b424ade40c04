"""/help"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from discord.ext import commands

from cogs.request import Request
from cogs.tree import command
from data.settings import Settings
from screens.general.help import help_panel
from screens.table.panels import Panels
from screens.table.scene import Scene
from service.tables import TableService


class Help(commands.Cog):
    def __init__(
        self, settings: Settings, tables: TableService, panels: Mapping[str, Panels[Any]]
    ) -> None:
        self._settings, self._tables, self._panels = settings, tables, panels

    @command()
    async def help(self, request: Request) -> None:
        table = await self._tables.in_channel(request.interaction.channel_id or 0)
        here = Scene.of(table, None, request.language) if table and table.place.public else None
        await request.whisper(help_panel(request.reader, self._panels, self._settings, here))

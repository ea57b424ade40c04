"""/presets: Dai Di rules that a server's managers save under a name."""

from __future__ import annotations

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.request import Interaction, Request
from cogs.suggestions import suggest_rules
from cogs.tree import command, server_only
from data.games import presets_of
from data.saved_rules import MAX_NAME, with_saved, without_saved
from data.servers import Server, Servers
from engine.daidi.typed_rules import name_key, parse_rules
from engine.phrase import Typed
from screens.daidi.panels import DaiDiPanels
from screens.daidi.presets import list_saved, tell_saved
from screens.text import printable


async def suggest_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    server, key = await Request.of(interaction).server(), name_key(typed)
    return [Choice(name=name, value=name) for name in server.saved_rules if key in name_key(name)]


@app_commands.default_permissions(discord.Permissions(manage_guild=True))
@server_only
class SavedPresets(commands.GroupCog, group_name="presets"):
    def __init__(self, servers: Servers, panels: DaiDiPanels) -> None:
        self._servers, self._panels = servers, panels

    @command()
    async def save(self, request: Request, name: str, rules: str = "") -> None:
        request.require_manager()
        name = printable(name)

        def save(server: Server) -> Server:
            return with_saved(server, name, parse_rules(rules, presets_of(server), server.rules))

        server = await self._servers.change(request.guild_id, save)
        await request.whisper(tell_saved(name, server.saved_rules[name], request.words))

    @save.autocomplete("rules")
    async def _suggest_rules(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await suggest_rules(self._panels, interaction, typed)

    @command()
    @app_commands.autocomplete(name=suggest_names)
    async def delete(self, request: Request, name: str) -> None:
        request.require_manager()
        await self._servers.change(request.guild_id, lambda server: without_saved(server, name))
        await request.whisper(request.words("presets-deleted", name=Typed(name[:MAX_NAME])))

    @command(name="list")
    async def list_(self, request: Request) -> None:
        request.require_manager()
        await request.whisper(list_saved((await request.server()).saved_rules, request.words))

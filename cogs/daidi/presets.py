"""/presets: Dai Di rules that a server or a group chat saves under a name."""

from __future__ import annotations

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.general.homes import callers_name, change_home, home_to_set_up
from cogs.request import Interaction, Request
from cogs.suggestions import suggest_rules
from cogs.tree import command, shared_only
from data.games import presets_of
from data.saved_rules import with_saved, without_saved
from data.servers import Server, Servers
from engine.daidi.typed_rules import name_key, parse_rules
from engine.phrase import Typed
from screens.daidi.panels import DaiDiPanels
from screens.daidi.presets import list_saved, tell_saved, tell_who_saved
from screens.text import printable


async def suggest_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    server, key = await Request.of(interaction).server(), name_key(typed)
    return [Choice(name=name, value=name) for name in server.saved_rules if key in name_key(name)]


@app_commands.default_permissions(discord.Permissions(manage_guild=True))
@shared_only
class SavedPresets(commands.GroupCog, group_name="presets"):
    def __init__(self, servers: Servers, panels: DaiDiPanels) -> None:
        self._servers, self._panels = servers, panels

    @command()
    async def save(self, request: Request, name: str, rules: str = "") -> None:
        name = printable(name)

        def save(server: Server) -> Server:
            return with_saved(server, name, parse_rules(rules, presets_of(server), server.rules))

        before, after = await change_home(self._servers, request, save)
        saved = after.saved_rules[name]
        await request.whisper(tell_saved(name, saved, request.words))
        if request.in_group_chat and after != before:
            words = await request.public_words()
            await request.reply(tell_who_saved(callers_name(request), name, saved, words))

    @save.autocomplete("rules")
    async def _suggest_rules(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await suggest_rules(self._panels, interaction, typed)

    @command()
    @app_commands.autocomplete(name=suggest_names)
    async def delete(self, request: Request, name: str) -> None:
        before, after = await change_home(self._servers, request, partial(without_saved, name=name))
        [gone] = map(Typed, before.saved_rules.keys() - after.saved_rules.keys())
        await request.whisper(request.words("presets-deleted", name=gone))
        if request.in_group_chat:
            words = await request.public_words()
            await request.reply(words("presets-deleted-by", who=callers_name(request), name=gone))

    @command(name="list")
    async def list_(self, request: Request) -> None:
        server = await self._servers.get(home_to_set_up(request))
        await request.whisper(list_saved(server.saved_rules, request.words))

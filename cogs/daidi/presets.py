"""/presets: Dai Di rules that a server's managers save under a name."""

from __future__ import annotations

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.daidi.suggestions import suggest_rules
from cogs.request import Interaction, Request
from cogs.tree import command, server_only
from data.saved_rules import MAX_NAME, MAX_SAVED, presets_of, with_saved, without_saved
from data.servers import Server, Servers
from engine.daidi.typed_rules import name_key, parse_rules
from engine.phrase import Phrase, Typed
from screens.daidi.wording import choices_label, house_rules, listed_summary
from screens.panel import MAX_TEXT
from screens.text import fit, lines, printable


async def suggest_names(interaction: Interaction, typed: str) -> list[Choice[str]]:
    server, key = await Request.of(interaction).server(), name_key(typed)
    return [Choice(name=name, value=name) for name in server.saved_rules if key in name_key(name)]


@app_commands.default_permissions(discord.Permissions(manage_guild=True))
@server_only
class SavedPresets(commands.GroupCog, group_name="presets"):
    def __init__(self, servers: Servers) -> None:
        self._servers = servers

    @command()
    @app_commands.autocomplete(rules=suggest_rules)
    async def save(self, request: Request, name: str, rules: str = "") -> None:
        request.require_manager()
        name = printable(name)

        def save(server: Server) -> Server:
            return with_saved(server, name, parse_rules(rules, presets_of(server), server.rules))

        server, words = await self._servers.change(request.guild_id, save), request.words
        saved = listed_summary(house_rules(server.saved_rules[name]), words)
        await request.whisper(lines(words("presets-saved", name=Typed(name)), saved))

    @command()
    @app_commands.autocomplete(name=suggest_names)
    async def delete(self, request: Request, name: str) -> None:
        request.require_manager()
        await self._servers.change(request.guild_id, lambda server: without_saved(server, name))
        await request.whisper(request.words("presets-deleted", name=Typed(name[:MAX_NAME])))

    @command(name="list")
    async def list_(self, request: Request) -> None:
        request.require_manager()
        saved, words = (await request.server()).saved_rules, request.words
        if not saved:
            await request.whisper(words("presets-none"))
            return
        title = words("presets-list", count=len(saved), limit=MAX_SAVED)
        # Each gets an equal share of the message, so that no name is left out.
        share = (MAX_TEXT - len(title)) // len(saved) - 1
        entries = (
            words(
                "presets-entry",
                name=Typed(name),
                rules=choices_label(rules, words) or Phrase("preset-classic"),
            )
            for name, rules in saved.items()
        )
        await request.whisper(lines(title, *(fit(entry, share) for entry in entries)))

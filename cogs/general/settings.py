"""/settings: a server's defaults and limits."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from typing import Any, TypeAlias

import discord
from discord import ChannelType as Kind
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from cogs.general.languages import CHOICES, stored
from cogs.request import Interaction, Request
from cogs.suggestions import suggest_rules
from cogs.table.cog import TurnSeconds
from cogs.tree import command, server_only
from data.games import HOUSE_GAME
from data.server_changes import amended, channels_after
from data.servers import Server, Servers
from data.times.zones import label_zone, read_zone, suggest_zones
from engine.game import MAX_STAKE
from engine.phrase import Refusal
from messaging import clock
from screens.general.settings import tell_settings
from screens.panel import MAX_OPTIONS
from screens.table.panels import Panels
from screens.text import paragraphs, printable


class _Playable(app_commands.Transformer):
    """Only the kinds of channel in which a table, or a thread with one, can stand."""

    type = discord.AppCommandOptionType.channel
    channel_types = [Kind.text, Kind.news, Kind.voice, Kind.forum]  # noqa: RUF012

    async def transform(self, interaction: discord.Interaction, value: Any, /) -> Any:
        return value


Channel: TypeAlias = app_commands.Transform[app_commands.AppCommandChannel, _Playable]


async def _suggest_zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    language, now = Request.of(interaction).labels.language, clock.now()
    zones = (await asyncio.to_thread(suggest_zones, typed, language, now))[:MAX_OPTIONS]
    return [Choice(name=label_zone(zone, now), value=zone) for zone in zones]


class ServerSettings(commands.Cog):
    def __init__(self, servers: Servers, house_game: Panels[Any]) -> None:
        self._servers, self._house_game = servers, house_game

    @command()
    @app_commands.default_permissions(discord.Permissions(manage_guild=True))
    @server_only
    @app_commands.autocomplete(time_zone=_suggest_zones)
    @app_commands.choices(language=CHOICES)
    async def settings(
        self,
        request: Request,
        rules: str | None = None,
        stake: Range[int, 1, MAX_STAKE] | None = None,
        max_stake: Range[int, 1, MAX_STAKE] | None = None,
        turn_seconds: TurnSeconds | None = None,
        language: str | None = None,
        chip_name: str | None = None,
        allow_channel: Channel | None = None,
        disallow_channel: Channel | None = None,
        all_channels: bool = False,
        reset: bool = False,
        max_turn_seconds: TurnSeconds | None = None,
        time_zone: Range[str, 1, 100] | None = None,
        call_role: discord.Role | None = None,
        call_nobody: bool = False,
    ) -> None:
        request.require_manager()

        def change(before: Server) -> Server:
            server = Server(saved_rules=before.saved_rules) if reset else before
            if call_nobody:
                server = replace(server, call_role=None)
            if call_role and call_role.id == request.guild_id:
                raise Refusal("call-everyone")
            allow, disallow = (
                each.id if each else None for each in (allow_channel, disallow_channel)
            )
            return amended(
                server,
                rules=rules and HOUSE_GAME.rules({"rules": rules}, server),
                stake=stake,
                max_stake=max_stake,
                turn_seconds=turn_seconds,
                max_turn_seconds=max_turn_seconds,
                time_zone=time_zone and read_zone(time_zone, request.words.language, clock.now()),
                call_role=call_role and call_role.id,
                language=language and stored(language),
                chip_name=chip_name and printable(chip_name),
                channels=channels_after([] if all_channels else server.channels, allow, disallow),
            )

        try:
            server = await self._servers.change(request.guild_id, change)
        except Refusal as refusal:
            raise Refusal("settings", why=refusal.phrase) from None
        anyone = request.interaction.app_permissions.mention_everyone
        silent = call_role and not (call_role.mentionable or anyone)
        note = request.words("settings-role-silent") if silent else ""
        told = tell_settings(server, self._house_game, request.words, clock.now())
        await request.whisper(paragraphs(told, note))

    @settings.autocomplete("rules")
    async def _suggest_rules(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await suggest_rules(self._house_game, interaction, typed)

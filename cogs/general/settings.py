"""/settings: a server's defaults and limits."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from datetime import datetime
from typing import Any, TypeAlias
from zoneinfo import ZoneInfo

import discord
from discord import ChannelType as Kind
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from cogs.daidi.suggestions import suggest_rules
from cogs.general.languages import CHOICES, language_name, stored
from cogs.request import Interaction, Request
from cogs.table.cog import TurnSeconds
from cogs.tree import command, server_only
from data.saved_rules import presets_of
from data.servers import Server, Servers
from data.time_zones import name_zone, read_zone, zones_like
from engine.daidi.typed_rules import parse_rules
from engine.game import MAX_STAKE
from engine.phrase import Phrase, Refusal, Typed
from engine.terms import MAX_TURN_SECONDS, MIN_TURN_SECONDS, check_range
from messaging import clock
from screens.daidi.wording import house_rules, summary
from screens.panel import MAX_OPTIONS
from screens.table.frame import duration
from screens.text import paragraphs, printable

MAX_CHIP_NAME = 20
MAX_CHANNELS = 25


class _Playable(app_commands.Transformer):
    """Only the kinds of channel in which a table, or a thread with one, can stand."""

    type = discord.AppCommandOptionType.channel
    channel_types = [Kind.text, Kind.news, Kind.voice, Kind.forum]  # noqa: RUF012

    async def transform(self, interaction: discord.Interaction, value: Any, /) -> Any:
        return value


Channel: TypeAlias = app_commands.Transform[app_commands.AppCommandChannel, _Playable]


async def _suggest_zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    zones = (await asyncio.to_thread(zones_like, typed))[:MAX_OPTIONS]
    return [Choice(name=f"{name_zone(zone)} · {_time_in(zone)}", value=zone) for zone in zones]


def _time_in(zone: str) -> str:
    return f"{datetime.fromtimestamp(clock.now(), ZoneInfo(zone)):%H:%M}"


class ServerSettings(commands.Cog):
    def __init__(self, servers: Servers) -> None:
        self._servers = servers

    @command()
    @app_commands.default_permissions(discord.Permissions(manage_guild=True))
    @server_only
    @app_commands.autocomplete(rules=suggest_rules, time_zone=_suggest_zones)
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
            given: dict[str, Any] = {
                "rules": rules
                and parse_rules(rules, presets_of(server), server.rules).differences(),
                "stake": stake,
                "max_stake": max_stake,
                "turn_seconds": turn_seconds,
                "max_turn_seconds": max_turn_seconds,
                "time_zone": time_zone and read_zone(time_zone),
                "call_role": call_role and call_role.id,
                "language": language and stored(language),
                "chip_name": chip_name and printable(chip_name),
                "channels": _channels(
                    [] if all_channels else server.channels, allow_channel, disallow_channel
                ),
            }
            server = replace(
                server, **{key: value for key, value in given.items() if value is not None}
            )
            _check(server)
            return server

        try:
            server = await self._servers.change(request.guild_id, change)
        except Refusal as refusal:
            raise Refusal("settings", why=refusal.phrase) from None
        anyone = request.interaction.app_permissions.mention_everyone
        silent = call_role and not (call_role.mentionable or anyone)
        note = request.words("settings-role-silent") if silent else ""
        await request.whisper(paragraphs(_tell(request, server), note))


def _channels(allowed: list[int], allow: Channel | None, disallow: Channel | None) -> list[int]:
    channels = list(dict.fromkeys([*allowed, allow.id] if allow else allowed))
    if disallow:
        if disallow.id not in channels or len(channels) == 1:
            raise Refusal("channel-not-listed")
        channels.remove(disallow.id)
    return channels


def _check(server: Server) -> None:
    check_range("stake", server.stake, 1, MAX_STAKE)
    check_range("max_stake", server.max_stake, 1, MAX_STAKE)
    check_range("turn_seconds", server.turn_seconds, MIN_TURN_SECONDS, MAX_TURN_SECONDS)
    check_range("max_turn_seconds", server.max_turn_seconds, MIN_TURN_SECONDS, MAX_TURN_SECONDS)
    if server.stake > server.max_stake:
        raise Refusal("stake-above-most", stake=server.stake, highest=server.max_stake)
    if server.turn_seconds > (longest := server.max_turn_seconds):
        raise Refusal("turn-above-most", seconds=server.turn_seconds, longest=longest)
    if len(server.chip_name) > MAX_CHIP_NAME:
        raise Refusal("too-long", limit=MAX_CHIP_NAME)
    if len(server.channels) > MAX_CHANNELS:
        raise Refusal("too-many-channels", limit=MAX_CHANNELS)


def _tell(request: Request, server: Server) -> str:
    words = request.words
    channels = " ".join(f"<#{channel_id}>" for channel_id in server.channels)
    return words(
        "settings",
        rules=summary(house_rules(server.rules), words),
        stake=server.stake,
        highest=server.max_stake,
        time=duration(server.turn_seconds, request.language),
        longest=duration(server.max_turn_seconds, request.language),
        zone=Typed(name_zone(server.time_zone)),
        now=_time_in(server.time_zone),
        role=f"<@&{server.call_role}>" if server.call_role else Phrase("settings-no-role"),
        language=language_name(server.language, words),
        chips=Typed(server.chip_name) or Phrase("chips-usual"),
        channels=channels or Phrase("settings-any-channel"),
    )

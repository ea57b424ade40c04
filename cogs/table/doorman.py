"""Whether a table may open here, and whether a person may sit at one more."""

from __future__ import annotations

from dataclasses import replace

import discord

from cogs.ask import Ask
from cogs.delivery.budget import Urgency
from cogs.strain import Strain
from cogs.text import printable
from data.servers import Server
from engine.game import MAX_STAKE
from engine.phrase import Refusal
from engine.table import MAX_DEALS, MAX_TURN_SECONDS, MIN_TURN_SECONDS, Place, Seat, Terms

MAX_TABLES_PER_SERVER = 500
MAX_TABLES_PER_PERSON = 25

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


def check_range(option: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise Refusal("out-of-range", option=option, low=low, high=high)


async def check_terms(ask: Ask, guild_id: int, terms: Terms) -> None:
    check_range("stake", terms.stake, 1, MAX_STAKE)
    check_range("deals", terms.deals, 1, MAX_DEALS)
    check_range("turn_seconds", terms.turn_seconds, MIN_TURN_SECONDS, MAX_TURN_SECONDS)
    if terms.stake > (highest := (await ask.bot.servers.get(guild_id)).max_stake):
        raise Refusal("stake-too-high", highest=highest)
    if ask.bot.strain.level >= Strain.NO_NEW_TABLES:
        raise Refusal("too-busy")
    if len(await ask.bot.host.tables.in_server(guild_id)) >= MAX_TABLES_PER_SERVER:
        raise Refusal("server-full", limit=MAX_TABLES_PER_SERVER)


async def place_here(ask: Ask) -> Place:
    """The caller's channel, if a table may stand in it."""
    interaction, server = ask.interaction, await ask.bot.servers.get(ask.guild_id)
    channel = interaction.channel
    assert channel is not None
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    _check_allowed(server, channel.id, parent_id)
    sending = "send_messages_in_threads" if parent_id else "send_messages"
    needed = ("view_channel", sending, "attach_files")
    if missing := [name for name in needed if not getattr(interaction.app_permissions, name)]:
        names = ", ".join(ask.words(f"permission-{name.replace('_', '-')}") for name in missing)
        raise Refusal("permissions", names=names)
    name = printable(getattr(channel, "name", ""))
    if interaction.guild and interaction.guild.name:
        name = f"{name} · {printable(interaction.guild.name)}"
    language = (await ask.public_words()).language
    return Place(ask.guild_id, channel.id, name, language, server.chip_name, parent_id)


async def place_again(ask: Ask, place: Place) -> Place:
    """Where a table stood, if one still may. The caller is there, or in their DM."""
    if ask.interaction.channel_id == place.channel_id:
        return await place_here(ask)
    server = await ask.bot.servers.get(place.guild_id, afresh=True)
    _check_allowed(server, place.channel_id, place.parent_id)
    await ask.bot.budget.take(Urgency.MOVE)
    if await ask.bot.wire.is_shut_out(place.guild_id, ask.interaction.user.id):
        raise Refusal("shut-out")
    return replace(place, language=server.language or place.language, chip_name=server.chip_name)


async def admit(ask: Ask, table_id: int, colour: str = "") -> Seat:
    """The caller, ready to sit down at this table."""
    player = await ask.enrol()
    others = set(await ask.bot.host.tables.of_player(player.id)) - {table_id}
    if len(others) >= MAX_TABLES_PER_PERSON:
        raise Refusal("too-many-tables", limit=MAX_TABLES_PER_PERSON)
    name = printable(ask.interaction.user.display_name) or printable(ask.interaction.user.name)
    return Seat(name, player.id, colour=colour)


def _check_allowed(server: Server, *channel_ids: int | None) -> None:
    if server.channels and not set(server.channels).intersection(channel_ids):
        listed = " ".join(f"<#{channel_id}>" for channel_id in server.channels)
        raise Refusal("wrong-channel", channels=listed)

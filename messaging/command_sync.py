"""Registering the commands with Discord, unless it has them already."""

from __future__ import annotations

import logging
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.http import Route
from tenacity import RetryCallState, retry, retry_if_exception_type, wait_exponential

from engine.game import Json

log = logging.getLogger(__name__)

_ENTRY_POINT = 4
_PATH = "/applications/{application_id}/commands"
# What Discord adds to a command, or works out from the rest of it.
_NOT_OURS = {"id", "application_id", "version", "dm_permission", "default_permission", "guild_id"}


async def commands_of(tree: app_commands.CommandTree[Any]) -> list[Json]:
    assert tree.translator is not None
    return [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]


async def registered(client: discord.Client) -> list[Json]:
    route = Route("GET", _PATH, application_id=client.application_id)
    return list(await client.http.request(route, params={"with_localizations": "true"}))


def are_current(ours: list[Json], theirs: list[Json]) -> bool:
    theirs = [command for command in theirs if command.get("type") != _ENTRY_POINT]
    return _by_name(ours) == _by_name(theirs)


def _warn(state: RetryCallState) -> None:
    error = state.outcome.exception() if state.outcome else None
    log.warning("The commands stay as they were registered last, for now: %r", error)


@retry(
    retry=retry_if_exception_type((discord.DiscordException, aiohttp.ClientError, OSError)),
    wait=wait_exponential(10, max=3600),
    before_sleep=_warn,
)
async def sync(client: discord.Client, ours: list[Json]) -> None:
    theirs = await registered(client)
    if not are_current(ours, theirs):
        # An Activity's entry point is made in the portal, and Discord refuses a list without it.
        kept = [_bare(command) for command in theirs if command.get("type") == _ENTRY_POINT]
        route = Route("PUT", _PATH, application_id=client.application_id)
        await client.http.request(route, json=ours + kept)


def _bare(command: Json) -> Json:
    return {key: value for key, value in command.items() if key not in _NOT_OURS}


def _by_name(commands: list[Json]) -> Json:
    return {command["name"]: _essence(_bare(command)) for command in commands}


def _essence(value: Any) -> Any:
    """Discord leaves out what is false or empty, and gives some numbers back as text."""
    if isinstance(value, dict):
        parts = ((key, _essence(part)) for key, part in value.items())
        return {key: part for key, part in parts if part}
    if isinstance(value, list):
        return [_essence(part) for part in value]
    return None if value is None or value is False else str(value)

"""The commands that Discord has, held against those of this version."""

from __future__ import annotations

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import discord

from cli.doctor.findings import FAILURES, STEP_SECONDS, Finding, Verdict, failure
from cogs.client import BigZebra
from data.settings import Settings
from engine.game import Json
from messaging.command_sync import are_current, commands_of, registered

_FIX = (
    "Start the bot, which registers them. If that does not help, its log gives Discord's reason.\n"
    "Use this application for no other bot: each would overwrite the other's commands."
)


async def expected() -> list[Json]:
    """From a bot that is loaded on a scratch database, and never connected."""
    with TemporaryDirectory() as folder:
        settings = Settings.from_mapping({"DATABASE": str(Path(folder, "scratch.db"))})
        async with BigZebra(settings) as bot:
            await bot.load()
            return await commands_of(bot.tree)


async def check_commands(client: discord.Client) -> Finding:
    try:
        async with asyncio.timeout(STEP_SECONDS):
            theirs = await registered(client)
    except FAILURES as error:
        return failure("Commands", error)
    ours = await expected()
    if are_current(ours, theirs):
        return Finding(Verdict.GOOD, "Commands", f"All {len(ours)} are registered and up to date.")
    return Finding(Verdict.BAD, "Commands", _differences(ours, theirs), _FIX)


def _differences(ours: list[Json], theirs: list[Json]) -> str:
    # An Activity's entry point is current with no command of ours, and so drops out.
    have = {each["name"]: each for each in theirs if not are_current([], [each])}
    want = {each["name"]: each for each in ours}
    if not have:
        return "None is registered yet."
    kinds = {
        "Missing": want.keys() - have,
        "Out of date": {n for n in want.keys() & have if not are_current([want[n]], [have[n]])},
        "Not this bot's": have.keys() - want,
    }
    return " ".join(
        f"{kind}: /{', /'.join(sorted(names))}." for kind, names in kinds.items() if names
    )

"""Connect to Discord and serve tables until stopped."""

from __future__ import annotations

import argparse
import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress
from pathlib import Path

import aiohttp
import discord

from cli import token
from cogs.client import BigZebra
from data.database import open_database, run_lock
from data.database.daily_backups import keep_daily_backups
from data.settings import Settings, ignored_settings, load_settings
from messaging import endpoint
from messaging.ban import seconds_banned
from messaging.install import invite_link

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger("bigzebra")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--or-demo", action="store_true", help="with no token, start the demo")


def run(args: argparse.Namespace) -> int:
    settings = load_settings()
    for note in ignored_settings():
        print(note, file=sys.stderr)
    if not settings.discord_token.get_secret_value():
        if not args.or_demo:
            print(token.missing(), token.STEPS, sep="\n", file=sys.stderr)
            return 1
        print("DISCORD_TOKEN is not set, so this is the demo. See docs/run/discord.md.", flush=True)
        from cli.main import main

        return main(["demo"])

    discord.utils.setup_logging()
    # There is no voice here, and so no need for the warnings about its packages.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with run_lock(settings.database):
        try:
            run_loop(_serve(settings))
        except discord.LoginFailure:
            print(token.REFUSED, token.STEPS, sep="\n", file=sys.stderr)
            return 1
        except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
            seconds = seconds_banned(error)
            why = error if seconds is None else f"this machine is under an IP ban for {seconds} s"
            print(f"Could not stay connected to Discord: {why}", file=sys.stderr)
            return 1
    return 0


async def _serve(settings: Settings) -> None:
    # Before Discord hears from us, so that a bad database costs none of the day's logins.
    await (await open_database(settings.database)).close()
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which asyncio handles.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with BigZebra(settings) as bot:
        serving = asyncio.create_task(bot.start(settings.discord_token.get_secret_value()))
        waiting = [asyncio.create_task(stop.wait()), asyncio.create_task(_announce(bot))]
        if settings.backup_folder:
            waiting.append(asyncio.create_task(_back_up_daily(bot)))
        await asyncio.wait((serving, waiting[0]), return_when=asyncio.FIRST_COMPLETED)
        for task in waiting:
            task.cancel()
        if serving.done():
            return serving.result()
        log.info("Stopping")
        await bot.close()
        serving.cancel()
    return None


async def _announce(bot: BigZebra) -> None:
    await bot.wait_for("connect")
    # What is loaded by now stays, and a full collection that walked it would stall every move.
    gc.freeze()
    gc.set_threshold(10_000)
    link = invite_link(bot.application_id or 0)
    log.info("Connected as %s. Invite it with %s", bot.user, link)
    if port := bot.settings.interactions_port:
        where = f"http://{bot.settings.interactions_host}:{port}{endpoint.PATH}"
        log.info("Taking interactions at %s, with no gateway", where)
        if bot.settings.shard_count:
            log.warning("SHARD_COUNT and SHARD_IDS have no effect without a gateway")
        if bot.application and not bot.application.interactions_endpoint_url:
            log.warning("Discord sends none until Interactions Endpoint URL is set in the portal")
    log.info("The database is %s", bot.room.database.where)


async def _back_up_daily(bot: BigZebra) -> None:
    # Not before the tables are served again.
    await bot.wait_for("connect")
    settings = bot.settings
    folder = Path(settings.backup_folder).absolute()
    await keep_daily_backups(settings.database, folder, settings.backups_kept)

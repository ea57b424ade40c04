"""The demo's Discord server: one channel, the bot with its DMs, and a few people to play as."""

from __future__ import annotations

import asyncio
import signal
import sys
import threading
import webbrowser
from contextlib import AsyncExitStack, suppress
from random import Random

from discord import PermissionOverwrite
from simcord import SetupError

from cli.demo.live import LivePage, LiveWorld
from cogs.client import BigZebra
from data.servers import Server
from data.settings import Settings

PEOPLE = ("Alex", "Mei", "Sam")
_ADVICE = "Type /daidi start computers:3 or /zebra start computers:4"
_WELCOME = (
    "**Welcome to Big Zebra.** Type one of these below, then play by clicking.\n"
    "- `/daidi start computers:3` deals Dai Di (Big Two)\n"
    "- `/zebra start computers:4` deals Gamble Zebra\n"
    "- `/daidi tutorial`, `/leaderboard`, `/help`\n\n"
    "-# Your hand comes by DM. The menu at the top lets you play as someone else too."
)
_IN_THE_DM = (
    "This is your DM with the bot, where your hand comes.\n"
    "To play alone, with no clock, type `/daidi start computers:3` here."
)
_TEXT_BROWSERS = ("www-browser", "links", "elinks", "lynx", "w3m")


async def serve(settings: Settings, port: int, *, browse: bool, seed: int | None = None) -> int:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers. There Ctrl-C cancels this task, which unwinds the same.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    bot = BigZebra(settings)
    world = LiveWorld(bot)
    world.backend.bot_user.name = "Big Zebra"
    async with AsyncExitStack() as stack:
        await world.start()
        stack.push_async_callback(bot.close)
        stack.push_async_callback(world.shutdown)
        if seed is not None:
            bot.room.tables.rng = Random(seed)
        stack.enter_context(world.time_context())
        page = await _furnish(world, bot, port)
        try:
            await stack.enter_async_context(page)
        except SetupError as error:
            taken = isinstance(error.__cause__, OSError)
            advice = f"Port {port} cannot be used. Choose another, or leave --port out."
            print(advice if taken else error, file=sys.stderr)
            return 1
        print(f"The demo is at {page.url}\n{_ADVICE}. Ctrl-C stops it.", flush=True)
        if browse:
            threading.Thread(target=_open_browser, args=[page.url], daemon=True).start()
        await page.keep_time(stop)
    return 0


async def _furnish(world: LiveWorld, bot: BigZebra, port: int) -> LivePage:
    users = [world.create_user(name.lower(), global_name=name) for name in PEOPLE]
    guild = world.create_guild("Big Zebra demo", owner=users[0])
    # A newcomer is reading as well as playing.
    await bot.room.servers.save(guild.id, Server(turn_seconds=300))
    # The page cannot show a thread, so a second table has to share the channel.
    no_threads = PermissionOverwrite(create_public_threads=False)
    channel = guild.create_text_channel("card-table", overwrites={guild.default_role: no_threads})
    members = [guild.add_member(user) for user in users]
    guide = guild.add_member(world.create_user("Guide", bot=True))
    await guide.send(channel, _WELCOME)
    # simcord announced the server before it had a channel for the bot's own welcome.
    await world.settle()
    bot.dispatch("guild_join", bot.get_guild(guild.id))
    await world.settle()
    for user in users:
        world.backend.create_message(user.dm_channel.id, guide.id, _IN_THE_DM)
    return LivePage(world, channel, members, guide, port)


def _open_browser(url: str) -> None:
    with suppress(webbrowser.Error, OSError):
        browser = webbrowser.get()
        # One of these would take over the terminal, and cannot show the page.
        if browser.name not in _TEXT_BROWSERS:
            browser.open(url)

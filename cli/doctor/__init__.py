"""Check the token, the install settings and the commands with Discord, and say how to mend them.

It changes no setting, never opens the database, and may run beside the bot.
"""

from __future__ import annotations

import argparse
import asyncio
import re
from collections.abc import AsyncIterator

import discord

from cli import token
from cli.doctor.application import examine
from cli.doctor.channel import try_channel
from cli.doctor.commands import check_commands
from cli.doctor.findings import FAILURES, STEP_SECONDS, Finding, Verdict, failure
from cogs.client import point_at_discord
from data.settings import Settings, ignored_settings, load_settings
from messaging.install import invite_link
from messaging.metrics import Metrics
from messaging.rest import RestClient

# An id, a mention, or a link to the channel or to a message in it.
_CHANNEL = re.compile(r"(?:<#|https://[\w.]+/channels/[\w@]+/)?([0-9]{1,20})(?:>|/[0-9]*)?")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--channel", type=_channel_id, metavar="ID", help="post, edit and delete a table there"
    )


def _channel_id(text: str) -> int:
    if not (match := _CHANNEL.fullmatch(text.strip())):
        raise argparse.ArgumentTypeError("give its id or link: right-click the channel, Copy Link")
    return int(match[1])


def run(args: argparse.Namespace) -> int:
    return asyncio.run(_report(load_settings(), args.channel))


async def _report(settings: Settings, channel_id: int | None) -> int:
    faults = 0
    async for finding in _findings(settings, channel_id):
        print(finding, flush=True)
        faults += finding.verdict is Verdict.BAD
    print(f"\n{faults} to fix. Then run this again." if faults else "\nNothing to fix.")
    return int(faults > 0)


async def _findings(settings: Settings, channel_id: int | None) -> AsyncIterator[Finding]:
    for note in ignored_settings():
        yield Finding(Verdict.NOTE, "Settings", note)
    if not (secret := settings.discord_token.get_secret_value()):
        yield Finding(Verdict.BAD, "Token", token.missing(), token.STEPS)
        return
    point_at_discord(settings)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # It never joins the gateway, so it costs none of the day's logins and takes no bot's clicks.
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            async with asyncio.timeout(STEP_SECONDS):
                await client.login(secret)
        except discord.LoginFailure:
            yield Finding(Verdict.BAD, "Token", token.REFUSED, token.STEPS)
            return
        except FAILURES as error:
            yield failure("Token", error)
            return
        assert client.application is not None
        link = f"Invite it with {invite_link(client.application.id)}"
        yield Finding(Verdict.GOOD, "Token", f"It belongs to {client.user}.", link)
        for finding in examine(client.application, settings):
            yield finding
        yield await check_commands(client)
        if channel_id is None:
            yield Finding(Verdict.NOTE, "Channel", "None was tried. Add --channel ID to try one.")
            return
        rest = RestClient(client, Metrics(), settings.requests_per_second)
        async for finding in try_channel(rest, channel_id):
            yield finding

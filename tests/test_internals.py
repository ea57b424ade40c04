"""The private parts of discord.py that messaging/discord_internals.py uses are where it looks."""

from contextvars import Context

import aiohttp
import discord

from bot import create_bot
from cogs.client import point_at_discord
from messaging.discord_internals import session_of, simulated_discord, spare_parsing
from tests.standin.gateway import TOKEN
from tests.standin.server import StandIn


def test_edits_and_a_clicked_messages_buttons_are_not_parsed():
    client, parsed = discord.Client(intents=discord.Intents.none()), []
    parsers = client._connection.parsers
    assert {"MESSAGE_UPDATE", "INTERACTION_CREATE"} <= set(parsers)
    parsers.update(MESSAGE_UPDATE=parsed.append, INTERACTION_CREATE=parsed.append)
    spare_parsing(client)
    parsers["MESSAGE_UPDATE"]({"id": "1"})
    parsers["INTERACTION_CREATE"]({"message": {"id": "1", "components": [{"type": 1}]}})
    assert parsed == [{"message": {"id": "1", "components": []}}]


async def test_the_session_is_there_after_logging_in(monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
    async with StandIn() as standin, discord.Client(intents=discord.Intents.none()) as client:
        point_at_discord(create_bot({"DISCORD_API_URL": standin.api_url}).settings)
        await client.login(TOKEN)
        assert isinstance(session_of(client), aiohttp.ClientSession)


def test_only_simcord_takes_over_the_calls_with_a_token():
    """That it does take them is shown by every test of the bot in simcord."""
    assert Context().run(simulated_discord) is None

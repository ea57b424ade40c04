import asyncio
import json

import aiohttp
import discord as dpy
import pytest
import yarl

from tests.standin.gateway import TOKEN
from tests.standin.process import until
from tests.standin.server import StandIn
from tests.standin.still_clock import still_clock


@pytest.fixture
async def discord():
    async with StandIn() as standin:
        yield standin


@pytest.fixture
async def clock():
    with still_clock():
        yield


@pytest.fixture
async def call(clock, discord):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:

        async def call(method, path, body=None, file=None):
            """The response, with its `body`, and Discord's `code` if it is a refusal."""
            sent = {"json": body}
            if file:
                sent = {"data": aiohttp.FormData({"payload_json": json.dumps(body)})}
                sent["data"].add_field("files[0]", file, filename="cards.png")
            async with session.request(method, discord.api_url + path, **sent) as response:
                is_json = response.content_type == "application/json"
                response.body = await response.json() if is_json else None
                response.code = response.body["code"] if is_json and not response.ok else None
                return response

        yield call


@pytest.fixture
def click(discord):
    user = discord.add_user("Ann")
    return lambda: discord.click(user, discord.post(user.dm, {"content": "Hand"}), "pass")


@pytest.fixture
async def client(discord, monkeypatch):
    """discord.py in this process, with two shards and every unprivileged intent."""
    monkeypatch.setattr(dpy.http.Route, "BASE", discord.api_url)
    monkeypatch.setattr(
        dpy.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(discord.gateway_url)
    )
    monkeypatch.setattr(dpy.Asset, "BASE", discord.cdn_url)
    client = dpy.AutoShardedClient(
        intents=dpy.Intents.default(), shard_count=2, guild_ready_timeout=0.01
    )
    client.before_identify_hook = lambda *_, **__: asyncio.sleep(0)
    async with client:
        running = asyncio.create_task(client.start(TOKEN))
        await until(client.is_ready)
        yield client
    await running

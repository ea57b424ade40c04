"""Whether a worker can tell that its proxy is down."""

from types import SimpleNamespace

import discord
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.http import Route

from messaging import probes
from tests.standin.gateway import TOKEN
from tests.standin.server import StandIn


async def test_a_proxy_counts_as_down_only_once_it_has_been_seen_to_work(monkeypatch):
    monkeypatch.setattr(probes, "_RECENT_SECONDS", 0)
    proxy = SimpleNamespace(status=502)

    async def answer(request):
        return web.Response(status=proxy.status)

    app = web.Application()
    app.router.add_post("/interactions", answer)
    async with (
        StandIn() as standin,
        TestServer(app) as server,
        discord.Client(intents=discord.Intents.none()) as client,
    ):
        monkeypatch.setattr(Route, "BASE", standin.api_url)
        await client.login(TOKEN)
        standin.application["interactions_endpoint_url"] = str(server.make_url("/interactions"))
        probe = probes.EndpointProbe(client)
        await probe.on_interaction(None)
        assert await probe()

        proxy.status = 401
        await probe.on_interaction(None)
        assert await probe()
        proxy.status = 502
        assert not await probe()
        await server.close()
        assert not await probe()

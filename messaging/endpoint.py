"""Taking commands and clicks over HTTP, in place of the gateway.

Each is answered by the callback route, as on the gateway, so the cogs cannot tell the two apart.
"""

from __future__ import annotations

from collections.abc import Callable

import discord
import orjson
from aiohttp import web
from nacl.exceptions import BadSignatureError
from nacl.signing import VerifyKey

from engine.game import Json
from messaging import clock

PATH = "/interactions"
MAX_BYTES = 256 * 1024
# Discord wants its answer in three seconds. The rest is for a clock that is a little out.
FRESH_SECONDS = 30


class Endpoint:
    def __init__(self, public_key: str, take: Callable[[Json], object]) -> None:
        self._key, self._take = VerifyKey(bytes.fromhex(public_key)), take

    async def serve(self, host: str, port: int) -> web.AppRunner:
        app = web.Application(client_max_size=MAX_BYTES)
        app.add_routes([web.post(PATH, self._receive)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1, auto_decompress=False)
        await runner.setup()
        await web.TCPSite(runner, host, port, backlog=1024).start()
        return runner

    async def _receive(self, request: web.Request) -> web.Response:
        if (request.content_length or 0) > MAX_BYTES:
            raise web.HTTPRequestEntityTooLarge(MAX_BYTES, request.content_length or 0)
        stamp = request.headers.get("X-Signature-Timestamp", "")
        try:
            signature = bytes.fromhex(request.headers.get("X-Signature-Ed25519", ""))
            if not abs(clock.now() - float(stamp)) <= FRESH_SECONDS:
                raise web.HTTPUnauthorized(text="The timestamp is stale.")
            body = await request.read()
            self._key.verify(stamp.encode() + body, signature)
        except (ValueError, BadSignatureError, ConnectionError):
            raise web.HTTPUnauthorized(text="The signature is wrong.") from None
        try:
            interaction = orjson.loads(body)
            is_ping = interaction["type"] == discord.InteractionType.ping.value
        except (ValueError, LookupError, TypeError):
            raise web.HTTPBadRequest(text="That is not an interaction.") from None
        if is_ping:
            return web.json_response({"type": discord.InteractionResponseType.pong.value})
        self._take(interaction)
        return web.Response(status=202)

"""The stand-in itself: a loopback server, and the path that every call takes through it."""

import asyncio
import json
import os
import time
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from aiohttp import web

from tests.standin import bodies
from tests.standin.cdn import CDN, Cdn
from tests.standin.checks import MIB, load_openapi
from tests.standin.errors import Error, Refused
from tests.standin.faults import Fault, Faults, Limited, Slow
from tests.standin.gateway import TOKEN
from tests.standin.interactions import Interactions
from tests.standin.limits import Limits, TooFast
from tests.standin.routes import Request, Routes, new_application
from tests.standin.world import World

API = "/api/v10"
# Errors that only a mistake in the bot can bring about.
MISTAKES = (Error.INVALID_FORM_BODY, Error.EMPTY_MESSAGE, Error.NO_SUCH_ROUTE)


class Call(NamedTuple):
    at: float
    method: str
    path: str
    counted: bool
    status: int
    fault: object
    uploaded: int


class StandIn(World):
    """Use with `async with`. `problems` lists the requests that Discord would call malformed."""

    def __init__(self, *, latency=0.0, rate_limits=True, openapi=None):
        super().__init__()
        self.latency = latency
        # The least and the most that a call with a file takes, on top of the latency.
        self.upload_seconds = 0, 0
        self.application = new_application()
        self.cdn = Cdn(self)
        self.limits = Limits(rate_limits)
        self.faults = Faults()
        self.interactions = Interactions(self)
        self.slash, self.click = self.interactions.slash, self.interactions.click
        self.submit = self.interactions.submit
        self.problems = []
        # Each is called with every Call.
        self.listeners = []
        openapi = openapi or os.environ.get("DISCORD_OPENAPI")
        self.openapi = load_openapi(openapi) if openapi else None

    async def __aenter__(self):
        app = web.Application(client_max_size=25 * MIB)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_routes(self.cdn.routes())
        for route in Routes(self, self.interactions, self.limits, self.application).all():
            app.router.add_route(route.method, API + route.path, partial(self._serve, route))
        app.router.add_route("*", "/{anything:.*}", self._unknown)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api_url, self.gateway_url = f"http://{address}{API}", f"ws://{address}/gateway"
        self.cdn_url = f"http://{address}{CDN}"
        return self

    async def __aexit__(self, *_):
        self.gateway.drop()
        await self._runner.cleanup()

    @contextmanager
    def outage(self):
        """Nothing works until the block ends."""
        with self.gateway.down(), self.faults.lasting(Fault.ERROR_BEFORE):
            yield

    async def _unknown(self, request):
        return self._refusal(request, Refused(Error.NO_SUCH_ROUTE))

    async def _serve(self, route, request):
        try:
            raw = await request.read()
        except ConnectionError:
            return web.Response(status=400)
        path = request.path.removeprefix(API)
        fault = self.faults.pick(f"{route.method} {path}", self._channel_of(request))
        uploaded = len(raw) if request.content_type == "multipart/form-data" else 0
        delay = self.latency + (fault.seconds if isinstance(fault, Slow) else 0)
        if uploaded and any(self.upload_seconds):
            delay += self.faults.rng.uniform(*self.upload_seconds)
        # All of the delay comes before the effect, so that it counts in every figure.
        if delay:
            await asyncio.sleep(delay)
        response = self._respond(route, request, raw, fault)
        if fault in (Fault.DROP_BEFORE, Fault.DROP_AFTER) and request.transport:
            request.transport.abort()
        now, status = time.monotonic(), response.status
        call = Call(now, route.method, path, route.counted, status, fault, uploaded)
        for listener in self.listeners:
            listener(call)
        return response

    def _channel_of(self, request):
        if interaction := self.interactions.by_token.get(_key(request)):
            return interaction.channel
        return self.channels.get(int(request.match_info.get("channel_id", 0)))

    def _respond(self, route, request, raw, fault):
        if seconds := self.limits.banned_for:
            page, told = "<h1>Error 1015</h1>", {"Retry-After": str(seconds)}
            return web.Response(status=429, text=page, content_type="text/html", headers=told)
        match fault:
            case None | Slow():
                return self._perform(route, request, raw)
            case Error():
                return self._refusal(request, Refused(fault))
            case Limited(seconds):
                self.limits.hold(_key(request), seconds)
                return _too_fast(TooFast(seconds, "shared"))
            case Fault.RATE_LIMIT:
                return _too_fast(TooFast(self.faults.rng.uniform(0.05, 0.5), "shared"))
            case Fault.ERROR_AFTER | Fault.DROP_AFTER:
                self._perform(route, request, raw)
        return web.Response(status=self.faults.status(), text="upstream error")

    def _perform(self, route, request, raw):
        headers = {}
        try:
            headers = self._admit(route, request)
            body, files = bodies.parse(request.headers.get("Content-Type", ""), raw)
            problems = list(route.check(body, files)) if route.check else []
            if self.openapi:
                problems += self.openapi.problems(route.method, route.path, request.query, body)
            if problems:
                raise Refused(Error.INVALID_FORM_BODY, "; ".join(problems))
            answer = route.handle(
                Request(request.host, request.match_info, request.query, body, files)
            )
        except TooFast as limit:
            return _too_fast(limit)
        except Refused as refused:
            return self._refusal(request, refused, headers)
        return (
            web.Response(status=204, headers=headers) if answer is None else _json(answer, headers)
        )

    def _admit(self, route, request):
        """Check the token and the rate limits. Returns the headers that tell of the latter."""
        if route.counted:
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refused(Error.UNAUTHORIZED)
            self.limits.count()
        self.limits.check_held(_key(request))
        if channel := request.match_info.get("channel_id"):
            return self.limits.take("channel", channel)
        if token := request.match_info.get("webhook_token"):
            return self.limits.take("token", token)
        return {}

    def _refusal(self, request, refused, headers=None):
        if refused.error in MISTAKES and not refused.excusable:
            self.problems.append(f"{request.method} {request.path}: {refused}")
        return _json({"code": refused.code, "message": str(refused)}, headers, refused.status)


def _key(request):
    """What a call is rate-limited by."""
    names = ("webhook_token", "interaction_token", "channel_id")
    return next(filter(None, map(request.match_info.get, names)), request.path)


def _too_fast(limit):
    # discord.py takes a 429 without Via for a ban by Cloudflare.
    return _json(limit.body, limit.headers | {"Via": "1.1 stand-in"}, 429)


def _json(body, headers=None, status=200):
    # No charset: discord.py parses only a bare application/json.
    data = json.dumps(body).encode()
    return web.Response(body=data, status=status, headers=headers, content_type="application/json")

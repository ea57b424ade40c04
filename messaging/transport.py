"""How a call reaches Discord, and what its failure means.

Every call has a time limit, and discord.py does not survive being cancelled while it sleeps on a
global or a token's rate limit: it keeps the lock, and later calls wait for ever. So we wait those
out ourselves. Its buckets for each channel do survive, and counted calls go through them.
"""

from __future__ import annotations

import asyncio
import logging
import math
import time
from collections import deque
from contextlib import suppress
from typing import Any

import aiohttp
import discord
import orjson
from cachetools import TTLCache
from discord.http import Route
from yarl import URL

from engine.game import Json
from messaging.discord_internals import session_of, simulated_discord
from messaging.metrics import Metrics
from messaging.payload import Payload

log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 12
# aiohttp's own limit would be a second timer for each call.
_UNTIMED = aiohttp.ClientTimeout()
_SLOW_UPLOAD_SECONDS = 1.2
_SLOW_SPELL_SECONDS = 120
# A token's longer rate limit is not waited for, since the bot's own token may serve instead.
_SHORT_WAIT_SECONDS = 2
_SHORT_WAITS = 4


class CallFailed(Exception):
    """A call failed in passing. It may or may not have taken effect."""


class CallTooSlow(CallFailed):
    """It ran out of time, or met a long rate limit, so trying again at once is of no use."""


class Transport:
    """Each call raises CallFailed, or discord.HTTPException when Discord has really refused."""

    def __init__(self, client: discord.Client, metrics: Metrics, per_second: float) -> None:
        self._client, self._errors = client, metrics.errors
        self._token_calls = metrics.calls.labels("token")
        self._counted_calls = metrics.calls.labels("counted")
        self._sent = deque([-math.inf] * int(per_second), maxlen=int(per_second))
        self._in_line = asyncio.Lock()
        self._paused_until = self._slow_upload_at = -math.inf
        self._token_rests: TTLCache[str, float] = TTLCache(5000, 60)

    @property
    def uploads_are_slow(self) -> bool:
        return time.monotonic() - self._slow_upload_at < _SLOW_SPELL_SECONDS

    async def by_token(
        self, method: str, path: str, payload: Payload | None, params: Json | None
    ) -> Any:
        """With an interaction's token, in a `path` that begins /KIND/ID/TOKEN."""
        self._token_calls.inc()
        began = time.monotonic()
        try:
            if simulated := simulated_discord():
                sent = payload.as_options("payload", "multipart") if payload else {}
                return await simulated(Route(method, path), None, params=params, **sent)
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                return await self._send(method, path, payload, params)
        except Exception as error:
            raise self._explained(error) from None
        finally:
            self._note_time(payload, began)

    async def by_bot(
        self, route: Route, payload: Payload | None = None, params: Json | None = None
    ) -> Any:
        """With the bot's own token. Take from the budget first."""
        self._counted_calls.inc()
        began, in_doubt = math.inf, False

        async def watch(response: aiohttp.ClientResponse) -> None:
            nonlocal in_doubt
            in_doubt |= response.status >= 500
            if response.status == 429 and (await response.read()).startswith(b"{"):
                limit: Json = await response.json(content_type=None)
                if limit.get("global"):
                    self._pause(limit["retry_after"])
                    raise _Paused

        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                while True:
                    began = math.inf  # Waiting for our turn is no sign of a slow upload.
                    await self._keep_pace()
                    began = time.monotonic()
                    sent = payload.as_options("json", "form") if payload else {}
                    with suppress(_Paused):
                        return await self._client.http.request(
                            route, params=params, raise_for_status=watch, **sent
                        )
        except Exception as error:
            # discord.py tries again after a 5xx, and a refusal of that says nothing of the first.
            raise self._explained(error, in_doubt) from None
        finally:
            self._note_time(payload, began)

    async def _send(
        self, method: str, path: str, payload: Payload | None, params: Json | None
    ) -> Any:
        url, body = URL(Route.BASE + path, encoded=True), None
        headers = {"User-Agent": self._client.http.user_agent}
        if payload:
            headers["Content-Type"], body = payload.encoded()
        bucket = "/".join(path.split("/")[:4])
        for _ in range(_SHORT_WAITS):
            if bucket in self._token_rests:
                await self._rest(bucket)
            async with session_of(self._client).request(
                method, url, params=params, data=body, headers=headers, timeout=_UNTIMED
            ) as response:
                answer, told = await response.read(), response.headers
            is_json = told.get("Content-Type", "").startswith("application/json")
            data = orjson.loads(answer) if is_json and answer else answer.decode(errors="replace")
            if response.status == 429 and isinstance(data, dict):
                self._token_rests[bucket] = time.monotonic() + data.get("retry_after", 60)
                continue
            if told.get("X-RateLimit-Remaining") == "0":
                rest = float(told.get("X-RateLimit-Reset-After", 0))
                self._token_rests[bucket] = time.monotonic() + rest
            if response.status < 300:
                return data
            break
        raise discord.HTTPException(response, data)

    async def _rest(self, bucket: str) -> None:
        wait = self._token_rests.get(bucket, 0) - time.monotonic()
        if wait > _SHORT_WAIT_SECONDS + 0.1:
            raise CallTooSlow("HTTP 429")
        if wait > 0:
            await asyncio.sleep(wait + 0.001)

    async def _keep_pace(self) -> None:
        """The budget spaces calls out, but a busy event loop can bunch them up again.

        A library's leaky bucket would either delay a deal's few calls or overrun a second.
        """
        sent = self._sent
        async with self._in_line:
            while (wait := max(sent[0] + 1, self._paused_until) - time.monotonic()) > 0:
                await asyncio.sleep(wait + 0.001)
            # A bunch is noted as if spread out. Otherwise it would come round every second, and
            # one that arrived late would share Discord's second with the next.
            sent.append(max(time.monotonic(), sent[-1] + 1 / len(sent)))

    def _pause(self, seconds: float) -> None:
        if (now := time.monotonic()) >= self._paused_until:
            log.warning("Discord's global rate limit stops the bot's own calls for %.1f s", seconds)
        self._paused_until = now + seconds

    def _note_time(self, payload: Payload | None, began: float) -> None:
        if payload and payload.files and time.monotonic() - began > _SLOW_UPLOAD_SECONDS:
            self._slow_upload_at = time.monotonic()

    def _explained(self, error: Exception, in_doubt: bool = False) -> Exception:
        ours = CallFailed, discord.HTTPException, discord.RateLimited
        if not isinstance(error, (*ours, aiohttp.ClientError, OSError)):
            return error
        self._errors.labels("discord").inc()
        status = getattr(error, "status", 0)
        refused = isinstance(error, discord.HTTPException) and status < 500 and status != 429
        if isinstance(error, CallFailed) or (refused and not in_doubt):
            return error
        slow = isinstance(error, TimeoutError | discord.RateLimited) or status == 429
        # Not the error's own text, which may hold a URL with a token in it.
        return (CallTooSlow if slow else CallFailed)(f"{type(error).__name__} {status or ''}")


class _Paused(Exception):
    """Discord has stopped all of the bot's counted calls for a time."""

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
from discord.http import Route

from engine.game import Json
from messaging.discord_internals import webhook_adapter
from messaging.metrics import Metrics
from messaging.payload import Payload
from messaging.token_adapter import TokenAdapter

log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 12
_SLOW_UPLOAD_SECONDS = 1.2
_SLOW_SPELL_SECONDS = 120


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
        self._adapter = TokenAdapter(client)

    @property
    def uploads_are_slow(self) -> bool:
        return time.monotonic() - self._slow_upload_at < _SLOW_SPELL_SECONDS

    async def by_token(
        self, method: str, path: str, payload: Payload | None, params: Json | None
    ) -> Any:
        """With an interaction's token, in a `path` that begins /KIND/ID/TOKEN."""
        self._token_calls.inc()
        adapter = webhook_adapter(default=self._adapter)
        sent = payload.as_options("payload", "multipart") if payload else {}
        began = time.monotonic()
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                return await adapter.request(Route(method, path), None, params=params, **sent)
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
        ours = discord.HTTPException, discord.RateLimited
        if not isinstance(error, (*ours, aiohttp.ClientError, OSError)):
            return error
        self._errors.labels("discord").inc()
        status = getattr(error, "status", 0)
        refused = isinstance(error, discord.HTTPException) and status < 500 and status != 429
        if refused and not in_doubt:
            return error
        slow = isinstance(error, TimeoutError | discord.RateLimited) or status == 429
        # Not the error's own text, which may hold a URL with a token in it.
        return (CallTooSlow if slow else CallFailed)(f"{type(error).__name__} {status or ''}")


class _Paused(Exception):
    """Discord has stopped all of the bot's counted calls for a time."""

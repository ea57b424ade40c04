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
from dataclasses import dataclass
from functools import partial
from typing import Any

import aiohttp
import discord
import orjson
from cachetools import TLRUCache
from discord.http import Route

from engine.game import Json
from messaging.ban import Ban
from messaging.discord_internals import webhook_adapter
from messaging.metrics import Metrics
from messaging.payload import Payload
from messaging.token_adapter import TokenAdapter
from service.tasks import BackgroundTasks

log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 12
# A channel's ordinary bucket fills again within this. A longer limit is not waited for.
_LONGEST_WAIT_SECONDS = 6
_GATEWAY_TIMEOUTS = (504, 524)
TOO_MANY_OLD_EDITS = 30046
"""It comes as a 429, but is a refusal: a new message would not meet it."""


class CallFailed(Exception):
    """A call failed in passing. It may or may not have taken effect, or it `may_land` yet."""

    def __init__(self, reason: str, *, may_land: bool = False) -> None:
        super().__init__(reason)
        self.may_land = may_land


class CallTooSlow(CallFailed):
    """It ran out of time, or met a long rate limit, so trying again at once is of no use."""


class CallLimited(CallTooSlow):
    """Discord takes no such call for a good while."""


class Transport:
    """Each call raises CallFailed, or discord.HTTPException when Discord has really refused."""

    def __init__(self, client: discord.Client, metrics: Metrics, per_second: float) -> None:
        self._client, self._errors = client, metrics.errors
        self._token_calls = metrics.calls.labels("token")
        self._counted_calls = metrics.calls.labels("counted")
        self._sent = deque([-math.inf] * int(per_second), maxlen=int(per_second))
        self._in_line = asyncio.Lock()
        self._paused_until = -math.inf
        # Until when each method and URL is under a long limit.
        self._limited: TLRUCache[str, float] = TLRUCache(5000, lambda _, until, now: until, _now)
        self._adapter, self._tasks = TokenAdapter(client), BackgroundTasks()
        self.ban = Ban(client, self._tasks)

    @property
    def uploads_are_slow(self) -> bool:
        return self._adapter.uploads_are_slow

    async def stop(self) -> None:
        await self._tasks.finish()

    async def by_token(
        self, method: str, path: str, payload: Payload | None, params: Json | None
    ) -> Any:
        """With an interaction's token, in a `path` that begins /KIND/ID/TOKEN."""
        self._check_ban()
        self._token_calls.inc()
        adapter = webhook_adapter(default=self._adapter)
        sent = payload.as_options("payload", "multipart") if payload else {}
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                return await adapter.request(Route(method, path), None, params=params, **sent)
        except Exception as error:
            raise self._explained(error) from None

    async def by_bot(
        self, route: Route, payload: Payload | None = None, params: Json | None = None
    ) -> Any:
        """With the bot's own token. Take from the budget first."""
        self._check_ban()
        if _key(route) in self._limited:
            raise CallLimited("a rate limit")
        self._counted_calls.inc()
        call = _Call(route, payload, params, asyncio.get_running_loop().create_future())
        # discord.py sleeps after the call that empties a bucket. The caller need not sit that out.
        sending = self._tasks.start(self._send(call))
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                return await call.answer
        except Exception as error:
            raise self._explained(error, call.in_doubt) from None
        finally:
            if call.answer.cancelled():
                sending.cancel()

    async def _send(self, call: _Call) -> None:
        watch = partial(self._watch, call)
        try:
            while not call.answer.done():
                await self._keep_pace()
                self._check_ban()
                sent = call.payload.as_options("json", "form") if call.payload else {}
                with suppress(_Paused):
                    call.give(
                        await self._client.http.request(
                            call.route, params=call.params, raise_for_status=watch, **sent
                        )
                    )
        except Exception as error:
            call.fail(error)

    async def _watch(self, call: _Call, response: aiohttp.ClientResponse) -> None:
        """Each response, before discord.py has it."""
        status, told = response.status, response.headers
        # discord.py tries again after a 5xx, and a refusal of that says nothing of the first.
        call.in_doubt |= status >= 500
        body = await response.read()
        data = orjson.loads(body) if body and response.content_type == "application/json" else None
        if status == 429 and data:
            if data.get("global"):
                self._pause(data["retry_after"])
                raise _Paused
            if data.get("code") == TOO_MANY_OLD_EDITS:
                raise call.fail(discord.HTTPException(response, data))
            if self._note_limit(call.route, data["retry_after"]):
                raise call.fail(discord.RateLimited(data["retry_after"]))
        elif status < 300:
            if told.get("X-RateLimit-Remaining") == "0":
                self._note_limit(call.route, float(told.get("X-RateLimit-Reset-After", 0)))
            call.give(data)
        elif 400 <= status < 500:
            call.fail(discord.HTTPException(response, data or body.decode(errors="replace")))

    def _note_limit(self, route: Route, seconds: float) -> bool:
        """Remember a long one, and say whether it is."""
        if is_long := seconds > _LONGEST_WAIT_SECONDS:
            self._limited[_key(route)] = time.monotonic() + seconds
        return is_long

    def _check_ban(self) -> None:
        if self.ban.in_force:
            raise CallLimited("an IP ban")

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

    def _explained(self, error: Exception, in_doubt: bool = False) -> Exception:
        ours = discord.HTTPException, discord.RateLimited
        if not isinstance(error, (*ours, aiohttp.ClientError, OSError)):
            return error
        self._errors.labels("discord").inc()
        self.ban.notice(error)
        status = getattr(error, "status", 0)
        limited = status == 429 and getattr(error, "code", 0) != TOO_MANY_OLD_EDITS
        # Not the error's own text, which may hold a URL with a token in it.
        reason = f"{type(error).__name__} {status or ''}"
        if limited or isinstance(error, discord.RateLimited):
            return CallLimited(reason)
        if isinstance(error, TimeoutError):
            return CallTooSlow(reason, may_land=True)
        if not isinstance(error, discord.HTTPException):
            return CallFailed(reason, may_land=not isinstance(error, aiohttp.ClientConnectorError))
        if status < 500 and not in_doubt:
            return error
        return CallFailed(reason, may_land=status in _GATEWAY_TIMEOUTS)


@dataclass(slots=True)
class _Call:
    """One with the bot's own token. The first outcome that it is given is its `answer`."""

    route: Route
    payload: Payload | None
    params: Json | None
    answer: asyncio.Future[Any]
    in_doubt: bool = False

    def give(self, data: Any) -> None:
        if not self.answer.done():
            self.answer.set_result(data)

    def fail(self, error: Exception) -> Exception:
        if not self.answer.done():
            self.answer.set_exception(error)
        return error


def _key(route: Route) -> str:
    return f"{route.method} {route.url}"


def _now() -> float:
    return time.monotonic()


class _Paused(Exception):
    """Discord has stopped all of the bot's counted calls for a time."""

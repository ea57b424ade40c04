"""Our calls to Discord's REST API.

They go through discord.py's HTTP layer, for its rate limits, but not through its views and
messages: those hold state, and retry a follow-up even when it may have been posted.
"""

from __future__ import annotations

import asyncio
import math
import time
from collections import deque
from typing import Any, cast

import aiohttp
import discord
import orjson
from discord.http import Route
from tenacity import retry, retry_if_exception, stop_after_attempt, wait_exponential

from cogs.discord_internals import call_with_token, session_of
from cogs.metrics import Metrics
from cogs.payload import Payload
from engine.game import Json

ORIGINAL = "@original"
EPHEMERAL = 64
_UPDATE = discord.InteractionResponseType.message_update.value
_TIMEOUT_SECONDS = 12
_SLOW_UPLOAD_SECONDS = 1.2
_SLOW_SPELL_SECONDS = 120
# Unknown server, unknown member, and no access.
_SHUT_OUT = {10004, 10007, 50001}


class CallFailed(Exception):
    """A call failed in passing. It may or may not have taken effect."""


class CallTooSlow(CallFailed):
    """It ran out of time, or met a long rate limit, so trying again at once is of no use."""


# For calls that are safe to repeat. The pauses fit inside Discord's three seconds.
_patiently = retry(
    retry=retry_if_exception(lambda error: type(error) is CallFailed),
    wait=wait_exponential(0.05, max=0.5),
    stop=stop_after_attempt(5),
    reraise=True,
)


class _WatchfulSession:
    """Stands in for the bot's own session during one call with a token.

    It sends a form in one piece, and raises before discord.py can sleep and retry.
    """

    def __init__(self, client: discord.Client, payload: Payload | None) -> None:
        self._client, self._payload = client, payload

    def request(self, *args: Any, **options: Any) -> Any:
        if self._payload and self._payload.files:
            options["headers"]["Content-Type"], options["data"] = self._payload.as_form()
        return session_of(self._client).request(*args, **options, raise_for_status=self._check)

    @staticmethod
    async def _check(response: aiohttp.ClientResponse) -> None:
        long_wait = response.status == 429 and float(response.headers.get("Retry-After", 0)) > 2
        if long_wait or response.status >= 500:
            response.release()
            raise (CallTooSlow if long_wait else CallFailed)(f"HTTP {response.status}")


class RestClient:
    """Each call raises CallFailed, or discord.HTTPException when Discord has really refused."""

    def __init__(self, client: discord.Client, metrics: Metrics, per_second: float) -> None:
        self._client, self._metrics = client, metrics
        self._sent = deque([-math.inf] * int(per_second), maxlen=int(per_second))
        self._slow_upload_at = -math.inf

    @property
    def uploads_are_slow(self) -> bool:
        return time.monotonic() - self._slow_upload_at < _SLOW_SPELL_SECONDS

    # With an interaction's token. Discord does not count these against the bot.

    @_patiently
    async def answer(
        self, interaction_id: int, token: str, kind: int, payload: Payload | None = None
    ) -> Json:
        """Gives the message that it made. One that it updated is known already."""
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        route = Route("POST", path, webhook_id=interaction_id, webhook_token=token)
        whole = Payload({"type": kind, "data": payload.body}, payload.files) if payload else None
        params = None if kind == _UPDATE else {"with_response": "1"}
        return await self._call(route, whole or Payload({"type": kind}), params)

    @_patiently
    async def edit_answer(self, token: str, payload: Payload) -> Json:
        return await self.edit_by_token(token, ORIGINAL, payload)

    async def follow_up(self, token: str, payload: Payload) -> Json:
        """Never tried again: it has no nonce, so it could be posted twice."""
        return await self._call(self._hook("POST", token), payload, {"wait": "1"})

    async def edit_by_token(self, token: str, target: str, payload: Payload) -> Json:
        return await self._call(self._hook("PATCH", token, target), payload)

    async def delete_by_token(self, token: str, target: str) -> None:
        await self._call(self._hook("DELETE", token, target))

    # With the bot's token. Take from the budget first.

    async def open_dm(self, user_id: int) -> int:
        route = Route("POST", "/users/@me/channels")
        return int((await self._call(route, Payload({"recipient_id": str(user_id)})))["id"])

    async def open_thread(self, channel_id: int, name: str) -> int:
        route = Route("POST", "/channels/{channel_id}/threads", channel_id=channel_id)
        kind = discord.ChannelType.public_thread.value
        body = {"name": name, "type": kind, "auto_archive_duration": 1440}
        return int((await self._call(route, Payload(body)))["id"])

    async def active_threads(self, guild_id: int) -> list[Json]:
        route = Route("GET", "/guilds/{guild_id}/threads/active", guild_id=guild_id)
        return list((await self._call(route))["threads"])

    async def is_shut_out(self, guild_id: int, user_id: int) -> bool:
        """Whether Discord says that this person, or the bot, is no longer in the server."""
        path = "/guilds/{guild_id}/members/{user_id}"
        try:
            await self._call(Route("GET", path, guild_id=guild_id, user_id=user_id))
        except discord.HTTPException as error:
            return error.code in _SHUT_OUT
        except CallFailed:
            pass
        return False

    @_patiently
    async def server_name(self, guild_id: int) -> str | None:
        """None if the bot is not in it."""
        try:
            guild = await self._call(Route("GET", "/guilds/{guild_id}", guild_id=guild_id))
        except discord.HTTPException as error:
            if error.code in _SHUT_OUT:
                return None
            raise
        return str(guild["name"])

    async def post(self, channel_id: int, payload: Payload, nonce: str) -> Json:
        route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel_id)
        return await self._call(route, payload.plus(nonce=nonce, enforce_nonce=True))

    async def latest(self, channel_id: int) -> list[Json]:
        """Ours among the last few messages, the newest first."""
        route = Route("GET", "/channels/{channel_id}/messages", channel_id=channel_id)
        found = cast(Any, await self._call(route, params={"limit": 10}))
        bot = self._client.user
        return [message for message in found if bot and int(message["author"]["id"]) == bot.id]

    async def edit(self, channel_id: int, message_id: int, payload: Payload) -> Json:
        return await self._call(_message("PATCH", channel_id, message_id), payload)

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._call(_message("DELETE", channel_id, message_id))

    def _hook(self, method: str, token: str, target: str = "") -> Route:
        path = "/webhooks/{webhook_id}/{webhook_token}" + (f"/messages/{target}" if target else "")
        return Route(method, path, webhook_id=self._client.application_id, webhook_token=token)

    async def _call(
        self, route: Route, payload: Payload | None = None, params: Json | None = None
    ) -> Json:
        self._metrics.calls.labels("token" if route.webhook_token else "counted").inc()
        if not route.webhook_token:
            await self._keep_pace()
        began = time.monotonic()
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                return cast(Json, await self._request(route, payload, params) or {})
        except CallFailed:
            self._metrics.errors.labels("discord").inc()
            raise
        except (aiohttp.ClientError, OSError, discord.RateLimited, discord.HTTPException) as error:
            self._metrics.errors.labels("discord").inc()
            status = getattr(error, "status", 0)
            if isinstance(error, discord.HTTPException) and status < 500 and status != 429:
                raise
            slow = isinstance(error, TimeoutError | discord.RateLimited) or status == 429
            # Not the error's own text, which may hold a URL with a token in it.
            text = f"{type(error).__name__} {status or ''}"
            raise (CallTooSlow if slow else CallFailed)(text) from None
        finally:
            if payload and payload.files and time.monotonic() - began > _SLOW_UPLOAD_SECONDS:
                self._slow_upload_at = time.monotonic()

    async def _keep_pace(self) -> None:
        """The budget spaces calls out, but drawing their pictures can bunch them up again.

        A library's leaky bucket would either delay a deal's few calls or overrun a second.
        """
        while (wait := self._sent[0] + 1 - time.monotonic()) > 0:
            await asyncio.sleep(wait + 0.001)
        self._sent.append(time.monotonic())

    async def _request(self, route: Route, payload: Payload | None, params: Json | None) -> Any:
        body, files, form = payload.body if payload else None, None, None
        if payload and payload.files:
            files = [file.open() for file in payload.files]
            form = [{"name": "payload_json", "value": orjson.dumps(body).decode()}, *_form(files)]
            body = None
        if route.webhook_token:
            session = _WatchfulSession(self._client, payload)
            return await call_with_token(
                route, session, payload=body, multipart=form, files=files, params=params
            )
        sent: Json = {"files": files, "form": form} if body is None else {"json": body}
        return await self._client.http.request(route, params=params, **sent)


def _message(method: str, channel_id: int, message_id: int) -> Route:
    path = "/channels/{channel_id}/messages/{message_id}"
    return Route(method, path, channel_id=channel_id, message_id=message_id)


def _form(files: list[discord.File]) -> list[Json]:
    return [
        {
            "name": f"files[{number}]",
            "value": file.fp,
            "filename": file.filename,
            "content_type": "application/octet-stream",
        }
        for number, file in enumerate(files)
    ]

"""Parcels on their way to Discord.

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
from discord.webhook.async_ import async_context

from cogs.metrics import Metrics
from cogs.parcel import Parcel
from engine.game import Json

ORIGINAL = "@original"
EPHEMERAL = 64
_UPDATE = discord.InteractionResponseType.message_update.value
_TIMEOUT = aiohttp.ClientTimeout(total=10)
# Unknown server, unknown member, and no access.
_SHUT_OUT = {10004, 10007, 50001}


class Hiccup(Exception):
    """A call failed in passing. It may or may not have taken effect."""


class _Sender:
    """Stands in for the bot's own session during one call with a token.

    It sends a form in one piece, and raises at a 5xx before discord.py can sleep and retry.
    """

    def __init__(self, client: discord.Client, parcel: Parcel | None) -> None:
        self._http: Any = client.http
        self._parcel = parcel

    def request(self, *args: Any, **options: Any) -> Any:
        if self._parcel and self._parcel.files:
            options["headers"]["Content-Type"], options["data"] = self._parcel.as_form()
        session = self._http._HTTPClient__session
        return session.request(*args, **options, raise_for_status=self._check, timeout=_TIMEOUT)

    @staticmethod
    async def _check(response: aiohttp.ClientResponse) -> None:
        if response.status >= 500:
            response.release()
            raise Hiccup(f"HTTP {response.status}")


class Wire:
    """Each call raises Hiccup, or discord.HTTPException when Discord has really refused."""

    def __init__(self, client: discord.Client, metrics: Metrics, per_second: float) -> None:
        self._client = client
        self._sent = deque([-math.inf] * int(per_second), maxlen=int(per_second))
        self._metrics = metrics

    # With an interaction's token. Discord does not count these against the bot.

    async def answer(
        self, interaction_id: int, token: str, kind: int, parcel: Parcel | None = None
    ) -> Json:
        """Gives the message that it made. One that it updated is known already."""
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        route = Route("POST", path, webhook_id=interaction_id, webhook_token=token)
        whole = Parcel({"type": kind, "data": parcel.body}, parcel.files) if parcel else None
        params = None if kind == _UPDATE else {"with_response": "1"}
        return await self._call(route, whole or Parcel({"type": kind}), params)

    async def follow_up(self, token: str, parcel: Parcel) -> Json:
        return await self._call(self._hook("POST", token), parcel, {"wait": "1"})

    async def edit_by_token(self, token: str, target: str, parcel: Parcel) -> Json:
        return await self._call(self._hook("PATCH", token, target), parcel)

    async def delete_by_token(self, token: str, target: str) -> None:
        await self._call(self._hook("DELETE", token, target))

    # With the bot's token. Take from the budget first.

    async def open_dm(self, user_id: int) -> int:
        route = Route("POST", "/users/@me/channels")
        return int((await self._call(route, Parcel({"recipient_id": str(user_id)})))["id"])

    async def is_shut_out(self, guild_id: int, user_id: int) -> bool:
        """Whether Discord says that this person, or the bot, is no longer in the server."""
        path = "/guilds/{guild_id}/members/{user_id}"
        try:
            await self._call(Route("GET", path, guild_id=guild_id, user_id=user_id))
        except discord.HTTPException as error:
            return error.code in _SHUT_OUT
        except Hiccup:
            pass
        return False

    async def post(self, channel_id: int, parcel: Parcel, nonce: str) -> Json:
        route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel_id)
        return await self._call(route, parcel.plus(nonce=nonce, enforce_nonce=True))

    async def latest(self, channel_id: int) -> list[Json]:
        """The last few messages, the newest first."""
        route = Route("GET", "/channels/{channel_id}/messages", channel_id=channel_id)
        return list(cast(Any, await self._call(route, params={"limit": 10})))

    async def edit(self, channel_id: int, message_id: int, parcel: Parcel) -> Json:
        return await self._call(_message("PATCH", channel_id, message_id), parcel)

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._call(_message("DELETE", channel_id, message_id))

    def _hook(self, method: str, token: str, target: str = "") -> Route:
        path = "/webhooks/{webhook_id}/{webhook_token}" + (f"/messages/{target}" if target else "")
        return Route(method, path, webhook_id=self._client.application_id, webhook_token=token)

    async def _call(
        self, route: Route, parcel: Parcel | None = None, params: Json | None = None
    ) -> Json:
        self._metrics.calls.labels("token" if route.webhook_token else "counted").inc()
        if not route.webhook_token:
            await self._keep_pace()
        try:
            return cast(Json, await self._request(route, parcel, params) or {})
        except Hiccup:
            self._metrics.errors.labels("discord").inc()
            raise
        except (aiohttp.ClientError, OSError, discord.RateLimited, discord.HTTPException) as error:
            self._metrics.errors.labels("discord").inc()
            status = getattr(error, "status", 0)
            if isinstance(error, discord.HTTPException) and status < 500 and status != 429:
                raise
            # Not the error's own text, which may hold a URL with a token in it.
            raise Hiccup(f"{type(error).__name__} {status or ''}") from None

    async def _keep_pace(self) -> None:
        """The budget spaces calls out, but drawing their pictures can bunch them up again."""
        while (wait := self._sent[0] + 1 - time.monotonic()) > 0:
            await asyncio.sleep(wait + 0.001)
        self._sent.append(time.monotonic())

    async def _request(self, route: Route, parcel: Parcel | None, params: Json | None) -> Any:
        body, files, form = parcel.body if parcel else None, None, None
        if parcel and parcel.files:
            files = [file.open() for file in parcel.files]
            form = [{"name": "payload_json", "value": orjson.dumps(body).decode()}, *_form(files)]
            body = None
        if route.webhook_token:
            session = cast(aiohttp.ClientSession, _Sender(self._client, parcel))
            return await async_context.get().request(
                route, session, payload=body, multipart=form, files=files, params=params
            )
        sent: Json = {"files": files, "form": form} if body is None else {"json": body}
        return await self._client.http.request(route, params=params, timeout=_TIMEOUT, **sent)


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

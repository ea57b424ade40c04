"""Calls with an interaction's token, in the shape of discord.py's webhook adapter.

discord.py's own keeps a token's lock if it is cancelled while it waits out a rate limit, and tries
a follow-up again even when it may have been posted.
"""

from __future__ import annotations

import asyncio
import math
import secrets
import time
from typing import Any

import aiohttp
import discord
import orjson
from cachetools import TTLCache
from discord.http import Route
from yarl import URL

from engine.game import Json
from messaging.discord_internals import session_of

# aiohttp's own limit would be a second timer for each call.
_UNTIMED = aiohttp.ClientTimeout()
# A token's longer rate limit is not waited for, since the bot's own token may serve instead.
_SHORT_WAIT_SECONDS = 2
_SHORT_WAITS = 4
_SLOW_UPLOAD_SECONDS = 1.2
_SLOW_SPELL_SECONDS = 120


class TokenAdapter:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._rests: TTLCache[str, float] = TTLCache(5000, 60)
        self._slow_upload_at = -math.inf

    @property
    def uploads_are_slow(self) -> bool:
        """Only here is an upload timed without the waits for rate limits around it."""
        return time.monotonic() - self._slow_upload_at < _SLOW_SPELL_SECONDS

    async def request(
        self,
        route: Route,
        session: None,
        *,
        payload: Json | None = None,
        multipart: list[Json] | None = None,
        params: Json | None = None,
        **_: Any,
    ) -> Any:
        """The route's path begins /KIND/ID/TOKEN. The client's own session serves every call."""
        url, body = URL(route.url, encoded=True), None
        headers = {"User-Agent": self._client.http.user_agent}
        if multipart:
            headers["Content-Type"], body = _encoded(multipart)
        elif payload is not None:
            headers["Content-Type"], body = "application/json", orjson.dumps(payload)
        bucket = "/".join(route.path.split("/")[:4])
        for _try in range(_SHORT_WAITS):
            if bucket in self._rests:
                await self._rest(bucket)
            began = time.monotonic()
            try:
                async with session_of(self._client).request(
                    route.method, url, params=params, data=body, headers=headers, timeout=_UNTIMED
                ) as response:
                    answer, told = await response.read(), response.headers
            finally:
                if multipart and time.monotonic() - began > _SLOW_UPLOAD_SECONDS:
                    self._slow_upload_at = time.monotonic()
            is_json = told.get("Content-Type", "").startswith("application/json")
            data = orjson.loads(answer) if is_json and answer else answer.decode(errors="replace")
            if response.status == 429 and isinstance(data, dict):
                self._rests[bucket] = time.monotonic() + data.get("retry_after", 60)
                continue
            if told.get("X-RateLimit-Remaining") == "0":
                rest = float(told.get("X-RateLimit-Reset-After", 0))
                self._rests[bucket] = time.monotonic() + rest
            if response.status < 300:
                return data
            break
        raise discord.HTTPException(response, data)

    async def _rest(self, bucket: str) -> None:
        wait = self._rests.get(bucket, 0) - time.monotonic()
        if wait > _SHORT_WAIT_SECONDS + 0.1:
            raise discord.RateLimited(wait)
        if wait > 0:
            await asyncio.sleep(wait + 0.001)


def _encoded(form: list[Json]) -> tuple[str, bytes]:
    """Its content type and bytes. aiohttp's FormData costs 0.2 ms more for every picture."""
    boundary = secrets.token_hex(16)
    pieces: list[bytes] = []
    for part in form:
        names = f'name="{part["name"]}"'
        if "filename" in part:
            names += f'; filename="{part["filename"]}"'
            kind, content = part["content_type"], part["value"].getvalue()
        else:
            kind, content = "application/json", part["value"].encode()
        head = f"Content-Disposition: form-data; {names}\r\nContent-Type: {kind}"
        pieces += f"--{boundary}\r\n{head}\r\n\r\n".encode(), content, b"\r\n"
    pieces.append(f"--{boundary}--\r\n".encode())
    return f"multipart/form-data; boundary={boundary}", b"".join(pieces)

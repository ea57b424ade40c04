"""People's avatars: fetched from Discord's CDN, checked, made small and kept in memory."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from io import BytesIO

import discord
from cachetools import LRUCache, TTLCache
from PIL import Image, ImageOps
from yarl import URL

from screens.pictures.palette import PLATE

log = logging.getLogger(__name__)

SIZE = 64
FETCH_SECONDS = 3
RETRY_SECONDS = 10 * 60
MAX_FILE_BYTES = 256 * 1024
MAX_SIDE = 512
CACHE_BYTES = 8 * 1024 * 1024
_AT_ONCE = 8


def path_of(user: discord.User | discord.Member) -> str:
    """Such as "/avatars/1/abc.png?size=64". Empty for someone with no avatar of their own."""
    own = getattr(user, "guild_avatar", None) or user.avatar
    return f"{URL(own.url).with_suffix('.png').path}?size={SIZE}" if own else ""


class Avatars:
    """`fetch` is given a path from `path_of`, and returns the file or raises."""

    def __init__(self, fetch: Callable[[str], Awaitable[bytes]]) -> None:
        self._fetch = fetch
        # A path holds the picture's hash, so what is kept never goes out of date.
        self._kept: LRUCache[str, bytes] = LRUCache(CACHE_BYTES, getsizeof=len)
        # Also holds back an avatar that was pushed out, or a full cache would fetch without end.
        self._tried: TTLCache[str, asyncio.Task[bool]] = TTLCache(5000, RETRY_SECONDS)
        self._fetching = asyncio.Semaphore(_AT_ONCE)

    def get(self, path: str) -> bytes | None:
        """A PNG, if it has been loaded."""
        return self._kept.get(path)

    def missing(self, paths: Iterable[str]) -> list[str]:
        """Those that it is worth loading."""
        return [
            path for path in paths if path and path not in self._kept and path not in self._tried
        ]

    async def load(self, paths: Iterable[str]) -> bool:
        """Whether any of those that were missing has arrived. It waits FETCH_SECONDS at most."""
        waiting = []
        for path in set(paths):
            if path and path not in self._kept:
                if (task := self._tried.get(path)) is None:
                    task = self._tried[path] = asyncio.create_task(self._load(path))
                if not task.done():
                    waiting.append(task)
        if not waiting:
            return False
        done, _ = await asyncio.wait(waiting, timeout=FETCH_SECONDS)
        return any(task.result() for task in done)

    async def _load(self, path: str) -> bool:
        try:
            async with self._fetching, asyncio.timeout(FETCH_SECONDS):
                file = await self._fetch(path)
                self._kept[path] = await asyncio.to_thread(_thumbnail, file)
        # Whatever the network or a broken file raises, initials will do.
        except Exception as error:
            log.debug("An avatar could not be loaded: %s", type(error).__name__)
            return False
        return True


def _thumbnail(file: bytes) -> bytes:
    """Raises for anything but a small PNG."""
    if len(file) > MAX_FILE_BYTES:
        raise ValueError("the file is too large")
    with Image.open(BytesIO(file), formats=["PNG"]) as image:
        if max(image.size) > MAX_SIDE:
            raise ValueError("the picture is too large")
        small = ImageOps.fit(image.convert("RGBA"), (SIZE, SIZE))
    flat = Image.new("RGB", small.size, PLATE)
    flat.paste(small, mask=small)
    flat.quantize(64).save(saved := BytesIO(), "PNG")
    return saved.getvalue()

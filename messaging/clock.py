"""The time, from the one source that a simulated Discord can move on. This is a `service.Clock`."""

from __future__ import annotations

import asyncio
import time

import discord


def now() -> float:
    return discord.utils.utcnow().timestamp()


def monotonic() -> float:
    return time.monotonic()


async def sleep(seconds: float) -> None:
    await asyncio.sleep(seconds)

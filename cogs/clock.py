"""The time, from the one source that a simulated Discord can move on."""

from __future__ import annotations

import discord


def now() -> float:
    return discord.utils.utcnow().timestamp()


def relative(moment: float) -> str:
    """Such as "in 40 seconds". The reader's client keeps it current, so it needs no edits."""
    return f"<t:{round(moment)}:R>"

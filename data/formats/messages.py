"""`spots.state` and `messages.state`: where a message stands, and what is known of it."""

from __future__ import annotations

from enum import StrEnum
from typing import Literal

from msgspec import Struct, field

from data import formats


class Obstacle(StrEnum):
    """Why Discord will not take a message as it is."""

    CLOSED_DMS = "closed-dms"
    NO_UPLOADS = "no-uploads"
    NO_PERMISSION = "no-permission"
    NO_ACCESS = "no-access"
    LOCKED = "locked"
    UNKNOWN = "unknown"


class Token(Struct, frozen=True):
    """An interaction's token, given `at` that moment. It edits a message as `target`, if any."""

    value: str = field(name="value")
    at: float = field(name="at")
    target: str = field(name="target", default="")


class StoredMessage(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Version 2. messaging/message.py says what the fields mean."""

    format: Literal[2] = field(name="v")
    status: Literal["absent", "unconfirmed", "stale", "shown", "held"] = "absent"
    channel_id: int | None = None
    message_id: int | None = None
    posted_at: float = 0
    posts: int = 0
    token: Token | None = None
    tokens_only: bool = False
    spent_token_at: float = 0
    version: int = -1
    decision: int = 0
    on_turn: bool = False
    digest: int = 0
    used_at: float = 0
    obstacle: Obstacle | None = None
    obstacle_until: float = 0
    rechecks: tuple[float, ...] = ()
    # A digest of the panel that it showed, by which another process can tell that it still does.
    drawn: int = 0
    saved_at: float = 0


class _MessageV1(Struct):
    channel_id: int | None = None
    message_id: int | None = None
    posted_at: float = 0
    posts: int = 0
    token: str = ""
    token_at: float = 0
    target: str = ""
    barred: bool = False
    decision: int = 0
    unsure: bool = False
    saved_at: float = 0

    def upgraded(self, kind: str) -> StoredMessage:
        unconfirmed = self.unsure and not self.message_id
        there = self.message_id or (self.token and self.target)
        return StoredMessage(
            format=2,
            status="unconfirmed" if unconfirmed else "stale" if there else "absent",
            channel_id=self.channel_id,
            message_id=self.message_id,
            posted_at=self.posted_at,
            posts=self.posts,
            token=Token(self.token, self.token_at, self.target) if self.token else None,
            tokens_only=kind == "peek",
            decision=self.decision,
            obstacle=Obstacle.CLOSED_DMS if self.barred and kind == "hand" else None,
            saved_at=self.saved_at,
        )


class _Versioned(Struct):
    version: Literal[1, 2] = field(name="v", default=1)


def read_message(text: str, kind: str) -> StoredMessage:
    """Of any version, from a slot of this `kind`. Raises ValueError if it is damaged."""
    if formats.read(text, _Versioned).version == 1:
        return formats.read(text, _MessageV1).upgraded(kind)
    return formats.read(text, StoredMessage)

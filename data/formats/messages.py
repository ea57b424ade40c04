"""`spots.state`: where one of a table's messages stands, and what is known of it."""

from __future__ import annotations

from enum import StrEnum
from typing import Any, Literal

from msgspec import Struct, field


class Status(StrEnum):
    ABSENT = "absent"
    UNCONFIRMED = "unconfirmed"
    """It was sent, and may or may not have arrived."""
    STALE = "stale"
    """It is there, and may show anything."""
    SHOWN = "shown"
    HELD = "held"
    """It shows what its player asked for, such as the card picker, until the decision is over."""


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


class Message(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Version 2. The names in the JSON are written out, since this is also the form in memory."""

    format: Literal[0, 2] = field(name="v", default=0)
    status: Status = field(name="status", default=Status.ABSENT)
    channel_id: int | None = field(name="channel_id", default=None)
    message_id: int | None = field(name="message_id", default=None)
    posted_at: float = field(name="posted_at", default=0)
    # How many messages have stood here, which makes each one's nonce its own.
    posts: int = field(name="posts", default=0)
    token: Token | None = field(name="token", default=None)
    # Private messages, and all in a place where the bot is a guest.
    tokens_only: bool = field(name="tokens_only", default=False)
    # When the token was given with which a follow-up failed. None gets a second try.
    spent_token_at: float = field(name="spent_token_at", default=0)
    # What it was last drawn from.
    version: int = field(name="version", default=-1)
    decision: int = field(name="decision", default=0)
    on_turn: bool = field(name="on_turn", default=False)
    # Of the panel that it showed, by which another process can tell that it still does.
    drawn: int = field(name="drawn", default=0)
    # Of an alert's text, by which it can be found again.
    digest: int = field(name="digest", default=0)
    # When its player last did something at the table.
    used_at: float = field(name="used_at", default=0)
    obstacle: Obstacle | None = field(name="obstacle", default=None)
    obstacle_until: float = field(name="obstacle_until", default=0)
    saved_at: float = field(name="saved_at", default=0)

    # These are never stored.
    shown: Any = None
    # What a held message showed, in case it has to be sent again.
    asked_for: Any = None
    failures: int = 0
    retry_at: float = 0
    delivered_at: float = 0
    buried_under: int = 0

    @property
    def exists(self) -> bool:
        return self.status not in (Status.ABSENT, Status.UNCONFIRMED)

    def barred_by(self, now: float) -> Obstacle | None:
        """What keeps it from being sent at all. Once it is current again, that lapses in time."""
        lapsed = now >= self.obstacle_until and self.status in (Status.SHOWN, Status.HELD)
        return None if lapsed or self.obstacle is Obstacle.NO_UPLOADS else self.obstacle


class MessageV1(Struct):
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

    def upgraded(self, kind: str) -> Message:
        status = Status.STALE if self.message_id or (self.token and self.target) else Status.ABSENT
        if self.unsure and not self.message_id:
            status = Status.UNCONFIRMED
        return Message(
            status=status,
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


class Versioned(Struct):
    version: Literal[1, 2] = field(name="v", default=1)

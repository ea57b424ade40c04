"""People, servers, channels and messages, each with the JSON that Discord gives for it."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

import discord

APPLICATION_ID = 900_000_000_000_000_001
EPOCH_MS = 1_420_070_400_000
EPHEMERAL = 64
LOADING = 128
TEXT, DM, THREAD = 0, 1, 11
CAN_POST = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    embed_links=True,
).value


def timestamp(snowflake):
    return datetime.fromtimestamp(((snowflake >> 22) + EPOCH_MS) / 1000, UTC).isoformat()


class Snowflakes:
    """Ids that rise and hold the time, as Discord's do."""

    def __init__(self):
        self._last = 0

    def __call__(self):
        self._last = max(self._last + 1, (int(time.time() * 1000) - EPOCH_MS) << 22)
        return self._last


@dataclass(eq=False, slots=True)
class User:
    id: int
    name: str
    dms_open: bool = True
    permissions: int = CAN_POST
    dm: Channel | None = field(default=None, repr=False)

    def payload(self):
        return {
            "id": str(self.id),
            "username": self.name.lower(),
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.id == APPLICATION_ID,
        }

    def as_member(self):
        return {
            "user": self.payload(),
            "roles": [],
            "joined_at": timestamp(self.id),
            "flags": 0,
            "permissions": str(self.permissions),
        }


BOT = User(APPLICATION_ID, "Big Zebra")


@dataclass(eq=False, slots=True)
class Guild:
    id: int
    channels: list[Channel] = field(default_factory=list, repr=False)
    has_bot: bool = True

    def payload(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(CAN_POST)}
        return {
            "id": str(self.id),
            "name": "Card room",
            "unavailable": False,
            "preferred_locale": "en-US",
            "member_count": 50,
            "roles": [everyone | {"colors": {"primary_color": 0}}],
            "members": [BOT.as_member()],
            "channels": [each.payload() for each in self.channels if each.kind == TEXT],
            "threads": [
                each.payload() for each in self.channels if each.parent and not each.archived
            ],
        }


@dataclass(eq=False, slots=True)
class Channel:
    """A server's channel, a thread in one, or a DM with `recipient`."""

    id: int
    guild: Guild | None = None
    parent: Channel | None = None
    recipient: User | None = None
    archived: bool = False
    bot_permissions: int = CAN_POST
    messages: dict[int, Message] = field(default_factory=dict, repr=False)
    # Each is called with "post", "edit" or "delete", and the message.
    watchers: list = field(default_factory=list, repr=False)

    @property
    def kind(self):
        return DM if self.recipient else THREAD if self.parent else TEXT

    def where(self):
        """The fields that place an event in this channel."""
        return {"channel_id": str(self.id)} | (
            {"guild_id": str(self.guild.id)} if self.guild else {}
        )

    def payload(self):
        common = {"id": str(self.id), "type": self.kind}
        if self.recipient:
            return common | {"recipients": [self.recipient.payload()]}
        common |= {"guild_id": str(self.guild.id), "name": "cards"}
        if not self.parent:
            return common | {"position": 0, "permission_overwrites": []}
        return common | {
            "parent_id": str(self.parent.id),
            "owner_id": str(BOT.id),
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "auto_archive_duration": 60,
                "archive_timestamp": timestamp(self.id),
            },
        }


@dataclass(eq=False, slots=True)
class Message:
    """`only_for` is the one person who sees an ephemeral message."""

    id: int
    channel: Channel
    author: User = field(default_factory=lambda: BOT)
    only_for: User | None = None
    content: str = ""
    components: list = field(default_factory=list)
    embeds: list = field(default_factory=list)
    attachments: list = field(default_factory=list)
    loading: bool = False
    interaction_id: int | None = None

    @property
    def controls(self):
        """The buttons and menus that can be used."""
        return [
            control
            for row in self.components
            for control in row.get("components", ())
            if "custom_id" in control and not control.get("disabled")
        ]

    def payload(self):
        payload = {
            "id": str(self.id),
            "type": 0,
            "channel_id": str(self.channel.id),
            "author": self.author.payload(),
            "content": self.content,
            "components": self.components,
            "embeds": self.embeds,
            "attachments": self.attachments,
            "flags": EPHEMERAL * bool(self.only_for) | LOADING * self.loading,
            "timestamp": timestamp(self.id),
            "edited_timestamp": None,
            "tts": False,
            "pinned": False,
            "mention_everyone": False,
            "mentions": [],
            "mention_roles": [],
        }
        if self.interaction_id:
            payload["webhook_id"] = payload["application_id"] = str(APPLICATION_ID)
        return payload

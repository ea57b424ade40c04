"""People, servers, channels and messages, each with the JSON that Discord gives for it."""

from __future__ import annotations

import json
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from discord import Permissions

APPLICATION_ID = 900_000_000_000_000_001
EPOCH_MS = 1_420_070_400_000
EPHEMERAL = 64
LOADING = 128
TEXT, DM, VOICE, GROUP_DM, THREAD, PRIVATE_THREAD = 0, 1, 2, 3, 11, 12
# What a new server lets everyone do, as far as it bears on a bot.
EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    embed_links=True,
    read_message_history=True,
    use_application_commands=True,
    use_external_apps=True,
    connect=True,
).value
# What an interaction says that the app may do, where the bot is no member.
GUEST = Permissions(attach_files=True, embed_links=True, mention_everyone=True).value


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
    """`installed` says that they have added the app to their account. `avatar` is a hash."""

    id: int
    name: str
    dms_open: bool = True
    permissions: int = EVERYONE
    locale: str = "en-US"
    avatar: str | None = None
    installed: bool = False
    dm: Channel | None = None
    guilds: set[Guild] = field(default_factory=set)

    def __repr__(self):
        return self.name

    def payload(self):
        return {
            "id": str(self.id),
            "username": self.name.lower(),
            "global_name": self.name,
            "discriminator": "0",
            "avatar": self.avatar,
            "bot": self.id == APPLICATION_ID,
        }


BOT = User(APPLICATION_ID, "Big Zebra")


@dataclass(eq=False, slots=True)
class Role:
    id: int
    name: str
    permissions: int = 0

    def payload(self):
        return {
            "id": str(self.id),
            "name": self.name,
            "permissions": str(self.permissions),
            "colors": {"primary_color": 0},
            "mentionable": True,
        }


class Member(NamedTuple):
    user: User
    nick: str | None = None
    avatar: str | None = None
    roles: tuple[Role, ...] = ()

    def payload(self):
        return {
            "user": self.user.payload(),
            "nick": self.nick,
            "avatar": self.avatar,
            "roles": [str(role.id) for role in self.roles],
            "joined_at": timestamp(self.user.id),
            "flags": 0,
            "permissions": str(self.user.permissions),
        }


@dataclass(eq=False, slots=True)
class Guild:
    """The portal's default link gives a server that `has_commands`, but no bot.

    Only a Community server can choose a `locale`, so one that has is taken to be one.
    """

    id: int
    has_bot: bool = True
    has_commands: bool = True
    locale: str = "en-US"
    uploads_limited: bool = False
    blocked_words: tuple[str, ...] = ()
    bot_permissions: int = EVERYONE
    most_threads: int = 1000
    channels: list[Channel] = field(default_factory=list, repr=False)
    members: dict[int, Member] = field(default_factory=dict, repr=False)
    former: set[int] = field(default_factory=set, repr=False)
    roles: list[Role] = field(default_factory=list, repr=False)

    @property
    def bot_role(self):
        return Role(self.id + 1, BOT.name, self.bot_permissions)

    @property
    def active_threads(self):
        return [each for each in self.channels if each.parent and not each.archived]

    def partial(self):
        features = [] if self.locale == "en-US" else ["COMMUNITY"]
        return {"id": str(self.id), "locale": self.locale, "features": features}

    def payload(self):
        roles = Role(self.id, "@everyone"), self.bot_role, *self.roles
        return self.partial() | {
            "name": "Card room",
            "unavailable": False,
            "preferred_locale": self.locale,
            "member_count": 50,
            "roles": [role.payload() for role in roles],
            "members": [Member(BOT, roles=(self.bot_role,)).payload()],
            "channels": [each.payload() for each in self.channels if not each.parent],
            "threads": [each.payload() for each in self.active_threads if each.reachable],
        }


@dataclass(eq=False, slots=True)
class Channel:
    """A server's channel, a thread in one, a DM with `recipient`, or else a group DM.

    `members` are those of a thread or a group. `overwrites` are the bot's, by permission.
    One that `lends_watchers` shares them with its new threads. `slowed` are those whom slowmode
    keeps from posting.
    """

    id: int
    guild: Guild | None = None
    parent: Channel | None = None
    recipient: User | None = None
    name: str = "cards"
    private: bool = False
    voice: bool = False
    archived: bool = False
    locked: bool = False
    owner: User | None = None
    overwrites: dict[str, bool] = field(default_factory=dict)
    members: list[User] = field(default_factory=list, repr=False)
    messages: dict[int, Message] = field(default_factory=dict, repr=False)
    # Each is called with "post", "edit" or "delete", and the message.
    watchers: list = field(default_factory=list, repr=False)
    lends_watchers: bool = False
    slowed: set[User] = field(default_factory=set, repr=False)

    @property
    def kind(self):
        if self.parent:
            return PRIVATE_THREAD if self.private else THREAD
        if self.voice:
            return VOICE
        return TEXT if self.guild else DM if self.recipient else GROUP_DM

    @property
    def rights(self):
        """The bot's. A thread has those of its parent."""
        if not (self.guild and self.guild.has_bot):
            return Permissions(EVERYONE if self.recipient else GUEST)
        rights = Permissions(self.guild.bot_permissions)
        rights.update(**(self.parent or self).overwrites)
        return rights

    @property
    def reachable(self):
        """Whether the bot's own token gets in, and events come out."""
        rights = self.rights
        admitted = not self.private or BOT in self.members or rights.manage_threads
        return rights.view_channel and admitted and (rights.connect or not self.voice)

    def lets_post(self, rights):
        return rights.send_messages_in_threads if self.parent else rights.send_messages

    def where(self):
        """The fields that place an event in this channel."""
        return {"channel_id": str(self.id)} | (
            {"guild_id": str(self.guild.id)} if self.guild else {}
        )

    def payload(self):
        common = {"id": str(self.id), "type": self.kind}
        if self.recipient:
            return common | {"recipients": [self.recipient.payload()]}
        if not self.guild:
            return common | {"name": None, "icon": None, "owner_id": str(self.members[0].id)}
        common |= {"guild_id": str(self.guild.id), "name": self.name}
        if self.voice:
            common |= {"bitrate": 64000, "user_limit": 0}
        if not self.parent:
            return common | {"position": 0, "permission_overwrites": self._overwrites()}
        return common | {
            "parent_id": str(self.parent.id),
            "owner_id": str(self.owner.id if self.owner else self.guild.id),
            "message_count": len(self.messages),
            "member_count": len(self.members),
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 60,
                "archive_timestamp": timestamp(self.id),
            },
        }

    def _overwrites(self):
        if not self.overwrites:
            return []
        allow = Permissions(**self.overwrites).value
        deny = Permissions(**{name: not on for name, on in self.overwrites.items()}).value
        return [{"id": str(BOT.id), "type": 1, "allow": str(allow), "deny": str(deny)}]


class Origin(NamedTuple):
    """The interaction that a message came of. `owners` are the installs that it was sent under."""

    id: int
    kind: int
    user: User
    owners: dict

    def payload(self):
        return {
            "id": str(self.id),
            "type": self.kind,
            "user": self.user.payload(),
            "authorizing_integration_owners": self.owners,
        }


@dataclass(eq=False, slots=True)
class Message:
    """`only_for` is the one person who sees an ephemeral message.

    `files` has the bytes of each of the `attachments`, by id.
    """

    id: int
    channel: Channel
    author: User = field(default_factory=lambda: BOT)
    only_for: User | None = None
    content: str = ""
    components: list = field(default_factory=list)
    embeds: list = field(default_factory=list)
    attachments: list = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict, repr=False)
    ever_attached: set[str] = field(default_factory=set, repr=False)
    loading: bool = False
    origin: Origin | None = None
    posted_at: float = field(default_factory=lambda: time.monotonic())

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
        # A file that an embed shows is not listed.
        embedded = json.dumps(self.embeds) if self.embeds else ""
        payload = {
            "id": str(self.id),
            "type": 0,
            "channel_id": str(self.channel.id),
            "author": self.author.payload(),
            "content": self.content,
            "components": self.components,
            "embeds": self.embeds,
            "attachments": [each for each in self.attachments if each["url"] not in embedded],
            "flags": EPHEMERAL * bool(self.only_for) | LOADING * self.loading,
            "timestamp": timestamp(self.id),
            "edited_timestamp": None,
            "tts": False,
            "pinned": False,
            "mention_everyone": False,
            "mentions": [],
            "mention_roles": [],
        }
        if self.origin:
            payload["webhook_id"] = payload["application_id"] = str(APPLICATION_ID)
            payload["interaction_metadata"] = self.origin.payload()
        return payload

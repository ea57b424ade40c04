"""Where a table's result is entered, and where it is shown."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

WORLD_BOOKS = 0


class Books(StrEnum):
    """Whose scores a result goes into."""

    SERVER = "server"
    GROUP = "group"
    OWN = "own"
    WORLD = "world"
    NONE = "none"

    @property
    def shared(self) -> bool:
        """Whether other people's scores are in them too."""
        return self not in (Books.OWN, Books.NONE)

    def key(self, guild_id: int, channel_id: int, player: int) -> int | None:
        """The number that the store files these books under. Discord's ids are all above 0."""
        return {
            Books.SERVER: guild_id,
            Books.GROUP: guild_id or channel_id,
            Books.OWN: -player,
            Books.WORLD: WORLD_BOOKS,
            Books.NONE: None,
        }[self]


class Display(StrEnum):
    """One way in which a table is shown."""

    CHANNEL = "channel"
    """A public message that the bot posts."""

    GUEST = "guest"
    """A public message where the bot is no member, which only interactions' tokens reach."""

    DMS = "dms"
    """Each player's hand, in their DM."""

    PRIVATE = "private"
    """Each player's hand, in a message that only they see, wherever they asked for it."""


@dataclass(frozen=True, slots=True)
class Place:
    """Where a table stands, and how things are said there.

    A thread has a `parent_id`. Outside a server `guild_id` is 0, and so is `channel_id` for a table
    that stands in no channel. A table that `shares` its channel leaves it free for another.
    One in a `private_thread` is not shown to the channel around it.
    """

    guild_id: int
    channel_id: int
    name: str = ""
    language: str = "en"
    chip_name: str = ""
    parent_id: int | None = None
    books: Books = Books.SERVER
    displays: tuple[Display, ...] = (Display.CHANNEL, Display.DMS, Display.PRIVATE)
    shares: bool = False
    private_thread: bool = False

    @property
    def public(self) -> bool:
        """Whether there is a message for everyone. If not, each hand is the table too."""
        return Display.CHANNEL in self.displays or Display.GUEST in self.displays

    @property
    def lost_channel(self) -> bool:
        """Whether a server's table has outlived its channel, and goes on in its players' hands."""
        return self.books is Books.SERVER and bool(self.channel_id) and not self.public

    @property
    def under_server(self) -> bool:
        """Whether its server's bars reach it, as they do not a game that is played in private."""
        return bool(self.guild_id) and (self.public or self.lost_channel)

    @property
    def has_bars(self) -> bool:
        """A server's, or among strangers the operator's. Either are filed under its `guild_id`."""
        return self.under_server or self.books is Books.WORLD

    def in_thread(self, thread_id: int, name: str) -> Place:
        return replace(self, channel_id=thread_id, parent_id=self.channel_id, name=name)

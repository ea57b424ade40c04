"""The morning post of a server's daily board: what it shows, and its switch."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from datetime import date

import discord
from discord.ext import commands

from cogs.actions import action
from cogs.daidi.daily.board import board_for
from cogs.request import Request
from data.daily import posts
from data.daily.boards import read_board
from data.database import Database
from data.messages import Messages, Slot
from data.servers import Servers
from engine.daidi import daily
from engine.phrase import Refusal
from messaging import clock
from messaging.budget import Urgency
from messaging.message import Route, Want
from messaging.sender import Sender
from messaging.supplier import Supplier, Wanted
from messaging.tracker import MessageTracker
from screens.daidi.daily.board import morning_panel
from screens.daidi.daily_buttons import MORNING_PREFIX, play_button
from screens.reader import Reader
from screens.text import labelling

_BOARD = "board"


class MorningBoards(Supplier):
    """An owner is a server. A slot's number is its day, as 20261225."""

    def __init__(
        self, sender: Sender, database: Database, servers: Servers, serves: Callable[[int], bool]
    ) -> None:
        self.store, self._database = Messages(database, "morning"), database
        self._servers, self._serves = servers, serves
        self._outbox = sender.add(self)

    async def post_in(self, guild_id: int, channel_id: int, language: str) -> None:
        """From the next morning on."""
        zone = (await self._servers.get(guild_id)).time_zone
        done = daily.last_posted(clock.now(), zone)
        await posts.post_in(self._database, guild_id, channel_id, language, done)
        await self._outbox.touch_everywhere(guild_id)

    async def wanted(self, tracker: MessageTracker) -> Wanted | None:
        guild_id = tracker.owner
        if not self._serves(guild_id):
            return None
        if (post := await posts.post_of(self._database, guild_id)) is None:
            return Wanted({})
        server = await self._servers.get(guild_id)
        zone, language = server.time_zone, server.language or post.language
        day = daily.last_posted(clock.now(), zone)
        slot, tomorrow = Slot(_BOARD, int(f"{day:%Y%m%d}")), daily.posted_at(day + daily.DAY, zone)
        # One that Discord refuses is not sent again either.
        if day <= post.done or tracker[slot].was_posted or tracker[slot].obstacle:
            if day > post.done:
                await posts.mark_done(self._database, guild_id, day)
            return Wanted({}, until=tomorrow)
        board = await read_board(self._database, guild_id, day)
        panel = morning_panel(board, Reader(language), daily.posted_at(day, zone))
        want = Want(panel, Urgency.NEWS, (Route(post.channel_id),), last=True, by_text=False)
        return Wanted({slot: want}, until=tomorrow)

    async def owners(self) -> Iterable[int]:
        return filter(self._serves, await posts.posting_servers(self._database))

    async def channel_gone(self, owner: int, slot: Slot) -> None:
        await posts.stop_posting(self._database, owner)

    def recognises(self, owner: int, slot: Slot, text: str, custom_ids: Sequence[str]) -> bool:
        """By its button, since a board's text can change."""
        if slot.kind != _BOARD:
            return False
        day = date.fromisoformat(str(slot.number))
        return play_button(labelling("en"), day, MORNING_PREFIX).target in custom_ids


class MorningPosts(commands.Cog):
    def __init__(self, database: Database, boards: MorningBoards) -> None:
        self._database, self._boards = database, boards

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await posts.stop_posting(self._database, guild.id)

    @action("morning")
    async def _switch(self, request: Request, switch: str, day: date) -> None:
        request.require_manager()
        if switch == "on":
            _check_permissions(request)
            channel_id, words = request.interaction.channel_id or 0, await request.public_words()
            await self._boards.post_in(request.guild_id, channel_id, words.language)
        else:
            await posts.stop_posting(self._database, request.guild_id)
        await request.update(await board_for(self._database, request, day))


def _check_permissions(request: Request) -> None:
    """Reading the channel is how a post that may have arrived is found, and not sent twice."""
    rights = request.interaction.app_permissions
    in_thread = isinstance(request.interaction.channel, discord.Thread)
    may_send = rights.send_messages_in_threads if in_thread else rights.send_messages
    if not (rights.view_channel and may_send and rights.read_message_history):
        raise Refusal("daily-cannot-post")

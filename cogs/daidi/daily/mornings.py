"""The morning post of a server's daily board: its switch, and sending it."""

from __future__ import annotations

import logging
from collections.abc import Callable
from datetime import date

import discord
from discord.ext import commands

from cogs.actions import action
from cogs.daidi.daily.board import board_for
from cogs.request import Request
from data.daily.boards import read_board
from data.daily.posts import Post
from data.database import Queries
from data.servers import Servers
from engine.phrase import Refusal
from messaging import clock
from messaging.budget import Budget, Urgency
from messaging.payload import pack
from messaging.rest import RestClient
from messaging.transport import CallFailed
from screens.daidi.daily.board import board_text
from screens.daidi.daily_buttons import MORNING_PREFIX, play_button
from screens.panel import Panel
from screens.reader import Reader
from screens.text import labelling
from service.mornings import Mornings, Sent

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL = 10003


class MorningPosts(commands.Cog):
    def __init__(
        self,
        database: Queries,
        servers: Servers,
        rest: RestClient,
        budget: Budget,
        serves: Callable[[int], bool],
    ) -> None:
        self._database, self._servers, self._serves = database, servers, serves
        self._rest, self._budget = rest, budget
        self._mornings = Mornings(database, servers, clock, self._send)

    @commands.Cog.listener()
    async def on_connect(self) -> None:
        """Not at loading, which must call nobody, nor when ready, which an HTTP worker never is."""
        self._mornings.resume(self._serves)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._mornings.stop_posting(guild.id)

    async def cog_unload(self) -> None:
        await self._mornings.stop()

    @action("morning")
    async def _switch(self, request: Request, switch: str, day: date) -> None:
        request.require_manager()
        if switch == "on":
            _check_permissions(request)
            channel_id, words = request.interaction.channel_id or 0, await request.public_words()
            await self._mornings.post_in(request.guild_id, channel_id, words.language)
        else:
            await self._mornings.stop_posting(request.guild_id)
        await request.update(await board_for(self._database, request, day))

    async def _send(self, post: Post, day: date) -> Sent:
        language = (await self._servers.get(post.guild_id)).language or post.language
        text = board_text(await read_board(self._database, post.guild_id, day), Reader(language))
        play = play_button(labelling(language), day, MORNING_PREFIX)
        try:
            if post.began != day or not await self._has_arrived(post, play.target):
                await self._budget.take(Urgency.NEWS)
                # Discord drops a repeat of a nonce, but only for a few minutes.
                nonce = f"{post.guild_id:x}-{day:%y%m%d}"
                await self._rest.post(post.channel_id, pack(Panel(text, ((play,),))), nonce)
        except CallFailed:
            return Sent.UNSURE
        except discord.HTTPException as error:
            log.warning("Server %d refused its morning post: %d", post.guild_id, error.code)
            return Sent.NO_CHANNEL if error.code == _UNKNOWN_CHANNEL else Sent.DONE
        return Sent.DONE

    async def _has_arrived(self, post: Post, custom_id: str) -> bool:
        await self._budget.take(Urgency.NEWS)
        return any(
            control.get("custom_id") == custom_id
            for message in await self._rest.latest(post.channel_id)
            for row in message.get("components", ())
            for control in row["components"]
        )


def _check_permissions(request: Request) -> None:
    """Reading the channel is how a post that may have arrived is found, and not sent twice."""
    rights = request.interaction.app_permissions
    in_thread = isinstance(request.interaction.channel, discord.Thread)
    may_send = rights.send_messages_in_threads if in_thread else rights.send_messages
    if not (rights.view_channel and may_send and rights.read_message_history):
        raise Refusal("daily-cannot-post")

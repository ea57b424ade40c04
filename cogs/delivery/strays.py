"""Looking for a message that was sent, but of whose arrival we never heard."""

from __future__ import annotations

from typing import TYPE_CHECKING

import discord

from cogs.table.scene import PREFIX
from data.players import Player
from engine.game import Json
from engine.table import Table

if TYPE_CHECKING:
    from cogs.client import BigZebra


async def table(bot: BigZebra, table: Table) -> Json | None:
    # The oldest, since a nudge in the channel has one of the table's buttons too.
    for message in reversed(await _latest_of_ours(bot, table.place.channel_id)):
        controls = (each for row in message.get("components", ()) for each in row["components"])
        if any(each.get("custom_id", "").startswith(f"{PREFIX}:{table.id}:") for each in controls):
            return message
    return None


async def nudge(bot: BigZebra, table: Table, player: Player, channel_id: int | None) -> Json | None:
    def is_nudge(message: Json) -> bool:
        text, home = message["content"], table.place.channel_id
        if channel_id == home:
            return f"<@{player.discord_id}>" in text
        # A hand also names the table and a time, but it has buttons.
        return f"<#{home}>" in text and "<t:" in text and not message.get("components")

    return next(filter(is_nudge, await _latest_of_ours(bot, channel_id)), None)


async def _latest_of_ours(bot: BigZebra, channel_id: int | None) -> list[Json]:
    if channel_id is None or bot.user is None:
        return []
    try:
        latest = await bot.wire.latest(channel_id)
    except discord.HTTPException:
        # The bot does not ask for the permission to read a channel's history.
        return []
    return [message for message in latest if int(message["author"]["id"]) == bot.user.id]

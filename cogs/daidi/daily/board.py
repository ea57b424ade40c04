"""Showing a server's board for one day to whoever asked for it."""

from __future__ import annotations

from datetime import date

from cogs.request import Request
from data.daily.boards import read_board
from data.daily.posts import post_of
from data.database import Queries
from data.own_zone import own_zone
from engine.daidi import daily
from messaging import clock
from screens.daidi.daily.board import board_panel
from screens.panel import Panel


async def board_for(db: Queries, request: Request, day: date) -> Panel:
    board = await read_board(db, request.guild_id, day, request.player_id)
    post, zone = await post_of(db, request.guild_id), (await request.server()).time_zone
    manages = request.bot_is_member and request.interaction.permissions.manage_guild
    managed = request.interaction.channel_id if manages else None
    own = await own_zone(db, request.player, request.guild_id)
    latest = max(daily.day_at(clock.now(), each) for each in (zone, own))
    return board_panel(board, request.reader, latest, post, zone, managed)

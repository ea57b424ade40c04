"""A server's board for one day. It shows names and scores, and never a card."""

from __future__ import annotations

from datetime import date

from cogs.request import Request
from data.daily.deals import challenge_of
from data.daily.posts import post_of
from data.daily.tries import board
from data.database import Queries
from data.scores.names import names_of
from data.time_zones import name_zone
from engine.daidi import daily
from engine.phrase import Typed
from messaging import clock
from screens.daidi.daily.buttons import BOARD, MORNING_PREFIX, daily_id, play_button
from screens.panel import Button, Panel
from screens.table.frame import signed
from screens.text import distinct, labelling, lines, speaking

_SHOWN = 15


async def board_text(
    db: Queries, guild_id: int, day: date, language: str, reader: int | None = None
) -> str:
    """The leaders, and the `reader` wherever they stand."""
    words, placings = speaking(language), await board(db, guild_id, day)
    title = words("daily-title", day=str(day))
    if not placings or (challenge := await challenge_of(db, day)) is None:
        return lines(title, words("daily-board-empty"))
    shown = [each for n, each in enumerate(placings) if n < _SHOWN or each.player == reader]
    known = await names_of(db, (each.player for each in shown), guild_id)
    names = distinct([known[each.player] for each in shown], labelling(language)("erased-name"))
    rows = (
        words("daily-board-row", place=each.place, name=name, score=signed(each.score))
        + " ◀" * (each.player == reader)
        for each, name in zip(shown, names, strict=True)
    )
    summary = words("daily-board-summary", people=len(placings), par=signed(challenge.par))
    return lines(title, summary, *rows)


async def board_panel(db: Queries, request: Request, day: date) -> Panel:
    """For the caller alone. A manager also gets the switch for the morning post."""
    labels, guild_id = request.labels, request.guild_id
    text = await board_text(db, guild_id, day, request.language, request.player_id)
    later = day < daily.day_at(clock.now())
    days = (
        Button(labels("button-earlier"), daily_id(BOARD, day - daily.DAY, "turn")),
        Button(
            labels("button-later"), daily_id(BOARD, day + daily.DAY, "turn"), disabled=not later
        ),
    )
    switches = []
    if post := await post_of(db, guild_id):
        zone = Typed(name_zone((await request.server()).time_zone))
        note = request.words("daily-posted-in", channel=f"<#{post.channel_id}>", zone=zone)
        text = lines(text, f"-# {note}")
    if request.bot_is_member and request.interaction.permissions.manage_guild:
        if not post or post.channel_id != request.interaction.channel_id:
            switches.append(Button(labels("button-daily-post"), f"{MORNING_PREFIX}:on:{day}"))
        if post:
            switches.append(Button(labels("button-daily-unpost"), f"{MORNING_PREFIX}:off:{day}"))
    return Panel(text, (days, (play_button(labels, day),), tuple(switches)))

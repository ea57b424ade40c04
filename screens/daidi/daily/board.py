"""A server's board for one day. It shows names and scores, and never a card."""

from __future__ import annotations

from datetime import date

from data.daily.boards import Board
from data.daily.posts import Post
from data.times.zones import name_zone
from engine.daidi import daily
from engine.phrase import Typed
from screens.daidi.daily_buttons import BOARD, MORNING_PREFIX, daily_id, play_button
from screens.panel import Button, Panel
from screens.reader import Reader
from screens.table.frame import signed
from screens.text import distinct, lines


def board_text(board: Board, reader: Reader) -> str:
    words = reader.words
    title = words("daily-title", day=str(board.day))
    if not board.shown:
        return lines(title, words("daily-board-empty"))
    names = distinct([name for _, name in board.shown], reader.labels("erased-name"))
    rows = (
        words("daily-board-row", place=each.place, name=name, score=signed(each.score))
        + " ◀" * (each.player == board.reader)
        for (each, _), name in zip(board.shown, names, strict=True)
    )
    summary = words("daily-board-summary", people=board.people, par=signed(board.par))
    return lines(title, summary, *rows)


def morning_panel(board: Board, reader: Reader, due: float) -> Panel:
    """It is never edited, and further west its day may still be running when it is `due`."""
    labels, day, text = reader.labels, board.day, board_text(board, reader)
    buttons = [play_button(labels, day, MORNING_PREFIX)]
    if due < (closes := daily.closes_at(day, daily.LAST_ZONE)):
        text = lines(text, "-# " + reader.words("daily-still-open", when=f"<t:{round(closes)}:f>"))
        buttons.append(Button(labels("button-daily-board"), daily_id(BOARD, day)))
    return Panel(text, (tuple(buttons),))


def board_panel(
    board: Board, reader: Reader, today: date, post: Post | None, zone: str, managed: int | None
) -> Panel:
    """A manager also gets the switch for the morning post, in the channel that is `managed`."""
    labels, day, text = reader.labels, board.day, board_text(board, reader)
    earlier, later = (
        daily_id(BOARD, other, "turn") for other in (day - daily.DAY, day + daily.DAY)
    )
    days = (
        Button(labels("button-earlier"), earlier),
        Button(labels("button-later"), later, disabled=day >= today),
    )
    if post:
        where = {"channel": f"<#{post.channel_id}>", "zone": Typed(name_zone(zone))}
        text = lines(text, "-# " + reader.words("daily-posted-in", **where))
    switches = []
    if managed and not (post and post.channel_id == managed):
        switches.append(Button(labels("button-daily-post"), f"{MORNING_PREFIX}:on:{day}"))
    if managed and post:
        switches.append(Button(labels("button-daily-unpost"), f"{MORNING_PREFIX}:off:{day}"))
    return Panel(text, (days, (play_button(labels, day),), tuple(switches)))

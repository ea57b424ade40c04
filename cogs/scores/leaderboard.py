"""/leaderboard. Figures come first, in even columns, so a long name cannot push them about."""

from __future__ import annotations

from collections.abc import Sequence

from cogs.panel import Button, Panel
from cogs.scores.desk import Desk, Page, signed, tabs
from cogs.scores.periods import name_period, period_key, read_period
from cogs.text import lines, paragraphs
from data.scores.books import book_of
from data.scores.standings import (
    Board,
    Measure,
    Standing,
    games_played,
    head_count,
    measures_of,
    played_for_chips,
    standing_of,
    standings,
)
from engine.phrase import Phrase, Typed
from engine.scores.ratings import Rating

PREFIX = "board"
PAGE_SIZE = 10
_ROWS_BESIDE_ANOTHER_GAME = 5
_FIGURE_SPACE = "\u2007"  # Discord would trim an ordinary one.


async def leaderboard(
    desk: Desk, game: str = "", by: str = "", period: str = "", page: int = 0
) -> Panel:
    """One game's board, or with no `game` the top of each that has been played."""
    season = (await book_of(desk.db, desk.guild_id)).season
    period = read_period(period, season)
    key, when = period_key(period, season), name_period(period, season)
    games = [game] if game else await games_played(desk.db, desk.guild_id, key)
    boards = [Board(desk.guild_id, game, key, _measure(game, by)) for game in games]
    if len(boards) == 1:
        return await _whole(desk, boards[0], period, when, page)

    tops = [await _section(desk, board, when, 0, _ROWS_BESIDE_ANOTHER_GAME) for board in boards]
    buttons = tuple(
        Button(desk.labels(f"game-{board.game}"), f"{_target(board, period)}:0") for board in boards
    )
    return Panel(paragraphs(*tops) or desk.words("board-empty", period=when), (buttons,))


def show_rating(rating: Rating) -> str:
    return f"{rating.points}?" if rating.provisional else str(rating.points)


def _measure(game: str, asked: str) -> Measure:
    return Measure(asked) if asked in measures_of(game) else measures_of(game)[0]


def _target(board: Board, period: str) -> str:
    return f"{PREFIX}:{board.game}:{board.by}:{period}"


async def _whole(desk: Desk, board: Board, period: str, when: Phrase, number: int) -> Panel:
    page = Page.nearest(number, PAGE_SIZE, await head_count(desk.db, board))
    if not page.items:
        return Panel(lines(_title(desk, board, when), desk.words("board-empty", period=when)))
    measures = [
        # The last part only keeps this id apart from the pager's.
        (desk.labels(f"by-{by}"), f"{_target(board._replace(by=by), period)}:0:by", by is board.by)
        for by in measures_of(board.game)
    ]
    text = await _section(desk, board, when, page.start, page.size)
    return Panel(text, (tabs(measures), page.buttons(_target(board, period))))


def _title(desk: Desk, board: Board, when: Phrase) -> str:
    return "### " + desk.words("board-title", game=Phrase(f"game-{board.game}"), period=when)


async def _section(desk: Desk, board: Board, when: Phrase, skip: int, count: int) -> str:
    rows = await standings(desk.db, board, skip, count)
    listed = len(rows)
    if all(row.player != desk.viewer for row in rows) and (
        own := await standing_of(desk.db, board, desk.viewer)
    ):
        rows.append(own)
    names = await desk.names(row.player for row in rows)
    cells = _aligned([[str(row.place), *_figures(board, row)] for row in rows])
    text = []
    for row, figures in zip(rows, cells, strict=True):
        name = desk.words.escape(names[row.player])
        text.append(f"{figures} **{name}** ◂" if row.player == desk.viewer else f"{figures} {name}")
    if len(rows) > listed:
        text.insert(listed, "⋯")
    return lines(_title(desk, board, when), "-# " + _legend(desk, board), *text)


def _figures(board: Board, row: Standing) -> list[str]:
    record = f"{row.wins}/{row.deals}"
    if board.by is Measure.RATING:
        return [show_rating(row.rating), record]
    if not played_for_chips(board.game):
        return [record, f"{row.score:,}"]
    chips = [signed(row.chips), signed(row.computer_chips)]
    return [*chips, record] if board.by is Measure.CHIPS else [record, *chips]


def _legend(desk: Desk, board: Board) -> str:
    if board.by is Measure.RATING:
        return desk.words("legend-rating")
    if not played_for_chips(board.game):
        return desk.words("legend-points")
    chips = Typed(desk.chip_name or desk.labels("by-chips"))
    return desk.words(f"legend-{board.by}", chips=chips)


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        " ".join(
            f"`{cell.rjust(width, _FIGURE_SPACE)}`" for cell, width in zip(row, widths, strict=True)
        )
        for row in rows
    ]

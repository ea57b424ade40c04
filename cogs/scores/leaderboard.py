"""/leaderboard. Figures come first, in even columns, so a long name cannot push them about."""

from __future__ import annotations

from collections.abc import Sequence

from cogs.panel import Button, Panel
from cogs.scores.periods import name_period, period_key, read_period
from cogs.scores.reader import Page, ScoreReader, signed, tabs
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
    reader: ScoreReader, game: str = "", by: str = "", period: str = "", page: int = 0
) -> Panel:
    """One game's board, or with no `game` the top of each that has been played."""
    season = (await book_of(reader.db, reader.guild_id)).season
    period = read_period(period, season)
    key, when = period_key(period, season), name_period(period, season)
    games = [game] if game else await games_played(reader.db, reader.guild_id, key)
    boards = [Board(reader.guild_id, game, key, _measure(game, by)) for game in games]
    if len(boards) == 1:
        return await _whole(reader, boards[0], period, when, page)

    tops = [await _section(reader, board, when, 0, _ROWS_BESIDE_ANOTHER_GAME) for board in boards]
    buttons = tuple(
        Button(reader.labels(f"game-{board.game}"), f"{_target(board, period)}:0")
        for board in boards
    )
    return Panel(paragraphs(*tops) or reader.words("board-empty", period=when), (buttons,))


def show_rating(rating: Rating) -> str:
    return f"{rating.points}?" if rating.provisional else str(rating.points)


def _measure(game: str, asked: str) -> Measure:
    return Measure(asked) if asked in measures_of(game) else measures_of(game)[0]


def _target(board: Board, period: str) -> str:
    return f"{PREFIX}:{board.game}:{board.by}:{period}"


async def _whole(
    reader: ScoreReader, board: Board, period: str, when: Phrase, number: int
) -> Panel:
    page = Page.nearest(number, PAGE_SIZE, await head_count(reader.db, board))
    if not page.items:
        return Panel(lines(_title(reader, board, when), reader.words("board-empty", period=when)))
    measures = [
        # The last part only keeps this id apart from the pager's.
        (
            reader.labels(f"by-{by}"),
            f"{_target(board._replace(by=by), period)}:0:by",
            by is board.by,
        )
        for by in measures_of(board.game)
    ]
    text = await _section(reader, board, when, page.start, page.size)
    return Panel(text, (tabs(measures), page.buttons(_target(board, period))))


def _title(reader: ScoreReader, board: Board, when: Phrase) -> str:
    return "### " + reader.words("board-title", game=Phrase(f"game-{board.game}"), period=when)


async def _section(reader: ScoreReader, board: Board, when: Phrase, skip: int, count: int) -> str:
    rows = await standings(reader.db, board, skip, count)
    listed = len(rows)
    if all(row.player != reader.viewer for row in rows) and (
        own := await standing_of(reader.db, board, reader.viewer)
    ):
        rows.append(own)
    names = await reader.names(row.player for row in rows)
    cells = _aligned([[str(row.place), *_figures(board, row)] for row in rows])
    text = []
    for row, figures in zip(rows, cells, strict=True):
        name = reader.words.escape(names[row.player])
        text.append(
            f"{figures} **{name}** ◂" if row.player == reader.viewer else f"{figures} {name}"
        )
    if len(rows) > listed:
        text.insert(listed, "⋯")
    return lines(_title(reader, board, when), "-# " + _legend(reader, board), *text)


def _figures(board: Board, row: Standing) -> list[str]:
    record = f"{row.wins}/{row.deals}"
    if board.by is Measure.RATING:
        return [show_rating(row.rating), record]
    if not played_for_chips(board.game):
        return [record, f"{row.score:,}"]
    chips = [signed(row.chips), signed(row.computer_chips)]
    return [*chips, record] if board.by is Measure.CHIPS else [record, *chips]


def _legend(reader: ScoreReader, board: Board) -> str:
    if board.by is Measure.RATING:
        return reader.words("legend-rating")
    if not played_for_chips(board.game):
        return reader.words("legend-points")
    chips = Typed(reader.chip_name or reader.labels("by-chips"))
    return reader.words(f"legend-{board.by}", chips=chips)


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        " ".join(
            f"`{cell.rjust(width, _FIGURE_SPACE)}`" for cell, width in zip(row, widths, strict=True)
        )
        for row in rows
    ]

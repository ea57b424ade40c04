"""/leaderboard. Figures come first, in even columns, so a long name cannot push them about."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cogs.scores.periods import (
    name_period,
    period_before,
    period_key,
    read_period,
    when_days_turn,
)
from cogs.scores.reader import Page, ScoreReader, signed, tabs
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
from engine.phrase import Phrase
from engine.place import Books
from engine.scores.ratings import Rating
from screens.panel import Button, Panel
from screens.text import lines, paragraphs

PREFIX = "board"
PAGE_SIZE = 10
_ROWS_BESIDE_ANOTHER_GAME = 5
_FIGURE_SPACE = "\u2007"  # Discord would trim an ordinary one.

# The catalogue heads each as `column-<name>`.
_COLUMNS: dict[str, Callable[[Standing], str]] = {
    "chips": lambda row: signed(row.chips),
    "computer-chips": lambda row: signed(row.computer_chips),
    "stakes": lambda row: signed(row.stakes),
    "wins": lambda row: f"{row.wins - row.solo_wins}/{row.deals - row.solo_deals}",
    "solo-wins": lambda row: f"{row.solo_wins}/{row.solo_deals}",
    "points": lambda row: f"{row.score - row.solo_score:,}",
    "solo-points": lambda row: f"{row.solo_score:,}",
    "rating": lambda row: show_rating(row.rating),
}


async def leaderboard(
    reader: ScoreReader, game: str = "", by: str = "", period: str = "", page: int = 0
) -> Panel:
    """One game's board, or with no `game` the top of each that has been played."""
    season = (await book_of(reader.db, reader.guild_id)).season
    period = read_period(period, season)
    key, when = await period_key(reader, period, season), name_period(period, season)
    played = await games_played(reader.db, reader.guild_id, key)
    games = [each for each in played if game in ("", each)]
    boards = [Board(reader.guild_id, each, key, _measure(reader, each, by)) for each in games]
    if not boards:
        panel = _empty(reader, game, by, period, season)
    elif len(boards) == 1:
        panel = await _whole(reader, boards[0], period, when, page)
    else:
        tops = [await _section(reader, each, when, 0, _ROWS_BESIDE_ANOTHER_GAME) for each in boards]
        buttons = tuple(
            Button(reader.labels(f"game-{board.game}"), f"{_target(reader, board, period)}:0")
            for board in boards
        )
        panel = Panel(paragraphs(*tops), (buttons,))
    return panel._replace(text=lines(panel.text, when_days_turn(reader, key)))


def show_rating(rating: Rating) -> str:
    return f"{rating.points}?" if rating.provisional else str(rating.points)


def _measure(reader: ScoreReader, game: str, asked: str) -> Measure:
    offered = _measures(reader, game)
    usual = Measure.RATING if reader.world else offered[0]
    return Measure(asked) if asked in offered else usual


def _measures(reader: ScoreReader, game: str) -> list[Measure]:
    return [Measure.WINS, Measure.RATING] if reader.books is Books.OWN else measures_of(game)


def _target(reader: ScoreReader, board: Board, period: str) -> str:
    return reader.target(PREFIX, board.game, board.by, period)


def _empty(reader: ScoreReader, game: str, by: str, period: str, season: int) -> Panel:
    when = name_period(period, season)
    text = lines(
        _title(reader, game, when) if game else "",
        reader.words("board-world-empty" if reader.world else "board-empty", period=when),
    )
    if (earlier := period_before(period, season)) is None:
        return Panel(text)
    label = reader.labels.say(name_period(earlier, season))
    return Panel(text, ((Button(label, reader.target(PREFIX, game, by, earlier, 0)),),))


async def _whole(
    reader: ScoreReader, board: Board, period: str, when: Phrase, number: int
) -> Panel:
    page = Page.nearest(number, PAGE_SIZE, await head_count(reader.db, board))
    measures = [
        (
            reader.labels(f"by-{by}"),
            # The last part only keeps this id apart from the pager's.
            f"{_target(reader, board._replace(by=by), period)}:0:by",
            by is board.by,
        )
        for by in _measures(reader, board.game)
    ]
    text = await _section(reader, board, when, page.start, page.size)
    return Panel(text, (tabs(measures), page.buttons(_target(reader, board, period))))


def _title(reader: ScoreReader, game: str, when: Phrase) -> str:
    return reader.title(reader.words("board-title", game=Phrase(f"game-{game}"), period=when))


async def _section(reader: ScoreReader, board: Board, when: Phrase, skip: int, count: int) -> str:
    rows = await standings(reader.db, board, skip, count)
    listed = len(rows)
    if all(row.player != reader.viewer for row in rows) and (
        own := await standing_of(reader.db, board, reader.viewer)
    ):
        rows.append(own)
    names = await reader.names(row.player for row in rows)
    columns = _columns(board, rows)
    cells = _aligned([[str(row.place), *(_COLUMNS[each](row) for each in columns)] for row in rows])
    text = []
    for row, figures in zip(rows, cells, strict=True):
        name = reader.words.escape(names[row.player])
        text.append(
            f"{figures} **{name}** ◂" if row.player == reader.viewer else f"{figures} {name}"
        )
    if len(rows) > listed:
        text.insert(listed, "⋯")
    legend = (reader.words(f"column-{each}", chips=reader.chips_word) for each in columns)
    return lines(_title(reader, board.game, when), "-# " + " · ".join(legend), *text)


def _columns(board: Board, rows: Sequence[Standing]) -> list[str]:
    only_solo = all(row.solo_deals == row.deals for row in rows)
    wins = "solo-wins" if only_solo else "wins"
    if board.by is Measure.CHIPS:
        return ["chips", "computer-chips", wins]
    if board.by is not Measure.WINS:
        return [board.by, wins]
    chips = played_for_chips(board.game)
    if only_solo:
        return [wins, "computer-chips" if chips else "solo-points"]
    apart = ["solo-wins"] if any(row.solo_deals for row in rows) else []
    return [wins, "chips" if chips else "points", *apart]


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        " ".join(
            f"`{cell.rjust(width, _FIGURE_SPACE)}`" for cell, width in zip(row, widths, strict=True)
        )
        for row in rows
    ]

"""/leaderboard. Figures come first, in even columns, so a long name cannot push them about."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from data.scores.standings import (
    Board,
    Cards,
    Measure,
    Standing,
    played_for_chips,
)
from engine.phrase import Phrase
from engine.scores.ratings import Rating
from screens.panel import Button, Panel, Row
from screens.scores.buttons import BOARD, OF_CARDS
from screens.scores.periods import name_period, period_before, when_days_turn
from screens.scores.scene import ScoreScene, pager, signed, tabs
from screens.text import lines, paragraphs
from service.scores import (
    Leaderboard,
    Ranking,
)

_FIGURE_SPACE = "\u2007"  # Discord would trim an ordinary one.

# The catalogue heads each as `column-<name>`.
_COLUMNS: dict[str, Callable[[Standing], str]] = {
    "chips": lambda row: signed(row.chips - row.repeats.chips),
    "computer-chips": lambda row: signed(row.computer_chips),
    "stakes": lambda row: signed(row.stakes - row.repeats.chips),
    "wins": lambda row: f"{_wins(row)}/{row.deals - row.solo_deals}",
    "solo-wins": lambda row: f"{row.solo_wins}/{row.solo_deals}",
    "points": lambda row: f"{row.score - row.solo_score:,}",
    "solo-points": lambda row: f"{row.solo_score:,}",
    "rating": lambda row: show_rating(row.rating),
}


def leaderboard(scene: ScoreScene, found: Leaderboard, game: str, by: str) -> Panel:
    """`game` and `by` are as they were asked for, and may be empty."""
    period, when = found.period, name_period(found.period, found.season)
    match found.rankings:
        case []:
            panel = _empty(scene, game, by, period, found.season)
        case [only]:
            panel = Panel(_section(scene, only, when), _controls(scene, only, period))
        case several:
            buttons = tuple(
                Button(scene.labels(f"game-{board.game}"), f"{_target(scene, board, period)}:0")
                for board, *_ in several
            )
            panel = Panel(paragraphs(*(_section(scene, top, when) for top in several)), (buttons,))
    return panel._replace(text=lines(panel.text, when_days_turn(scene, found.key)))


def show_rating(rating: Rating) -> str:
    return f"{rating.points}?" if rating.provisional else str(rating.points)


def _wins(row: Standing) -> str:
    whole, tenths = divmod(10 * (row.wins - row.solo_wins) - row.repeats.tenths_of_wins, 10)
    return f"{whole}.{tenths}" if tenths else str(whole)


def _target(scene: ScoreScene, board: Board, period: str) -> str:
    kind = BOARD if board.cards is Cards.ALL else f"{BOARD}{OF_CARDS}:{board.cards}"
    return scene.target(kind, board.game, board.by, period)


def _empty(scene: ScoreScene, game: str, by: str, period: str, season: int) -> Panel:
    when = name_period(period, season)
    text = lines(
        _title(scene, game, when) if game else "",
        scene.words("board-world-empty" if scene.visitor.in_world else "board-empty", period=when),
    )
    if (earlier := period_before(period, season)) is None:
        return Panel(text)
    label = scene.labels.say(name_period(earlier, season))
    return Panel(text, ((Button(label, scene.target(BOARD, game, by, earlier, 0)),),))


def _controls(scene: ScoreScene, ranking: Ranking, period: str) -> tuple[Row, ...]:
    board = ranking.board
    measures = [
        (
            scene.labels(f"by-{by}"),
            # The last part only keeps this id apart from the pager's.
            f"{_target(scene, board._replace(by=by), period)}:0:by",
            by is board.by,
        )
        for by in ranking.measures
    ]
    kinds = [
        (
            scene.labels(f"cards-{cards}"),
            f"{_target(scene, board._replace(cards=cards), period)}:0:cards",
            cards is board.cards,
        )
        for cards in (Cards if ranking.has_real_cards or board.cards is not Cards.ALL else ())
    ]
    return tabs(measures), tabs(kinds), pager(ranking.page, _target(scene, board, period))


def _title(scene: ScoreScene, game: str, when: Phrase) -> str:
    return scene.title(scene.words("board-title", game=Phrase(f"game-{game}"), period=when))


def _section(scene: ScoreScene, ranking: Ranking, when: Phrase) -> str:
    board, rows = ranking.board, [*ranking.rows, *filter(None, [ranking.own])]
    if one_kind := board.cards is not Cards.ALL:
        when = Phrase("board-cards", period=when, cards=Phrase(f"cards-{board.cards}"))
    if not rows:
        return lines(_title(scene, board.game, when), scene.words("board-empty", period=when))
    names = scene.names(ranking.names, (row.player for row in rows))
    columns = _columns(board, rows)
    cells = _aligned([[str(row.place), *(_COLUMNS[each](row) for each in columns)] for row in rows])
    text = []
    for row, figures in zip(rows, cells, strict=True):
        name = scene.words.escape(names[row.player])
        text.append(
            f"{figures} **{name}** ◂" if row.player == scene.visitor.player else f"{figures} {name}"
        )
    if ranking.own:
        text.insert(len(ranking.rows), "⋯")
    if one_kind and board.by is Measure.RATING:
        text.append(f"-# {scene.words('board-one-rating')}")
    legend = (scene.words(f"column-{each}", chips=scene.chips_word) for each in columns)
    if any(any(row.repeats) for row in rows):
        text.append("-# " + scene.words("board-repeats"))
    return lines(_title(scene, board.game, when), "-# " + " · ".join(legend), *text)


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

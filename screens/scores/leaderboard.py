"""/leaderboard: its titles, notes and buttons."""

from __future__ import annotations

from collections.abc import Sequence

from data.scores.standings import (
    Board,
    Cards,
    Measure,
)
from engine.phrase import Phrase
from screens.panel import Button, Panel, Row
from screens.pictures.rows import RowsPicture
from screens.scores.board_rows import BoardRows
from screens.scores.buttons import BOARD, OF_CARDS
from screens.scores.periods import name_period, period_before, when_days_turn
from screens.scores.scene import ScoreScene, pager, tabs
from screens.text import lines, paragraphs
from service.scores import (
    Leaderboard,
    Ranking,
)


def leaderboard(scene: ScoreScene, found: Leaderboard, game: str, by: str) -> Panel:
    """`game` and `by` are as they were asked for, and may be empty."""
    period, when = found.period, name_period(found.period, found.season)
    match found.rankings:
        case []:
            panel = _empty(scene, game, by, period, found.season)
        case [only]:
            panel = _boards(scene, [only], when)._replace(rows=_controls(scene, only, period))
        case several:
            buttons = tuple(
                Button(scene.labels(f"game-{board.game}"), f"{_target(scene, board, period)}:0")
                for board, *_ in several
            )
            panel = _boards(scene, several, when)._replace(rows=(buttons,))
    return panel._replace(text=lines(panel.text, when_days_turn(scene, found.key)))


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


def _boards(scene: ScoreScene, rankings: Sequence[Ranking], when: Phrase) -> Panel:
    boards = [BoardRows(scene, ranking) for ranking in rankings]
    text = paragraphs(*(_section(scene, board, when) for board in boards))
    drawn = [board for board in boards if board.rows]
    if not (drawn and scene.preferences.pictures):
        return Panel(text)
    picture = RowsPicture(tuple(board.grid() for board in drawn))
    return Panel(text, picture=picture, alt=lines(*(board.alt() for board in drawn)))


def _section(scene: ScoreScene, shown: BoardRows, when: Phrase) -> str:
    board, rows = shown.board, shown.rows
    if one_kind := board.cards is not Cards.ALL:
        when = Phrase("board-cards", period=when, cards=Phrase(f"cards-{board.cards}"))
    if not rows:
        return lines(_title(scene, board.game, when), scene.words("board-empty", period=when))
    one_rating = one_kind and board.by is Measure.RATING
    return lines(
        _title(scene, board.game, when),
        shown.leaders() if scene.preferences.pictures and shown.can_be_drawn else shown.in_words(),
        f"-# {scene.words('board-one-rating')}" if one_rating else "",
        f"-# {scene.words('board-repeats')}" if any(any(row.repeats) for row in rows) else "",
    )

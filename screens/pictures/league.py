"""A league's table: a row for each person, and a column for each week."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from screens.pictures.canvas import Canvas
from screens.pictures.lettering import label, name_label
from screens.pictures.palette import BLACK, CREAM, GOLD, GREY, PAPER, PLATE, ROOM, mix
from screens.pictures.png import WIDTH

MOST_WEEKS = 10

_HEAD, _ROW, _FOOT = 56, 54, 8
_PLACE, _NAME, _TOTAL, _WIDEST_WEEK = 30, 62, 76, 64
_WEEKS_WIDTH = 400
_DIM = mix(ROOM, GREY, 0.5)


class Cell(NamedTuple):
    points: str
    dropped: bool = False


class LeagueRow(NamedTuple):
    """A `bright` row is one of those that lead to the final."""

    place: int
    name: str
    points: int
    cells: tuple[Cell, ...]
    bright: bool = False


@dataclass(frozen=True, slots=True)
class LeaguePicture:
    weeks: tuple[int, ...]
    rows: tuple[LeagueRow, ...]

    def draw(self) -> bytes:
        canvas = Canvas(_HEAD + _ROW * len(self.rows) + _FOOT, ROOM)
        step = min(_WIDEST_WEEK, _WEEKS_WIDTH // len(self.weeks))
        left = WIDTH - _TOTAL - step * len(self.weeks)
        across = [left + step * number + step // 2 for number in range(len(self.weeks))]
        canvas.fill(BLACK, 0, 0, WIDTH, _HEAD)
        for x, week in zip(across, self.weeks, strict=True):
            canvas.centre(label(str(week), 24, PAPER, BLACK, step - 6), x, _HEAD // 2)
        canvas.centre(label("=", 28, GOLD, BLACK), WIDTH - _TOTAL // 2, _HEAD // 2)
        for number, row in enumerate(self.rows):
            _draw_row(canvas, row, _HEAD + _ROW * number, across, step)
        return canvas.png()


def _draw_row(canvas: Canvas, row: LeagueRow, top: int, across: list[int], step: int) -> None:
    y = top + _ROW // 2
    canvas.fill(PLATE, 0, top + _ROW - 2, WIDTH, 2)
    canvas.centre(label(str(row.place), 28, GOLD if row.bright else GREY, ROOM, 52), _PLACE, y)
    room = across[0] - step // 2 - _NAME - 4
    if name := name_label(row.name, CREAM if row.bright else PAPER, ROOM, room):
        canvas.put(name, _NAME, y - name.height // 2)
    for x, (points, dropped) in zip(across, row.cells, strict=True):
        if points:
            figure = label(points, 28, _DIM if dropped else PAPER, ROOM, step - 6)
            canvas.centre(figure, x, y)
            if dropped:
                canvas.fill(_DIM, x - figure.width // 2 - 3, y - 1, figure.width + 6, 2)
    canvas.centre(label(str(row.points), 32, GOLD, ROOM, _TOTAL - 10), WIDTH - _TOTAL // 2, y)

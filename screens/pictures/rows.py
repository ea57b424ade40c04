"""Rows of names and figures under headings: a leaderboard, a league's table or a score sheet."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from screens.pictures.canvas import Canvas
from screens.pictures.lettering import caption, label, name_label
from screens.pictures.palette import BLACK, GOLD, GREY, MINT, PAPER, PLATE, ROOM, ROSE, Ink
from screens.pictures.png import WIDTH

_HEAD, _ROW, _GAP = 68, 54, 4
_STRIPE, _PLACE = 10, 54


class Column(NamedTuple):
    """The `main` one, such as a total, stands out."""

    heading: str
    width: int
    main: bool = False


class Cell(NamedTuple):
    text: str = ""
    ink: Ink = PAPER
    struck: bool = False


class Line(NamedTuple):
    """A `bright` place leads. A `marked` line has a stripe, and a `faint` one a grey name."""

    name: str
    cells: tuple[Cell, ...]
    place: int | None = None
    bright: bool = False
    marked: bool = False
    faint: bool = False


class Grid(NamedTuple):
    """Names take the room that the columns leave, under the `title`."""

    columns: tuple[Column, ...]
    lines: tuple[Line, ...]
    title: str = ""

    @property
    def height(self) -> int:
        return _HEAD + len(self.lines) * (_ROW + _GAP)

    @property
    def lefts(self) -> list[int]:
        widths = [column.width for column in self.columns]
        return list(accumulate(widths[:-1], initial=WIDTH - sum(widths)))


@dataclass(frozen=True, slots=True)
class RowsPicture:
    """A name that cannot be drawn gives way to the number of its line."""

    grids: tuple[Grid, ...]

    def draw(self) -> bytes:
        canvas, top = Canvas(sum(grid.height for grid in self.grids), ROOM), 0
        for grid in self.grids:
            _draw_headings(canvas, grid, top)
            for number in range(len(grid.lines)):
                _draw_line(canvas, grid, number, top + _HEAD + number * (_ROW + _GAP))
            top += grid.height
        return canvas.png()


def by_sign(figure: str) -> Cell:
    """A gain in green, and a loss in red."""
    figure = figure.replace("-", "−")
    return Cell(figure, {"+": MINT, "−": ROSE}.get(figure[:1], PAPER))


def _draw_headings(canvas: Canvas, grid: Grid, top: int) -> None:
    y = top + _HEAD // 2
    if title := name_label(grid.title, GOLD, ROOM, grid.lefts[0] - 2 * _STRIPE):
        canvas.put(title, 2 * _STRIPE, y - title.height // 2)
    for left, (heading, width, main) in zip(grid.lefts, grid.columns, strict=True):
        if heading:
            words = caption(heading, GOLD if main else GREY, ROOM, width - 6)
            canvas.centre(words, left + width // 2, y)


def _draw_line(canvas: Canvas, grid: Grid, number: int, top: int) -> None:
    line, y, start = grid.lines[number], top + _ROW // 2, 2 * _STRIPE
    canvas.fill(PLATE, 0, top, WIDTH, _ROW)
    if line.marked:
        canvas.fill(MINT, 0, top, _STRIPE, _ROW)
    if line.place:
        place = label(str(line.place), 28, GOLD if line.bright else GREY, PLATE, _PLACE - 6)
        canvas.centre(place, _STRIPE + _PLACE // 2, y)
        start = _STRIPE + _PLACE + _GAP
    ink = GREY if line.faint else PAPER
    name = name_label(line.name, ink, PLATE, grid.lefts[0] - start - _GAP)
    name = name or label(f"({number + 1})", 30, ink, PLATE)
    canvas.put(name, start, y - name.height // 2)
    for left, (_, width, main), cell in zip(grid.lefts, grid.columns, line.cells, strict=True):
        ground, x = BLACK if main else PLATE, left + width // 2
        canvas.fill(ground, left, top, width, _ROW)
        if cell.text:
            figure = label(cell.text, 34 if main else 28, cell.ink, ground, width - 8)
            canvas.centre(figure, x, y)
            if cell.struck:
                canvas.fill(cell.ink, x - figure.width // 2 - 3, y - 1, figure.width + 6, 2)

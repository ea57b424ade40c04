"""A score sheet: a line for each person, with their last deals and their total."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from screens.pictures.canvas import Canvas
from screens.pictures.lettering import label, name_label
from screens.pictures.palette import BLACK, GOLD, GREY, MINT, PAPER, PLATE, ROOM, ROSE
from screens.pictures.png import WIDTH

DEALS_DRAWN = 4

_HEAD, _LINE, _GAP = 52, 60, 4
_NAME_LEFT, _NAME_ROOM = 28, 176
_FIRST_COLUMN, _COLUMN = 212, 92
_TOTAL_LEFT = _FIRST_COLUMN + DEALS_DRAWN * _COLUMN + 4


class Cell(NamedTuple):
    text: str = ""
    won: bool = False


class Line(NamedTuple):
    name: str
    playing: bool
    cells: tuple[Cell, ...]
    total: str


@dataclass(frozen=True, slots=True)
class SheetPicture:
    """`numbers` head the deals' columns. A name that cannot be drawn gives way to its place."""

    numbers: tuple[int, ...]
    lines: tuple[Line, ...]

    def draw(self) -> bytes:
        canvas = Canvas(_HEAD + len(self.lines) * (_LINE + _GAP) + _GAP, ROOM)
        total_x, total_room = (_TOTAL_LEFT + WIDTH) // 2, WIDTH - _TOTAL_LEFT
        for column, number in enumerate(self.numbers):
            canvas.centre(label(f"#{number}", 26, GREY, ROOM), _middle(column), _HEAD // 2)
        canvas.centre(label("=", 34, GREY, ROOM), total_x, _HEAD // 2)
        for place, line in enumerate(self.lines):
            top = _HEAD + place * (_LINE + _GAP)
            y, ink = top + _LINE // 2, PAPER if line.playing else GREY
            canvas.fill(PLATE, 0, top, _TOTAL_LEFT - _GAP, _LINE)
            canvas.fill(MINT if line.playing else PLATE, 0, top, 12, _LINE)
            name = name_label(line.name, ink, PLATE, _NAME_ROOM)
            name = name or label(f"({place + 1})", 30, ink, PLATE)
            canvas.put(name, _NAME_LEFT, y - name.height // 2)
            for column, cell in enumerate(line.cells):
                if cell.text:
                    figure = label(cell.text, 30, GOLD if cell.won else PAPER, PLATE, _COLUMN - 8)
                    canvas.centre(figure, _middle(column), y)
            canvas.fill(BLACK, _TOTAL_LEFT, top, total_room, _LINE)
            ink = {"+": MINT, "−": ROSE}.get(line.total[0], PAPER)
            canvas.centre(label(line.total, 36, ink, BLACK, total_room - 12), total_x, y)
        return canvas.png()


def _middle(column: int) -> int:
    return _FIRST_COLUMN + column * _COLUMN + _COLUMN // 2

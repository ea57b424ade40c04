"""A line chart of one player's running total."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from screens.pictures.canvas import Canvas, Sprite
from screens.pictures.furniture import badge
from screens.pictures.lettering import label
from screens.pictures.palette import GOLD, GREY, PLATE, ROOM
from screens.pictures.png import WIDTH

_HEIGHT = 300
_LEFT, _TOP, _RIGHT, _BOTTOM = 130, 32, WIDTH - 28, _HEIGHT - 32
_MOST_POINTS = 280


@dataclass(frozen=True, slots=True)
class Chart:
    """`values` are evenly spaced, oldest first."""

    values: tuple[float, ...]

    def draw(self) -> bytes:
        values = _thinned(self.values or (0,))
        low, high = min(values), max(values)

        def height_of(value: float) -> int:
            share = (value - low) / (high - low) if high > low else 0.5
            return round(_BOTTOM - share * (_BOTTOM - _TOP))

        canvas = Canvas(_HEIGHT, ROOM)
        levels = {height_of(level): level for level in (low, high)}
        if low < 0 < high and all(abs(height_of(0) - y) > 30 for y in levels):
            levels[height_of(0)] = 0
        for y, level in levels.items():
            canvas.fill(PLATE if level else GREY, _LEFT, y - 1, _RIGHT - _LEFT, 2)
            text = label(f"{round(level):,}".replace("-", "−"), 26, GREY, ROOM, _LEFT - 24)
            canvas.put(text, _LEFT - 14 - text.width, y - text.height // 2)

        step = (_RIGHT - _LEFT) / (len(values) - 1)
        points = [(_LEFT + step * place, height_of(value)) for place, value in enumerate(values)]
        canvas.put(_line(points), 0, 0)
        canvas.centre(badge("", GOLD, 20), _RIGHT, points[-1][1])
        return canvas.png()


def _thinned(values: Sequence[float]) -> Sequence[float]:
    """Enough points for a line, and no more than can be seen. Ends, peaks and troughs stay."""
    if len(values) <= _MOST_POINTS:
        return values if len(values) > 1 else [values[0]] * 2
    each = -(-2 * len(values) // _MOST_POINTS)
    kept = [values[0]]
    for first in range(0, len(values), each):
        run = values[first : first + each]
        kept += sorted((min(run), max(run)), key=run.index)
    return [*kept, values[-1]]


def _line(points: Sequence[tuple[float, float]]) -> Sprite:
    large = Image.new("L", (2 * WIDTH, 2 * _HEIGHT))
    pen = ImageDraw.Draw(large)
    doubled = [(2 * x, 2 * y) for x, y in points]
    pen.line(doubled, 255, 9)
    for x, y in doubled:
        pen.ellipse((x - 4, y - 4, x + 4, y + 4), 255)
    coverage = large.reduce(2)
    mask = coverage.point([0] + [255] * 255, "1")
    return Sprite(Sprite.from_coverage(coverage, GOLD, ROOM).image, mask)

"""The slow half of drawing: shapes are drawn large, once, and shrunk to a smooth sprite."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from PIL import Image, ImageDraw

from screens.pictures.canvas import Sprite
from screens.pictures.lettering import font
from screens.pictures.palette import BLACK, Ink, indexed

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, right, bottom."""

_FINENESS = 3


class Sketch:
    """A clear sheet. `scale` resizes the finished sprite, so one drawing serves every size."""

    def __init__(self, width: float, height: float, scale: float = 1) -> None:
        self._zoom = scale * _FINENESS
        size = (round(width * scale) * _FINENESS, round(height * scale) * _FINENESS)
        self._image = Image.new("RGBA", size)
        self._pen = ImageDraw.Draw(self._image)

    def box(self, box: Box, radius: float, ink: Ink) -> None:
        self._pen.rounded_rectangle(self._corners(box), round(radius * self._zoom), ink)

    def frame(self, box: Box, radius: float, ink: Ink, width: float) -> None:
        self._pen.rounded_rectangle(
            self._corners(box), round(radius * self._zoom), None, ink, round(width * self._zoom)
        )

    def oval(self, box: Box, ink: Ink) -> None:
        self._pen.ellipse(self._corners(box), ink)

    def disc(self, x: float, y: float, radius: float, ink: Ink) -> None:
        self.oval((x - radius, y - radius, x + radius, y + radius), ink)

    def shape(self, points: Iterable[Point], ink: Ink) -> None:
        self._pen.polygon(self._zoomed(points), ink)

    def line(self, points: Sequence[Point], width: float, ink: Ink) -> None:
        self._pen.line(self._zoomed(points), ink, round(width * self._zoom))
        for x, y in points:
            self.disc(x, y, width / 2, ink)

    def text(self, text: str, x: float, y: float, size: float, ink: Ink, room: float = 999) -> None:
        """Centred on a point, and narrowed if it is wider than the room."""
        face = font(round(size * self._zoom))
        left, top, right, bottom = (round(edge) for edge in face.getbbox(text, anchor="ls"))
        letters = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(letters).text((-left, -top), text, 255, face, anchor="ls")
        width = min(letters.width, round(room * self._zoom))
        corner = (round(x * self._zoom - width / 2), round((y + size * 0.36) * self._zoom) + top)
        self._image.paste(ink, corner, letters.resize((width, letters.height)))

    def inlay(self, pattern: Sketch, box: Box, radius: float) -> None:
        """Shows another sketch of the same size through a window."""
        window = Image.new("L", self._image.size)
        ImageDraw.Draw(window).rounded_rectangle(
            self._corners(box), round(radius * self._zoom), 255
        )
        self._image.paste(pattern._image, mask=window)

    def sprite(self, ground: Ink = BLACK) -> Sprite:
        """A palette has no half-clear pixels, so the edge fades to the ground it will lie on."""
        small = self._image.reduce(_FINENESS)
        flat = Image.new("RGB", small.size, ground)
        flat.paste(small, mask=small)
        cover = small.getchannel("A")
        if cover.getextrema() == (255, 255):
            return Sprite(indexed(flat))
        return Sprite(indexed(flat), cover.point([0] * 64 + [255] * 192, "1"))

    def _corners(self, box: Box) -> tuple[int, int, int, int]:
        left, top, right, bottom = (round(edge * self._zoom) for edge in box)
        return left, top, right - 1, bottom - 1

    def _zoomed(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._zoom, y * self._zoom) for x, y in points]


def curve(*points: Point) -> list[Point]:
    """Cubic Béziers end to end: a start, then two handles and an end for each."""
    path = [points[0]]
    for first in range(0, len(points) - 1, 3):
        for step in range(1, 13):
            t = step / 12
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            pulls = list(zip(weights, points[first : first + 4], strict=True))
            path.append((sum(w * x for w, (x, _) in pulls), sum(w * y for w, (_, y) in pulls)))
    return path


def mirrored(half: Sequence[Point]) -> list[Point]:
    """A whole outline from its right half."""
    return [*half, *[(-x, y) for x, y in reversed(half)]]


def placed(outline: Iterable[Point], x: float, y: float, size: float) -> list[Point]:
    """An outline drawn from -1 to 1, moved and made `size` across. A negative size upends it."""
    return [(x + across * size / 2, y + down * size / 2) for across, down in outline]

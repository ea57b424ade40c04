"""Small drawings: the suits, the zebra, and the signs that stand in for words."""

from __future__ import annotations

from math import cos, pi, sin

from screens.pictures.palette import BLACK, GOLD, GREY, PAPER, PLATE, Ink
from screens.pictures.sketch import Point, Sketch, curve, mirrored, placed

# fmt: off
_DIAMOND = mirrored(curve(
    (0, -1), (.25, -.6), (.5, -.28), (.82, 0), (.5, .28), (.25, .6), (0, 1)))
_HEART = mirrored(curve(
    (0, -.45), (.15, -1.1), (.95, -1.05), (.95, -.35), (.95, .15), (.3, .5), (0, .98)))
_SPADE = mirrored(curve(
    (0, -1), (.3, -.55), (.9, -.25), (.9, .22), (.9, .72), (.25, .78), (0, .25)))
_STEM = mirrored([*curve((.06, 0), (.06, .55), (.15, .85), (.38, 1)), (0, 1)])
_CROWN = mirrored([(0, -.8), (.42, 0), (1, -.5), (.76, .7), (0, .7)])
_STAR = [(sin(n * pi / 5) * r, -cos(n * pi / 5) * r) for n, r in enumerate((1, .48) * 5)]
_SHOULDERS = mirrored([*curve((0, .12), (.5, .12), (.82, .4), (.82, .9)), (0, .9)])

_HEAD = mirrored(curve(
    (0, -.66), (.36, -.66), (.5, -.42), (.48, -.1), (.46, .2), (.3, .4), (.3, .66),
    (.3, .9), (.1, .9), (0, .9)))
_EAR = curve(
    (.2, -.56), (.22, -.85), (.45, -1), (.62, -1.02), (.68, -.8), (.62, -.55), (.42, -.4))
_INNER_EAR = curve(
    (.34, -.58), (.36, -.72), (.45, -.82), (.54, -.87), (.56, -.74), (.5, -.62), (.4, -.54))
_MANE = mirrored([(0, -1.04), (.07, -.9), (.17, -.97), (.17, -.64), (0, -.36)])
_STRIPES = (
    [(.4, -.5), (.47, -.36), (.04, -.24)],
    [(.47, .04), (.42, .19), (.06, .16)],
    [(.38, .26), (.33, .39), (.08, .33)],
)
# fmt: on
_COAT = (BLACK, PLATE, GREY, PAPER)


def suit(sketch: Sketch, number: int, x: float, y: float, size: float, ink: Ink) -> None:
    """Numbered as in the engine: ♦ ♣ ♥ ♠."""
    for outline in ((_DIAMOND,), (_STEM,), (_HEART,), (_SPADE, _STEM))[number]:
        sketch.shape(placed(outline, x, y, size), ink)
    if number == 1:
        for leaf in placed([(0, -0.56), (-0.53, 0.22), (0.53, 0.22)], x, y, size):
            sketch.disc(*leaf, abs(size) * 0.22, ink)
        sketch.disc(x, y, abs(size) * 0.11, ink)


def zebra(sketch: Sketch, x: float, y: float, size: float, inks: tuple[Ink, ...] = _COAT) -> None:
    """A zebra's face, `size` tall."""
    dark, muzzle, nostril, light = inks

    def outlined(outline: list[Point]) -> None:
        sketch.line(placed([*outline, outline[0]], x, y, size), size * 0.05, dark)
        sketch.shape(placed(outline, x, y, size), light)

    def both(outline: list[Point]) -> list[list[Point]]:
        return [outline, [(-across, down) for across, down in outline]]

    for outline in (*both(_EAR), _HEAD):
        outlined(outline)
    for mark in (_MANE, _INNER_EAR, *_STRIPES):
        for outline in both(mark):
            sketch.shape(placed(outline, x, y, size), dark)
    sketch.oval((x - size * 0.19, y + size * 0.22, x + size * 0.19, y + size * 0.5), dark)
    sketch.oval((x - size * 0.165, y + size * 0.245, x + size * 0.165, y + size * 0.475), muzzle)
    for side in (-1, 1):
        sketch.disc(x + side * size * 0.125, y - size * 0.05, size * 0.042, dark)
        sketch.disc(x + side * size * 0.125 + size * 0.012, y - size * 0.064, size * 0.013, light)
        sketch.disc(x + side * size * 0.07, y + size * 0.34, size * 0.026, nostril)


def stripes(sketch: Sketch, width: float, height: float, gap: float, ink: Ink) -> None:
    """A zebra's hide: tapering stripes that come in from either side."""
    for number in range(-2, round(height / gap) + 3):
        y = number * gap
        edge, reach = (0, width) if number % 2 else (width, -width)
        reach *= 0.78 + 0.07 * (number % 3)
        near, far, tip = edge + reach * 0.35, edge + reach * 0.6, edge + reach
        upper = ((edge, y - gap * 0.6), (near, y - gap), (far, y + gap * 0.6), (tip, y + gap * 0.5))
        lower = ((far, y + gap * 1.3), (near, y + gap * 0.1), (edge, y + gap * 0.6))
        sketch.shape(curve(*upper, *lower), ink)


def crown(sketch: Sketch, x: float, y: float, size: float, ink: Ink = GOLD) -> None:
    sketch.shape(placed(_CROWN, x, y, size), ink)
    for tip in placed([(-0.94, -0.5), (0, -0.76), (0.94, -0.5)], x, y, size):
        sketch.disc(*tip, size * 0.085, ink)


def star(sketch: Sketch, x: float, y: float, size: float, ink: Ink) -> None:
    sketch.shape(placed(_STAR, x, y, size), ink)


def person(sketch: Sketch, x: float, y: float, size: float, ink: Ink) -> None:
    sketch.disc(x, y - size * 0.23, size * 0.22, ink)
    sketch.shape(placed(_SHOULDERS, x, y, size), ink)


def robot(sketch: Sketch, x: float, y: float, size: float, ink: Ink, ground: Ink) -> None:
    sketch.box((x - size * 0.45, y - size * 0.22, x + size * 0.45, y + size * 0.45), size / 6, ink)
    sketch.line([(x, y - size * 0.4), (x, y)], size * 0.08, ink)
    sketch.disc(x, y - size * 0.41, size * 0.09, ink)
    for eye in placed([(-0.38, 0.1), (0.38, 0.1)], x, y, size):
        sketch.disc(*eye, size * 0.1, ground)
    sketch.line(placed([(-0.3, 0.58), (0.3, 0.58)], x, y, size), size * 0.07, ground)


def tick(sketch: Sketch, x: float, y: float, size: float, ink: Ink) -> None:
    sketch.line(placed([(-0.8, 0.05), (-0.25, 0.6), (0.8, -0.55)], x, y, size), size / 4.5, ink)


def cross(sketch: Sketch, x: float, y: float, size: float, ink: Ink) -> None:
    for side in (-0.7, 0.7):
        sketch.line(placed([(-side, -0.7), (side, 0.7)], x, y, size), size / 4.5, ink)


def skip(sketch: Sketch, x: float, y: float, size: float, ink: Ink) -> None:
    sketch.shape(placed([(-0.75, -0.8), (0.45, 0), (-0.75, 0.8)], x, y, size), ink)
    sketch.line(placed([(0.62, -0.66), (0.62, 0.66)], x, y, size), size / 6, ink)


def swap(sketch: Sketch, x: float, y: float, size: float, ink: Ink) -> None:
    arrow = [(-0.9, -0.62), (0.25, -0.62), (0.25, -1), (1, -0.46), (0.25, 0.08), (0.25, -0.3)]
    for turned in (size, -size):
        sketch.shape(placed([*arrow, (-0.9, -0.3)], x, y, turned), ink)

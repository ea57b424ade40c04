"""A card of any game: blank, or seen from the back."""

from __future__ import annotations

from functools import cache

from screens.pictures import emblems
from screens.pictures.canvas import Sprite
from screens.pictures.palette import BLACK, PAPER, Ink
from screens.pictures.sketch import Sketch

CARD_WIDTH, CARD_HEIGHT = 112, 152


def blank(width: float, height: float, scale: float = 1, ink: Ink = PAPER) -> Sketch:
    sketch = Sketch(width, height, scale)
    rim = 1.5 / scale
    sketch.box((0, 0, width, height), width / 10, BLACK)
    sketch.box((rim, rim, width - rim, height - rim), width / 10 - rim, ink)
    return sketch


@cache
def back(scale: float, ink: Ink = BLACK) -> Sprite:
    sketch = blank(CARD_WIDTH, CARD_HEIGHT, scale)
    hide = Sketch(CARD_WIDTH, CARD_HEIGHT, scale)
    hide.box((0, 0, CARD_WIDTH, CARD_HEIGHT), 0, ink)
    emblems.stripes(hide, CARD_WIDTH, CARD_HEIGHT, 19, PAPER)
    inner = (10, 10, CARD_WIDTH - 10, CARD_HEIGHT - 10)
    sketch.inlay(hide, inner, 6)
    sketch.frame(inner, 6, ink, 5)
    return sketch.sprite()

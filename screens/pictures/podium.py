"""The end of a card night or a season: its best three, on their steps."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from screens.pictures import emblems
from screens.pictures.canvas import Canvas, Sprite
from screens.pictures.furniture import MIDDLE, slab
from screens.pictures.lettering import label, name_label
from screens.pictures.palette import CREAM, DARK_WOOD, GOLD, GREY, PAPER, ROOM, WOOD, ink_on
from screens.pictures.portraits import portrait
from screens.pictures.sketch import Sketch

STEPS = 3
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

_HEIGHT, _FLOOR, _STEP_WIDTH = 460, 436, 224
_ACROSS = (MIDDLE, MIDDLE - _STEP_WIDTH - 6, MIDDLE + _STEP_WIDTH + 6)
_HEIGHTS = {1: (210, GOLD), 2: (168, GREY), 3: (132, WOOD)}


class Medallist(NamedTuple):
    """People who share a `place` stand equally high."""

    place: int
    name: str
    score: str
    avatar: bytes | None = None


@dataclass(frozen=True, slots=True)
class PodiumPicture:
    medallists: tuple[Medallist, ...]

    @property
    def alt(self) -> str:
        return "; ".join(f"{each.place}. {each.name} {each.score}" for each in self.medallists)

    def draw(self) -> bytes:
        canvas = Canvas(_HEIGHT, ROOM)
        for x, (place, name, score, avatar) in zip(_ACROSS, self.medallists, strict=False):
            height, ink = _HEIGHTS[place]
            top, on_step = _FLOOR - height, ink_on(ink)
            canvas.put(slab(_STEP_WIDTH, height + 20, ink), x - _STEP_WIDTH // 2, top)
            canvas.centre(label(str(place), 64, on_step, ink), x, top + 44)
            canvas.centre(label(score, 36, on_step, ink, _STEP_WIDTH - 24), x, top + 104)
            canvas.centre(portrait(name, avatar, 104), x, top - 106)
            if lettered := name_label(name, CREAM if place == 1 else PAPER, ROOM, _STEP_WIDTH - 8):
                canvas.centre(lettered, x, top - 28)
            if place == 1:
                canvas.centre(_crown(), x, top - 186)
        canvas.fill(DARK_WOOD, 0, _FLOOR, 2 * MIDDLE, _HEIGHT - _FLOOR)
        return canvas.png()


@cache
def _crown() -> Sprite:
    sketch = Sketch(72, 64)
    emblems.crown(sketch, 36, 34, 60)
    return sketch.sprite(ROOM)

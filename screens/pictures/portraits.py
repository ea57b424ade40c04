"""Who is in a seat, in a disc: their avatar, or else their initials, or else a figure."""

from __future__ import annotations

import zlib
from functools import cache, lru_cache
from io import BytesIO

from PIL import Image

from screens.pictures import emblems
from screens.pictures.canvas import Sprite
from screens.pictures.lettering import initials, label
from screens.pictures.palette import (
    BLACK,
    BLUE,
    GREEN,
    GREY,
    PURPLE,
    RED,
    ROOM,
    Ink,
    indexed,
    ink_on,
)
from screens.pictures.sketch import Sketch

_GROUNDS = (BLUE, GREEN, PURPLE, RED)
_RIM = 2


@lru_cache(maxsize=2048)
def portrait(
    name: str, avatar: bytes | None, size: int, *, computer: bool = False, colour: Ink | None = None
) -> Sprite:
    """`avatar` is a PNG from `cogs.avatars`. Initials lie on `colour`, or on one the name picks."""
    if avatar and not computer:
        with Image.open(BytesIO(avatar)) as image:
            face = image.convert("RGB").resize((size, size), Image.Resampling.LANCZOS)
        return _framed(indexed(face, photograph=True))
    if computer or not (letters := initials(name)):
        return _figure(computer, size)
    ground = colour or _GROUNDS[zlib.crc32(name.encode(errors="ignore")) % len(_GROUNDS)]
    disc = _disc(size, ground).sprite()
    lettered = label(letters, round(size * 0.5), ink_on(ground), ground, round(size * 0.66))
    corner = ((size - lettered.width) // 2, (size - lettered.height) // 2)
    face = disc.image
    face.paste(lettered.image, corner)
    return _framed(face)


def _disc(size: int, ink: Ink) -> Sketch:
    sketch = Sketch(size, size)
    sketch.disc(size / 2, size / 2, size / 2, BLACK)
    sketch.disc(size / 2, size / 2, size / 2 - _RIM, ink)
    return sketch


def _framed(face: Image.Image) -> Sprite:
    rim, window = _frame(face.width)
    framed = rim.image
    framed.paste(face, mask=window)
    return Sprite(framed, rim.mask)


@cache
def _frame(size: int) -> tuple[Sprite, Image.Image | None]:
    window = Sketch(size, size)
    window.disc(size / 2, size / 2, size / 2 - _RIM, BLACK)
    return _disc(size, BLACK).sprite(), window.sprite().mask


@cache
def _figure(computer: bool, size: int) -> Sprite:
    sketch, middle = _disc(size, ROOM), size / 2
    if computer:
        emblems.robot(sketch, middle, middle, size * 0.64, GREY, ROOM)
    else:
        emblems.person(sketch, middle, middle, size * 0.6, GREY)
    return sketch.sprite()

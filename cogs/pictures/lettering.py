"""The bundled font, and names and numbers set in it."""

from __future__ import annotations

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from cogs.pictures.canvas import Sprite
from cogs.pictures.palette import Ink

# Read at once, so that a missing font stops the launch, and no system font can stand in for it.
_FONT = (files("data") / "fonts" / "Manrope-ExtraBold.ttf").read_bytes()
_LONGEST_NAME = 32
_SMALLEST = 22


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(_FONT), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _glyph(character: str) -> int:
    return hash(_coverage(character, _SMALLEST).tobytes())


def _in_font(character: str) -> bool:
    return character == " " or _glyph(character) != _glyph("\uffff")


def drawable(name: str) -> str:
    """The name without its ornaments, or nothing if the font lacks any of its letters."""
    kept = []
    for character in unicodedata.normalize("NFKC", name[:_LONGEST_NAME]):
        kind = unicodedata.category(character)[0]
        if character.isspace():
            kept.append(" ")
        elif kind not in "CM" and _in_font(character):
            kept.append(character)
        elif kind in "LN":
            return ""
    text = " ".join("".join(kept).split())
    return text if any(character.isalnum() for character in text) else ""


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−") if number else "0"


@lru_cache(maxsize=512)
def label(text: str, size: int, ink: Ink, ground: Ink, room: int = 720) -> Sprite:
    """A number on plain ground, made smaller if it would not fit. It is never cut."""
    while size > 8 and font(size).getlength(text) > room:
        size -= 2
    return Sprite.from_coverage(_coverage(text, size), ink, ground)


@lru_cache(maxsize=4096)
def name_label(name: str, ink: Ink, ground: Ink, room: int) -> Sprite | None:
    """A name on plain ground, shortened to fit; None if it cannot be drawn."""
    if not (text := drawable(name)):
        return None
    size = next((size for size in (30, 26) if font(size).getlength(text) <= room), _SMALLEST)
    while font(size).getlength(text) > room:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return Sprite.from_coverage(_coverage(text, size), ink, ground)


def _coverage(text: str, size: int) -> Image.Image:
    """The text in a box whose middle is the middle of a capital letter."""
    height = round(size * 1.24)
    image = Image.new("L", (round(font(size).getlength(text)) + 2, height))
    ImageDraw.Draw(image).text((1, height / 2 + size * 0.36), text, 255, font(size), anchor="ls")
    return image

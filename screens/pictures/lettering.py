"""The bundled fonts, and names and numbers set in them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby

from PIL import Image, ImageDraw, ImageFont

from screens.pictures.canvas import Sprite
from screens.pictures.palette import Ink

# Read at once, so that a missing font stops the launch, and no system font can stand in for it.
_FONT = (files("data") / "fonts" / "Manrope-ExtraBold.ttf").read_bytes()
# Opened by its path when a name first needs it, so that only the glyphs drawn take memory.
_CJK_FONT = files("data") / "fonts" / "NotoSansCJK-Bold-subset.otf"
_LONGEST_NAME = 40
_SMALLEST = 22


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(_FONT), size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _cjk_font(size: int) -> ImageFont.FreeTypeFont:
    # Not ImageFont.truetype, which would look for a missing file among the system's fonts.
    return ImageFont.FreeTypeFont(str(_CJK_FONT), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _font_with(character: str) -> Callable[[int], ImageFont.FreeTypeFont] | None:
    """A font draws the same box for every character that it lacks."""
    for family in (font, _cjk_font):
        face = family(_SMALLEST)
        if bytes(face.getmask(character)) != bytes(face.getmask("\uffff")):
            return family
    return None


def drawable(name: str) -> str:
    """The name without its ornaments, or nothing if the fonts lack any of its letters."""
    kept = []
    for character in unicodedata.normalize("NFKC", name[:_LONGEST_NAME]):
        kind = unicodedata.category(character)[0]
        if character.isspace():
            kept.append(" ")
        elif kind not in "CM" and _font_with(character):
            kept.append(character)
        elif kind in "LN":
            return ""
    text = " ".join("".join(kept).split())
    return text if any(character.isalnum() for character in text) else ""


def initials(name: str) -> str:
    """Up to two, or one Chinese, Japanese or Korean character. Empty if it cannot be drawn."""
    words = drawable(re.sub(r" \(\d+\)$", "", name)).split()
    letters = [letter for word in words for letter in re.findall(r"[^\W_]", word)[:1]]
    if not letters or _font_with(letters[0]) is not font:
        return "".join(letters[:1])
    return "".join(letter for letter in letters[:2] if _font_with(letter) is font).upper()[:2]


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−") if number else "0"


@lru_cache(maxsize=512)
def label(text: str, size: int, ink: Ink, ground: Ink, room: int = 720) -> Sprite:
    """A number on plain ground, made smaller if it would not fit. It is never cut."""
    while size > 8 and _width(text, size) > room:
        size -= 2
    return Sprite.from_coverage(_coverage(text, size), ink, ground)


@lru_cache(maxsize=4096)
def name_label(name: str, ink: Ink, ground: Ink, room: int) -> Sprite | None:
    """A name on plain ground, shortened to fit; None if it cannot be drawn."""
    if not (text := drawable(name)):
        return None
    size = next((size for size in (30, 26) if _width(text, size) <= room), _SMALLEST)
    while _width(text, size) > room:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return Sprite.from_coverage(_coverage(text, size), ink, ground)


@lru_cache(maxsize=512)
def caption(text: str, ink: Ink, ground: Ink, room: int) -> Sprite:
    """A few words, in two lines if one is too narrow, and then smaller if need be."""
    size, lines = 26, [text]
    breaks = [found.end() for found in re.finditer(r".(?=\()" if "(" in text else "[ /]", text)]
    if _width(text, size) > room and breaks:
        halves = ([text[:at].rstrip(), text[at:]] for at in breaks)
        size, lines = 24, min(halves, key=lambda pair: max(_width(half, 24) for half in pair))
    while size > 8 and max(_width(line, size) for line in lines) > room:
        size -= 2
    set_lines = [_coverage(line, size) for line in lines]
    step, width = set_lines[0].height, max(line.width for line in set_lines)
    image = Image.new("L", (width, step * len(lines)))
    for number, line in enumerate(set_lines):
        image.paste(line, ((width - line.width) // 2, step * number))
    return Sprite.from_coverage(image, ink, ground)


def _runs(text: str, size: int) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    by_font = groupby(text, lambda character: _font_with(character) or font)
    return [("".join(run), family(size)) for family, run in by_font]


def _width(text: str, size: int) -> float:
    return sum(face.getlength(run) for run, face in _runs(text, size))


def _coverage(text: str, size: int) -> Image.Image:
    """The text in a box whose middle is the middle of a capital letter."""
    height = round(size * 1.24)
    image = Image.new("L", (round(_width(text, size)) + 2, height))
    pen, left = ImageDraw.Draw(image), 1.0
    for run, face in _runs(text, size):
        pen.text((left, height / 2 + size * 0.36), run, 255, face, anchor="ls")
        left += face.getlength(run)
    return image

"""The quick half of drawing: finished sprites are laid on a canvas, which becomes a PNG."""

from __future__ import annotations

import struct
from typing import NamedTuple

from PIL import Image

from cogs.pictures.palette import COLOURS, Ink, number_of, shades

try:
    from isal import isal_zlib as zlib
except ImportError:  # It has no wheel for Windows on ARM.
    import zlib  # type: ignore[no-redef]

WIDTH = 720
"""Twice a small phone's width, so a size here is halved there."""

_BITS, _PALETTED = 8, 3


class Sprite(NamedTuple):
    """Palette numbers, and which of them to copy. Sprites are shared, and never changed."""

    image: Image.Image
    mask: Image.Image | None = None

    @classmethod
    def from_coverage(cls, coverage: Image.Image, ink: Ink, ground: Ink) -> Sprite:
        """A greyscale shape as ink on a rectangle of plain ground."""
        numbers = coverage.tobytes().translate(shades(ground, ink))
        return cls(Image.frombytes("L", coverage.size, numbers))

    @property
    def width(self) -> int:
        return self.image.width

    @property
    def height(self) -> int:
        return self.image.height


class Canvas:
    def __init__(self, height: int, ground: Ink) -> None:
        self.image = Image.new("L", (WIDTH, height), number_of(ground))

    def put(self, sprite: Sprite, left: int, top: int) -> None:
        self.image.paste(sprite.image, (left, top), sprite.mask)

    def centre(self, sprite: Sprite, x: int, y: int) -> None:
        self.put(sprite, x - sprite.width // 2, y - sprite.height // 2)

    def fill(self, ink: Ink, left: int, top: int, width: int, height: int) -> None:
        self.image.paste(number_of(ink), (left, top, left + width, top + height))

    def png(self) -> bytes:
        """Pillow's own writer would take three times as long as all the drawing."""
        width, height = self.image.size
        # Cropping from outside the picture starts each row with the 0 that means "no filter".
        rows = self.image.crop((-1, 0, width, height)).tobytes()
        return (
            b"\x89PNG\r\n\x1a\n"
            + _chunk(b"IHDR", struct.pack(">IIBBxxx", width, height, _BITS, _PALETTED))
            + _chunk(b"PLTE", COLOURS)
            + _chunk(b"IDAT", zlib.compress(rows, 1))
            + _chunk(b"IEND", b"")
        )


def _chunk(kind: bytes, body: bytes) -> bytes:
    checksum = zlib.crc32(kind + body)
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", checksum)

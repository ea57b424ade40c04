"""The quick half of drawing: finished sprites are laid on a canvas, which becomes a PNG."""

from __future__ import annotations

import struct
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cogs.pictures.palette import COLOURS, Ink, number_of, shades

try:
    from isal import isal_zlib as zlib
except ImportError:  # It has no wheel for Windows on ARM.
    import zlib  # type: ignore[no-redef]

Pixels: TypeAlias = NDArray[np.uint8]

WIDTH = 720
"""Twice a small phone's width, so a size here is halved there."""

_BITS, _PALETTED = 8, 3


class Sprite:
    """Palette numbers, and which of them to copy. Sprites are shared, and never changed.

    They are kept as arrays, since Pillow spends longer on setting up a paste than on pasting.
    """

    __slots__ = ("height", "holes", "pixels", "width")

    def __init__(self, image: Image.Image, mask: Image.Image | None = None) -> None:
        self.width, self.height = image.size
        self.pixels: Pixels = np.frombuffer(image.tobytes(), np.uint8).reshape(image.size[::-1])
        self.holes: Pixels | None = None
        if mask is not None:
            self.holes = np.where(np.asarray(mask), 0, 255).astype(np.uint8)
            self.pixels = self.pixels & ~self.holes

    @classmethod
    def from_coverage(cls, coverage: Image.Image, ink: Ink, ground: Ink) -> Sprite:
        """A greyscale shape as ink on a rectangle of plain ground."""
        numbers = coverage.tobytes().translate(shades(ground, ink))
        return cls(Image.frombytes("L", coverage.size, numbers))

    @property
    def image(self) -> Image.Image:
        """A copy."""
        return Image.fromarray(self.pixels).copy()

    @property
    def mask(self) -> Image.Image | None:
        return None if self.holes is None else Image.fromarray(self.holes == 0)


class Canvas:
    def __init__(self, height: int, ground: Ink) -> None:
        # A PNG's rows each start with a byte, here the 0 that means "no filter".
        self._rows = np.full((height, 1 + WIDTH), number_of(ground), np.uint8)
        self._rows[:, 0] = 0
        self._pixels = self._rows[:, 1:]

    def put(self, sprite: Sprite, left: int, top: int) -> None:
        right, bottom = max(0, left + sprite.width), max(0, top + sprite.height)
        under = self._pixels[max(0, top) : bottom, max(0, left) : right]
        pixels, holes = sprite.pixels, sprite.holes
        if under.shape != pixels.shape:
            y, x = max(0, -top), max(0, -left)
            inside = slice(y, y + under.shape[0]), slice(x, x + under.shape[1])
            pixels, holes = pixels[inside], None if holes is None else holes[inside]
        under[...] = pixels if holes is None else under & holes | pixels

    def centre(self, sprite: Sprite, x: int, y: int) -> None:
        self.put(sprite, x - sprite.width // 2, y - sprite.height // 2)

    def fill(self, ink: Ink, left: int, top: int, width: int, height: int) -> None:
        self._pixels[max(0, top) : top + height, max(0, left) : left + width] = number_of(ink)

    def png(self) -> bytes:
        """Pillow's own writer would take several times as long as all the drawing."""
        (height, width), rows = self._pixels.shape, self._rows.data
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

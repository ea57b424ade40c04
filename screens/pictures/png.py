"""A PNG from strips that were deflated apart, so that pictures can share the strips that match.

Pillow's own writer would take several times as long as all the drawing.
"""

from __future__ import annotations

import struct
from typing import NamedTuple

from screens.pictures.palette import COLOURS

try:
    from isal import isal_zlib as zlib

    # At its other levels the bytes depend on an address in memory, so equal pictures could differ.
    _LEVEL = 0
except ImportError:  # It has no wheel for Windows on ARM.
    import zlib  # type: ignore[no-redef]

    _LEVEL = 1

WIDTH = 720
"""Twice a small phone's width, so a size here is halved there."""

_BITS, _PALETTED = 8, 3
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_BASE = 65521


def _chunk(kind: bytes, body: bytes) -> bytes:
    checksum = zlib.crc32(body, zlib.crc32(kind))
    return b"".join((struct.pack(">I", len(body)), kind, body, struct.pack(">I", checksum)))


_OPENING = _chunk(b"PLTE", COLOURS) + _chunk(b"IDAT", _ZLIB_HEADER)
_END = _chunk(b"IEND", b"")


class Strip(NamedTuple):
    """Whole rows of a picture, as one chunk of the file, with the Adler-32 of what it holds."""

    height: int
    chunk: bytes
    checksum: int

    @classmethod
    def of(cls, rows: memoryview) -> Strip:
        """Each row starts with its filter's byte."""
        packer = zlib.compressobj(_LEVEL, wbits=-zlib.MAX_WBITS)
        packed = packer.compress(rows) + packer.flush(zlib.Z_SYNC_FLUSH)
        return cls(len(rows), _chunk(b"IDAT", packed), zlib.adler32(rows))


def png(*strips: Strip) -> bytes:
    """From the top down."""
    height, low, high = 0, 1, 0
    for strip in strips:
        height += strip.height
        high += (strip.checksum >> 16) + (low - 1) * strip.height * (1 + WIDTH)
        low += (strip.checksum & 0xFFFF) - 1
    checksum = struct.pack(">HH", high % _ADLER_BASE, low % _ADLER_BASE)
    head = _chunk(b"IHDR", struct.pack(">IIBBxxx", WIDTH, height, _BITS, _PALETTED))
    tail = _chunk(b"IDAT", _LAST_BLOCK + checksum)
    return b"".join((b"\x89PNG\r\n\x1a\n", head, _OPENING, *(s.chunk for s in strips), tail, _END))

"""Files to send, zipped if Discord would not take them otherwise."""

from __future__ import annotations

import asyncio
import io
from zipfile import ZIP_DEFLATED, ZipFile

from screens.panel import Download

# Discord takes ten megabytes.
_LARGEST_UNZIPPED = 8_000_000


async def download(filename: str, content: bytes) -> Download:
    if len(content) <= _LARGEST_UNZIPPED:
        return Download(filename, content)
    return Download(f"{filename}.zip", await asyncio.to_thread(_zipped, filename, content))


def _zipped(filename: str, content: bytes) -> bytes:
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr(filename, content)
    return file.getvalue()

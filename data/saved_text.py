"""Text files as people's editors save them."""

from __future__ import annotations

import codecs


def decode(raw: bytes) -> str:
    """Windows PowerShell saves as UTF-16. A stray byte spoils only the line that it is in."""
    utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = raw.decode("utf-16" if utf16 else "utf-8", errors="replace")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")

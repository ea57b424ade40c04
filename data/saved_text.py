"""Text files as people's editors and spreadsheets save them."""

from __future__ import annotations

from math import inf

from charset_normalizer import from_bytes

# Unicode, what Windows saves in each of our languages, and one that any bytes fit.
_ENCODINGS = [
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be"),
    *("cp1252", "cp932", "cp950", "gb18030"),
    "latin_1",
]


def decode(raw: bytes) -> str:
    """The text, with no byte-order mark and with Unix line ends."""
    # A token or a name such as ★Ken★ looks like noise, so no reading is ruled out for its looks.
    readings = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    text = str(min(readings, key=lambda reading: reading.encoding != "utf_8"))
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")

"""What the JSON columns hold, field by field, so that renaming an attribute changes no format.

Each document names its version as `v`. One without it was written before they did, and is
version 1. A new field with a default needs no new version.
"""

from __future__ import annotations

from typing import TypeVar

import msgspec

T = TypeVar("T")


def read(text: str, kind: type[T]) -> T:
    """Raises ValueError for a document that is damaged, or of a version that we do not know."""
    try:
        return msgspec.json.decode(text, type=kind)
    except msgspec.MsgspecError as error:
        raise ValueError(f"not a {kind.__name__}: {error}") from None


def write(document: msgspec.Struct) -> str:
    return msgspec.json.encode(document).decode()

"""Proof that a deal was fixed before anyone moved."""

from __future__ import annotations

import hashlib
import json
from typing import Any

from engine.game import Deal


def seal(deal: Deal[Any], salt: str) -> str:
    """SHA-256 of the salt and of how the cards lay. The salt stays secret until the end."""
    layout = {key: value for key, value in deal.record().items() if key != "moves"}
    text = salt + json.dumps(layout, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()

"""What computers are called.

A name follows from the level and the seat, so a table and its history agree with nothing stored.
"""

from __future__ import annotations

from functools import cache

from data.words import Words
from engine.game import Level


def computer_name(level: Level, seat: int, language: str) -> str:
    """A seat that is past the end of its level's list goes by its number."""
    names = _of_level(level, language)
    return names[seat] if seat < len(names) else Words(language)("computer-name", number=seat + 1)


@cache
def computer_names(language: str) -> tuple[str, ...]:
    return tuple(name for level in Level for name in _of_level(level, language))


@cache
def _of_level(level: Level, language: str) -> list[str]:
    return Words(language)(f"computers-{level}").split(", ")

"""The buttons that lead to a review. They name a booked deal, and so outlast its table."""

from __future__ import annotations

from typing import Any

from screens.panel import Button
from screens.table.scene import MatchScene

PREFIX = "review"
PAGE, AGAIN = "page", "again"


def review_id(table_id: int, number: int, *details: object) -> str:
    return ":".join(map(str, (PREFIX, table_id, number, *details)))


def review_button(scene: MatchScene[Any], number: int) -> tuple[Button, ...]:
    """For that deal of the match, which is over."""
    button = Button(scene.labels("button-review"), review_id(scene.table_id, number))
    return (button,) if scene.scored else ()

"""The buttons that lead to a review. They name a booked deal, and so outlast its table."""

from __future__ import annotations

from typing import Any

from screens.panel import Button
from screens.table.scene import Scene

PREFIX = "review"
PAGE, AGAIN = "page", "again"


def review_id(table_id: int, number: int, *details: object) -> str:
    return ":".join(map(str, (PREFIX, table_id, number, *details)))


def review_button(scene: Scene[Any]) -> tuple[Button, ...]:
    table = scene.table
    if not scene.outcome or table.books_key is None:
        return ()
    return (Button(scene.labels("button-review"), review_id(table.id, len(table.match.scores))),)

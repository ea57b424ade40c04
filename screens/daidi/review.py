"""The buttons that lead to a review. They name a booked deal, and so outlast its table."""

from __future__ import annotations

from typing import Any

from data.words import Words
from engine.result import Result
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


def replay_buttons(result: Result, viewer: int | None, labels: Words) -> tuple[Button, ...]:
    """A review is for those who played the deal."""
    if result.origin is None or viewer not in result.people.values():
        return ()
    table_id, number, _ = result.origin
    return (Button(labels("button-review"), review_id(table_id, number)),)

"""A review's pages, in any game. Its buttons name a stored deal, and so outlast its table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Protocol

from data.words import Words
from engine.occasion import Daily
from engine.result import Result
from engine.seat import Seat
from screens.panel import Button, Panel, Style
from screens.reader import Reader
from screens.table.scene import MatchScene

PREFIX = "review"
PAGE, AGAIN = "page", "again"


class Page(Protocol):
    """One thing that a game has to say of how a player did."""

    @property
    def decision(self) -> int | None:
        """The one that can be tried again, if the page is about a move."""

    def label(self, labels: Words) -> str:
        """For the button that turns to it."""

    def draw(self, reader: Reader, seats: tuple[Seat, ...]) -> Panel: ...


def review_panel(
    reader: Reader, deal: tuple[int, int], seats: Sequence[Seat], pages: Sequence[Page], shown: int
) -> Panel:
    """The `deal` is named by its table and its number there."""
    page, labels = pages[shown], reader.labels
    others = tuple(
        Button(
            each.label(labels),
            review_id(*deal, PAGE, place),
            Style.primary if place == shown else Style.secondary,
            disabled=place == shown,
        )
        for place, each in enumerate(pages)
    )
    again = Button(
        labels("button-try-again"), review_id(*deal, AGAIN, page.decision), Style.success
    )
    rows = (others if len(pages) > 1 else (), () if page.decision is None else (again,))
    # The picture shows who held each seat, not who had left it by the end.
    present = tuple(replace(seat, away=False) for seat in seats)
    return page.draw(reader, present)._replace(rows=rows)


def review_id(table_id: int, number: int, *details: object) -> str:
    return ":".join(map(str, (PREFIX, table_id, number, *details)))


def review_button(scene: MatchScene[Any], number: int) -> tuple[Button, ...]:
    """For that deal of the match, which is over."""
    button = Button(scene.labels("button-review"), review_id(scene.table_id, number))
    return (button,) if scene.scored or isinstance(scene.occasion, Daily) else ()


def replay_buttons(result: Result, viewer: int | None, labels: Words) -> tuple[Button, ...]:
    """A review is for those who played the deal."""
    if result.origin is None or viewer not in result.people.values():
        return ()
    table_id, number, _ = result.origin
    return (Button(labels("button-review"), review_id(table_id, number)),)

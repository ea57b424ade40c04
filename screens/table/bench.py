"""Those who wait for a seat: the lines that name them, and the host's buttons for the bench."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from engine import match_seats
from engine.phrase import Typed
from engine.seat import Seat
from engine.table import Phase
from engine.terms import Rotation
from screens.panel import Button, Style
from screens.table.scene import MatchScene, Scene, custom_id
from screens.text import lines


def waiting(scene: MatchScene[Any]) -> str:
    """The bench in order, and between deals who is about to leave it."""
    match, words, rotate = scene.match, scene.words, scene.terms.rotate
    if not match.next_up or scene.phase is Phase.OVER:
        return ""
    if not rotate:
        return words("next-up", names=_listed(scene, match.next_up))
    taking = match_seats.newcomers(match, rotate, scene.outcome) if scene.outcome else {}
    swaps = words("rules-comma").join(
        words(
            "bench-swap",
            new=scene.name_of(number, new),
            old=scene.name_of(number, match.seats[number]),
        )
        for number, new in taking.items()
    )
    left = [person for person in match.next_up if person not in taking.values()]
    return lines(
        words("bench-next-deal", swaps=swaps) if swaps else "",
        words("bench", names=_listed(scene, left)) if left else "",
    )


def seats_button(scene: Scene[Any]) -> tuple[Button, ...]:
    """In a match whose host could have seats rotate. A table of computers has room already."""
    table = scene.table
    if not match_seats.may_rotate(table) or table.solo:
        return ()
    return (Button(scene.labels("button-seats"), custom_id(table.id, 0, "seats")),)


def rotation_buttons(scene: Scene[Any]) -> tuple[Button, ...]:
    def button(rotate: Rotation | None) -> Button:
        chosen, name = rotate is scene.terms.rotate, rotate or "off"
        return Button(
            scene.labels("button-rotate", rotate=name),
            custom_id(scene.table_id, 0, "rotate", name),
            Style.primary if chosen else Style.secondary,
            emoji="✅" if chosen else "",
        )

    return tuple(map(button, (None, *Rotation)))


def _listed(scene: MatchScene[Any], people: Iterable[Seat]) -> Typed:
    return Typed(", ".join(scene.name_of(0, person) for person in people))

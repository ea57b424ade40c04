"""The table's message before the first deal."""

from __future__ import annotations

from typing import Any

from discord import ButtonStyle

from cogs.panel import Button, Panel, Row
from cogs.pictures.lobby import LobbyPicture
from cogs.table import frame
from cogs.table.scene import Panels, Scene
from cogs.text import lines, paragraphs
from data.games import GAMES
from engine.table import MIN_SEATS


def lobby(scene: Scene[Any], panels: Panels[Any]) -> Panel:
    table, words = scene.table, scene.words
    room = GAMES[table.terms.game].max_seats
    heading = f"{frame.title(scene)} · {words('lobby-seats', taken=len(table.seats), seats=room)}"
    terms = [words("lobby-timer", time=frame.duration(table.terms.turn_seconds, scene.language))]
    if table.terms.deals > 1:
        terms.append(words("lobby-match", deals=table.terms.deals))
    if not table.terms.hints:
        terms.append(words("lobby-no-hints"))
    text = paragraphs(
        lines(heading, words("lobby-rematch") if table.invited else ""),
        lines(*(_seat(scene, number) for number in range(len(table.seats)))),
        lines(panels.terms(scene), " · ".join(terms)),
        lines(words("lobby-dms"), "-# " + words("lobby-closes", when=frame.deadline(scene))),
    )
    picture = LobbyPicture(
        tuple(scene.names),
        room,
        tuple(seat.level is not None for seat in table.seats),
        tuple(seat.colour for seat in table.seats if seat.colour),
        scene.avatars,
    )
    alt = scene.labels("lobby-seats", taken=len(table.seats), seats=room)
    rows = (*_buttons(scene), *panels.lobby_rows(scene))
    return Panel(text, rows, picture, f"{alt}: {', '.join(scene.names)}")


def _seat(scene: Scene[Any], number: int) -> str:
    seat, parts = scene.table.seats[number], [frame.seat_name(scene, number)]
    if seat.colour:
        parts.append(scene.words(f"colour-{seat.colour}"))
    if seat.player == scene.table.host:
        parts.append(scene.words("lobby-host"))
    return " · ".join(parts)


def _buttons(scene: Scene[Any]) -> tuple[Row, ...]:
    labels, seats = scene.labels, scene.table.seats
    too_few = len(seats) < MIN_SEATS
    # With the number of computers in its id, a double click adds only one.
    computers = sum(seat.level is not None for seat in seats)
    return (
        (
            Button(labels("button-join"), scene.custom_id("join"), ButtonStyle.success),
            Button(labels("button-leave"), scene.custom_id("leave")),
            Button(labels("button-deal"), scene.custom_id("deal"), ButtonStyle.primary, too_few),
        ),
        (
            Button(labels("button-computer"), scene.custom_id("computer", computers)),
            Button(labels("button-rules"), scene.custom_id("rules")),
        ),
    )

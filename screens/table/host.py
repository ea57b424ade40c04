"""The host's private controls for a lobby: who may sit down, and where."""

from __future__ import annotations

from typing import Any

from screens.panel import Button, Menu, Option, Panel, Row
from screens.table.lobby import seat_lines
from screens.table.scene import Scene
from screens.text import lines


def host_panel(scene: Scene[Any]) -> Panel:
    table, labels = scene.table, scene.labels
    removable = tuple(
        Option(name, f"computer:{number}" if seat.level else f"person:{seat.player}")
        for number, (name, seat) in enumerate(zip(scene.names, table.seats, strict=True))
        if seat.player != table.host
    )
    closed = table.terms.invite_only
    switch = "off" if closed else "on"
    buttons = (
        Button(labels("button-shuffle"), scene.custom_id("shuffle"), disabled=not removable),
        Button(labels(f"button-invite-only-{switch}"), scene.custom_id("invite-only", switch)),
    )
    menu = Menu(scene.custom_id("remove"), labels("host-remove"), removable)
    rows: tuple[Row, ...] = (menu, buttons) if removable else (buttons,)
    door = scene.words("host-invite-only" if closed else "host-open")
    return Panel(lines(seat_lines(scene), door, "-# " + scene.words("host-remove-is-final")), rows)

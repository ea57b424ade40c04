"""The host's private controls for a lobby: who may sit down, and where."""

from __future__ import annotations

from typing import Any

from cogs.request import Request
from cogs.table.clicks import Click
from engine import hosting, seating
from engine.table import Table
from screens.panel import Button, Menu, Option, Panel, Row
from screens.table.lobby import seat_lines
from screens.table.scene import Scene
from screens.text import lines
from service.tables import TableService

ACTIONS = ("seats", "shuffle", "invite-only", "remove")


async def clicked(request: Request, click: Click, tables: TableService) -> None:
    host = request.player_id

    def act(table: Table, now: float) -> Table:
        match click.action, *click.details, *request.values:
            case ["shuffle"]:
                return hosting.shuffle(table, host, tables.rng, now)
            case ["invite-only", switch]:
                return hosting.set_invite_only(table, host, now, on=switch == "on")
        # Even a look at the panel shows that the host is not idle.
        table = seating.as_host(table, host, now)
        match [part for value in request.values for part in value.split(":")]:
            case ["computer", number]:
                return hosting.remove_computer(table, host, int(number), now)
            case ["person", player]:
                return hosting.kick(table, host, int(player), now, moderator=False)
        return table

    table = await tables.change(click.table.id, act)
    panel = _panel(Scene.of(table, None, request.language))
    await (request.whisper if click.action == "seats" else request.update)(panel)


def _panel(scene: Scene[Any]) -> Panel:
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

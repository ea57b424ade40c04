"""A table before the first deal: its message, the call to it, and the host's controls."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from data.games import GAMES
from engine.phrase import Phrase, Typed
from engine.place import Display
from engine.seat import Consent
from engine.table import MIN_SEATS, Phase
from engine.terms import MAX_PEOPLE
from screens.blocks import block_button
from screens.panel import Button, Menu, Option, Panel, Row, Style
from screens.pictures.lobby import LobbyPicture
from screens.table import bench, frame
from screens.table.panels import Panels
from screens.table.scene import Scene
from screens.text import lines, speaking


def lobby(scene: Scene[Any], panels: Panels[Any]) -> Panel:
    table, words = scene.table, scene.words
    room = GAMES[table.terms.game].max_seats
    taken = sum(seat.consent is not Consent.INVITED for seat in table.seats)
    by_dm = table.place.public and Display.DMS in table.place.displays
    too_few = "" if _could_deal(scene) else f"{words('lobby-needs-two')} "
    text = lines(
        f"{frame.title(scene)} · {words('lobby-seats', taken=taken, seats=room)}",
        terms(scene, panels),
        _company(scene),
        bench.waiting(scene),
        *(_awaited(scene, consent) for consent in (Consent.ASKED_AGAIN, Consent.INVITED)),
        "-# " + words("lobby-dms") if by_dm else "",
        f"-# {too_few}{words('lobby-closes', when=frame.deadline(scene))}",
    )
    picture = LobbyPicture(
        tuple(scene.names),
        room,
        tuple(seat.level is not None for seat in table.seats),
        tuple(seat.colour for seat in table.seats if seat.colour),
        scene.avatars,
        tuple(n for n, seat in enumerate(table.seats) if seat.consent is not Consent.AGREED),
    )
    return Panel(text, _controls(scene, panels), picture, _alt(scene, room))


def terms(scene: Scene[Any], panels: Panels[Any]) -> str:
    """All that someone agrees to by sitting down."""
    table, words = scene.table, scene.words
    agreed, alone = table.terms, len(table.match.named) == 1 and not table.match.next_up
    timer = "lobby-timer-in-company" if alone and not agreed.solo_clock else "lobby-timer"
    parts = [words(timer, time=frame.duration(agreed.turn_seconds, scene.language))]
    if agreed.deals > 1 and not frame.is_open_ended(scene):
        parts.append(words("lobby-match", deals=agreed.deals))
    if not agreed.hints:
        parts.append(words("lobby-no-hints"))
    if any(seat.level for seat in table.seats):
        parts.append(words("lobby-level", level=Phrase(f"level-{agreed.level}")))
    return lines(
        panels.terms(agreed, scene.chip_name, words),
        " · ".join(parts),
        words("lobby-until", until=agreed.until) if agreed.until else "",
        words("lobby-rotate", rotate=agreed.rotate, people=MAX_PEOPLE) if agreed.rotate else "",
    )


def offer(scene: Scene[Any], text: str, action: str, *details: str) -> Panel:
    """Terms, with the way to take or decline them."""
    style = Style.success if action == "join" else Style.secondary
    choice = Button(scene.labels(f"button-{action}"), scene.custom_id(action, *details), style)
    return Panel(text, ((choice, Button(scene.labels("button-rules"), scene.custom_id("rules"))),))


def call(scene: Scene[Any], invited: Mapping[int, str], role: int | None, link: str) -> Panel:
    """It notifies the `role`, and each `invited` user in their language. The `link` ends it."""
    words, calls = scene.words, []
    host, game = Typed(scene.seats[0].name), Phrase(f"game-{scene.terms.game}")
    for language in dict.fromkeys(invited.values()):
        people = " ".join(f"<@{user_id}>" for user_id in invited if invited[user_id] == language)
        calls.append(speaking(language)("call-invited", people=people, host=host, game=game))
    if role:
        calls.append(words("call-role", role=f"<@&{role}>", host=host, game=game))
    return Panel(lines(*calls) + link, pings=tuple(invited), roles=(role,) if role else ())


def rematch_call(scene: Scene[Any], panels: Panels[Any]) -> Panel:
    """By DM, where people play. It shows the terms, since its Join agrees to them."""
    host = scene.name_of(0, scene.match.entry_of(scene.table.host))
    news = scene.words("call-rematch", host=host, game=Phrase(f"game-{scene.terms.game}"))
    join = Button(scene.labels("button-join"), scene.custom_id("join"), Style.success)
    link = Button(scene.labels("button-table"), scene.link, Style.link)
    return Panel(lines(news, terms(scene, panels)), ((join, link),))


def seat_lines(scene: Scene[Any]) -> str:
    return lines(*(_seat(scene, number) for number in range(len(scene.table.seats))))


def _could_deal(scene: Scene[Any]) -> bool:
    return sum(seat.consent is not Consent.INVITED for seat in scene.match.line_up) >= MIN_SEATS


def _alt(scene: Scene[Any], room: int) -> str:
    labels, sitters = scene.labels, list(zip(scene.names, scene.seats, strict=True))
    taken = [name for name, seat in sitters if seat.consent is not Consent.INVITED]
    held = [name for name, seat in sitters if seat.consent is Consent.INVITED]
    return lines(
        f"{labels('lobby-seats', taken=len(taken), seats=room)}: {', '.join(taken)}",
        labels("lobby-alt-held", names=", ".join(held)) if held else "",
    )


def _company(scene: Scene[Any]) -> str:
    """The picture shows who sits where, so under it one line names who has joined."""
    table, words = scene.table, scene.words
    closed = words("lobby-invite-only") if table.terms.invite_only else ""
    if not scene.preferences.pictures:
        return lines(seat_lines(scene), closed)
    names = {each: scene.names[table.seat_of(each)] for each in table.match.present}
    host = ""
    if table.occasion.has_host:
        name = names.pop(table.host, None) or scene.name_of(0, table.match.entry_of(table.host))
        host = words("lobby-hosted-by", name=name)
    joined = ", ".join(map(words.escape, names.values()))
    return " · ".join(filter(None, (host, joined and f"🪑 {joined}", closed)))


def _seat(scene: Scene[Any], number: int) -> str:
    seat, parts = scene.table.seats[number], [frame.seat_name(scene, number)]
    if seat.colour:
        parts.append(scene.words(f"colour-{seat.colour}"))
    if seat.player == scene.table.host and scene.table.occasion.has_host:
        parts.append(scene.words("lobby-host"))
    return " · ".join(parts) + ("" if seat.consent is Consent.AGREED else " ⏳")


def _awaited(scene: Scene[Any], consent: Consent) -> str:
    line_up = enumerate(scene.match.line_up)
    if not (names := [scene.name_of(n, seat) for n, seat in line_up if seat.consent is consent]):
        return ""
    invited = "rematch" if scene.table.lobby.follows else "invited"
    why = invited if consent is Consent.INVITED else "asked-again"
    return scene.words(f"lobby-{why}", names=Typed(", ".join(names)))


def _controls(scene: Scene[Any], panels: Panels[Any]) -> tuple[Row, ...]:
    labels, table = scene.labels, scene.table
    too_few = not _could_deal(scene)
    main = (
        Button(labels("button-join"), scene.custom_id("join"), Style.success),
        Button(labels("button-leave"), scene.custom_id("leave")),
        Button(labels("button-deal"), scene.custom_id("deal"), Style.primary, too_few),
    )
    rules = Button(labels("button-rules"), frame.lasting_id(scene, "rules"))
    if table.occasion.hides_names and table.lobby.follows:
        return main, (rules, block_button(table.lobby.follows, labels))
    if not table.occasion.has_host:
        return main, (rules,)
    # With the number of computers in its id, a double click adds only one.
    computers = sum(seat.level is not None for seat in table.seats)
    full = len(table.seats) == GAMES[table.terms.game].max_seats
    add = Button(labels("button-computer"), scene.custom_id("computer", computers), disabled=full)
    seats = Button(labels("button-seats"), scene.custom_id("seats"))
    # A full table may leave a menu with nothing to choose, which Discord would refuse.
    own = (row for row in panels.lobby_rows(scene) if not isinstance(row, Menu) or row.options)
    return main, (add, rules, seats), *own


def host_panel(scene: Scene[Any]) -> Panel:
    """Once the cards are dealt, only the bench is left to arrange."""
    table, labels = scene.table, scene.labels
    company = lines(seat_lines(scene), bench.waiting(scene))
    rotation = scene.words("host-rotate", rotate=table.terms.rotate or "off", people=MAX_PEOPLE)
    if table.phase is not Phase.LOBBY:
        return Panel(lines(company, rotation), (bench.rotation_buttons(scene),))
    removable = tuple(
        Option(
            scene.name_of(number, seat),
            f"computer:{number}" if seat.level else f"person:{seat.player}",
        )
        for number, seat in enumerate(table.match.line_up)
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
    text = lines(company, door, rotation, "-# " + scene.words("host-remove-is-final"))
    return Panel(text, (*rows, bench.rotation_buttons(scene)))

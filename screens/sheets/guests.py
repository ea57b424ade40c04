"""/score guests: the guests in one set of books, and what can be done with each."""

from __future__ import annotations

from collections.abc import Sequence

from engine.phrase import Typed
from engine.seat import Seat
from engine.sheets.guests import MAX_NAME
from screens.confirm import question
from screens.panel import (
    MAX_OPTIONS,
    Box,
    Button,
    Form,
    MemberMenu,
    Menu,
    Option,
    Panel,
    Row,
    Style,
)
from screens.scores.scene import ScoreScene, pager
from screens.text import distinct, lines
from service.guests import Guest
from service.scores import Page

GUEST = "guest"


def guest_list(scene: ScoreScene, guests: Sequence[Seat], page: int) -> Panel:
    rows = _choice(scene, guests, page, f"{GUEST}:show", f"{GUEST}:list")
    return Panel(scene.words("guests-title", count=len(guests)), rows)


def guest_panel(scene: ScoreScene, guest: Guest) -> Panel:
    def button(name: str, style: Style = Style.secondary) -> Button:
        return Button(labels(f"button-guest-{name}"), f"{GUEST}:{name}:{guest.player}", style)

    labels = scene.labels
    back = Button(labels("button-deals"), f"{GUEST}:list:0")
    members = MemberMenu(f"{GUEST}:offer:{guest.player}", labels("guest-hand-over"), ())
    buttons = (button("rename"), button("merge"), button("erase", Style.danger))
    handing = (members,) if scene.visitor.books.shared else ()
    return Panel(_record(scene, guest), (buttons, *handing, (back,)))


def rename_form(scene: ScoreScene, guest: Guest) -> Form:
    box = Box("name", scene.labels("guest-name"), MAX_NAME, text=guest.name)
    return Form(f"{GUEST}:renamed:{guest.player}", scene.labels("button-guest-rename"), (box,))


def choose_heir(scene: ScoreScene, guest: Guest, others: Sequence[Seat], page: int) -> Panel:
    targets = f"{GUEST}:into:{guest.player}", f"{GUEST}:merge:{guest.player}"
    text = scene.words("guest-merge-which", name=name_of(scene, guest.name))
    return Panel(text, _choice(scene, others, page, *targets))


def ask_to_merge(scene: ScoreScene, guest: Guest, heir: Guest) -> Panel:
    name, other = distinct([guest.name, heir.name], scene.labels("erased-name"))
    text = scene.words("guest-merge-confirm", name=name, other=other)
    target = f"{GUEST}:merged:{guest.player}:{heir.player}"
    return question(scene.labels, text, scene.labels("button-guest-merge"), target)


def ask_to_erase(scene: ScoreScene, guest: Guest) -> Panel:
    text = scene.words("guest-erase-confirm", name=name_of(scene, guest.name))
    label = scene.labels("button-guest-erase")
    return question(scene.labels, text, label, f"{GUEST}:erased:{guest.player}")


def offer(scene: ScoreScene, guest: Guest, discord_id: int) -> Panel:
    labels, about = scene.labels, f"{guest.player}:{discord_id}"
    buttons = (
        Button(
            labels("button-guest-accept"), f"{GUEST}:accept:{about}:{guest.balance}", Style.success
        ),
        Button(labels("button-guest-decline"), f"{GUEST}:decline:{about}"),
    )
    text = lines(scene.words("guest-offer", member=f"<@{discord_id}>"), _record(scene, guest))
    return Panel(text, (buttons,), ping=discord_id)


def name_of(scene: ScoreScene, name: str) -> Typed:
    return distinct([name], scene.labels("erased-name"))[0]


def _record(scene: ScoreScene, guest: Guest) -> str:
    words, owed = scene.words, scene.chips(abs(guest.balance))
    key = "guest-owed" if guest.balance > 0 else "guest-owes"
    return lines(
        words("guest-record", name=name_of(scene, guest.name), deals=guest.deals),
        words(key, chips=owed) if guest.balance else "",
    )


def _choice(
    scene: ScoreScene, guests: Sequence[Seat], number: int, chosen: str, turned: str
) -> tuple[Row, ...]:
    page = Page.nearest(number, MAX_OPTIONS, len(guests))
    shown = {guest.player or 0: guest.name for guest in guests[page.start :][: page.size]}
    names = scene.names(shown, shown)
    options = tuple(Option(scene.labels.escape(names[player]), str(player)) for player in shown)
    return Menu(chosen, scene.labels("guest-choose"), options), pager(page, turned)

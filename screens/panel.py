"""What a message shows, as plain data that can be compared with what it showed before."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeAlias

from engine.game import Json
from screens.text import fit, legible, lines, plain_suits

MAX_TEXT = 2000
MAX_ALT = 1024
MAX_ROWS = 5
MAX_BUTTONS = 5
MAX_OPTIONS = 25
MAX_PINGS = 100

# Discord's numbers for kinds of component.
_ROW, _BUTTON, _MENU, _TEXT_INPUT, _MEMBER_MENU, _LABEL = 1, 2, 3, 4, 5, 18


class Style(IntEnum):
    """A button's look, by Discord's names and numbers."""

    primary = 1
    secondary = 2
    success = 3
    danger = 4
    link = 5


class Picture(Protocol):
    def draw(self) -> bytes:
        """A PNG. It is called on the event loop, so whatever is slow to draw must be cached."""


class Download(NamedTuple):
    filename: str
    content: bytes


class Button(NamedTuple):
    """`target` is a custom id, or for the link style a URL."""

    label: str
    target: str
    style: Style = Style.secondary
    disabled: bool = False
    emoji: str = ""

    def payload(self) -> Json:
        return {
            "type": _BUTTON,
            "style": self.style.value,
            "label": fit_label(self.label, 80),
            "url" if self.style is Style.link else "custom_id": self.target,
            "disabled": self.disabled,
            **({"emoji": {"name": self.emoji}} if self.emoji else {}),
        }


class Option(NamedTuple):
    label: str
    value: str
    description: str = ""
    chosen: bool = False

    def payload(self) -> Json:
        payload: Json = {"label": fit_label(self.label, 100), "value": self.value}
        if self.description:
            payload["description"] = fit_label(self.description, 100)
        if self.chosen:
            payload["default"] = True
        return payload


class Menu(NamedTuple):
    """With `several`, any number of options may be chosen, none included."""

    custom_id: str
    placeholder: str
    options: tuple[Option, ...]
    several: bool = False

    def payload(self) -> Json:
        return {
            "type": _MENU,
            "custom_id": self.custom_id,
            "placeholder": fit_label(self.placeholder, 150),
            "options": [option.payload() for option in self.options],
            "min_values": 0 if self.several else 1,
            "max_values": len(self.options) if self.several else 1,
        }


class MemberMenu(Menu):
    """In place of options, Discord offers the people there."""

    def payload(self) -> Json:
        return {
            "type": _MEMBER_MENU,
            "custom_id": self.custom_id,
            "placeholder": fit_label(self.placeholder, 150),
            "max_values": MAX_OPTIONS if self.several else 1,
        }


Row: TypeAlias = tuple[Button, ...] | Menu


class Panel(NamedTuple):
    """The message may notify the user `ping`, the users `pings` and `roles`, and nobody else."""

    text: str
    rows: tuple[Row, ...] = ()
    picture: Picture | None = None
    alt: str = ""
    download: Download | None = None
    ping: int | None = None
    pings: tuple[int, ...] = ()
    roles: tuple[int, ...] = ()

    def has_files_of(self, other: Panel | None) -> bool:
        files = self.picture, self.alt, self.download
        return other is not None and files == (other.picture, other.alt, other.download)

    def without_picture(self) -> Panel:
        return self._replace(picture=None, alt="")

    def in_words(self) -> Panel:
        """With what its picture shows told in its text."""
        return self.without_picture()._replace(text=lines(self.text, self.alt))

    @property
    def caption(self) -> str:
        return fit(self.alt or self.text, MAX_ALT)

    def payload(self) -> Json:
        """The message as Discord takes it, but for its files."""
        return {
            "content": fit(legible(self.text), MAX_TEXT),
            "components": [_row(row) for row in self.rows if row],
            "allowed_mentions": self._mentions(),
        }

    def _mentions(self) -> Json:
        users = dict.fromkeys(str(user) for user in (self.ping, *self.pings) if user)
        roles = {"roles": [str(role) for role in self.roles]} if self.roles else {}
        return {"parse": [], "users": list(users)[:MAX_PINGS], **roles}


class Box(NamedTuple):
    """One line of a form, which must be filled in. The `hint` shows while it is empty."""

    name: str
    label: str
    longest: int
    hint: str = ""
    text: str = ""

    def payload(self) -> Json:
        box: Json = {"type": _TEXT_INPUT, "custom_id": self.name, "style": 1}
        box["max_length"] = self.longest
        if self.hint:
            box["placeholder"] = fit_label(self.hint, 100)
        if self.text:
            box["value"] = self.text
        return {"type": _LABEL, "label": fit_label(self.label, 45), "component": box}


class Form(NamedTuple):
    """Up to five boxes. Sending it in is like a click on a button with its `custom_id`."""

    custom_id: str
    title: str
    boxes: tuple[Box, ...]

    def payload(self) -> Json:
        return {
            "custom_id": self.custom_id,
            "title": fit_label(self.title, 45),
            "components": [box.payload() for box in self.boxes],
        }


def button_rows(buttons: Sequence[Button], width: int = MAX_BUTTONS) -> tuple[Row, ...]:
    return tuple(tuple(buttons[start : start + width]) for start in range(0, len(buttons), width))


@lru_cache(maxsize=4096)
def fit_label(text: str, limit: int) -> str:
    return fit(plain_suits(text), limit)


def _row(row: Row) -> Json:
    parts = [row.payload()] if isinstance(row, Menu) else [button.payload() for button in row]
    return {"type": _ROW, "components": parts}

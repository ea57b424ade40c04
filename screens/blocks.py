"""Blocking a stranger from a deal that one played with them."""

from __future__ import annotations

from collections.abc import Mapping

from data.words import Words
from engine.seat import Seat
from screens.confirm import question
from screens.panel import Button, Panel, Style, button_rows
from screens.text import distinct, labelling, speaking

BLOCK, UNBLOCK = "block", "unblock"


def block_button(table_id: int, labels: Words) -> Button:
    return Button(labels("button-block"), f"{BLOCK}:{table_id}")


def whom_to_block(table_id: int, strangers: Mapping[int, Seat], language: str) -> Panel:
    """A button names a seat, since a player's id would give an alias away."""
    words, labels = speaking(language), labelling(language)
    if not strangers:
        return Panel(words("block-nobody"))
    names = distinct([seat.name for seat in strangers.values()], labels("erased-name"))
    buttons = [
        Button(labels.escape(name), f"{BLOCK}:{table_id}:seat:{number}", Style.danger)
        for number, name in zip(strangers, names, strict=True)
    ]
    return Panel(words("block-whom"), button_rows(buttons, 2))


def whether_to_unblock(language: str) -> Panel:
    labels, text = labelling(language), speaking(language)("ask-unblock")
    return question(labels, text, labels("button-unblock-sure"), f"{UNBLOCK}:sure")

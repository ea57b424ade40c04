"""A player's own choices, each with its switch."""

from __future__ import annotations

from data.words import LANGUAGES
from engine.phrase import Typed
from screens.general.languages import AUTOMATIC, language_name
from screens.panel import Button, Menu, Option, Panel, Style, button_rows
from screens.reader import Reader
from screens.text import lines

PREFIX = "prefer"
SWITCHES = ("pictures", "four_colour", "by_suit", "auto_pass", "dms")


def preferences_panel(reader: Reader) -> Panel:
    chosen = reader.preferences
    told, buttons = [], []
    for name in SWITCHES:
        on, key = getattr(chosen, name), name.replace("_", "-")
        mark, label = "✅" if on else "⬜", reader.labels(f"prefer-{key}")
        told.append(f"{mark} **{label}** · {reader.words(f'command-preferences-{key}')}")
        style = Style.primary if on else Style.secondary
        buttons.append(Button(label, f"{PREFIX}:{name}:{'off' if on else 'on'}", style, emoji=mark))
    if chosen.alias:
        told.append(reader.words("preferences-alias", name=Typed(chosen.alias)))
        buttons.append(Button(reader.labels("button-find-unalias"), f"{PREFIX}:alias"))
    elif chosen.made_up:
        told.append(reader.words("preferences-made-up", name=Typed(chosen.made_up)))
    else:
        told.append(reader.words("preferences-no-alias"))
    options = tuple(
        Option(
            language_name(code, reader.labels), code or AUTOMATIC, chosen=code == chosen.language
        )
        for code in ("", *LANGUAGES)
    )
    menu = Menu(f"{PREFIX}:language", reader.labels("command-preferences-language"), options)
    return Panel(lines(reader.words("preferences"), *told), (*button_rows(buttons, 2), menu))

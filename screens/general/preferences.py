"""A player's own choices, each with its switch."""

from __future__ import annotations

from data.times.zones import name_zone
from engine.phrase import Typed
from screens.general.languages import language_menu
from screens.panel import Button, Panel, Style, button_rows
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
    buttons.append(Button(reader.labels("button-settings-zone"), f"{PREFIX}:zone"))
    if chosen.time_zone:
        told.append(reader.words("preferences-zone", zone=Typed(name_zone(chosen.time_zone))))
        buttons.append(Button(reader.labels("button-follow-server"), f"{PREFIX}:time_zone"))
    else:
        told.append(reader.words("preferences-no-zone"))
    if chosen.alias:
        told.append(reader.words("preferences-alias", name=Typed(chosen.alias)))
        buttons.append(Button(reader.labels("button-find-unalias"), f"{PREFIX}:alias"))
    elif chosen.made_up:
        told.append(reader.words("preferences-made-up", name=Typed(chosen.made_up)))
    else:
        told.append(reader.words("preferences-no-alias"))
    menu = language_menu(f"{PREFIX}:language", chosen.language, reader.labels)
    return Panel(lines(reader.words("preferences"), *told), (*button_rows(buttons, 2), menu))

"""What /help shows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from data.settings import Settings
from engine.phrase import Phrase
from screens.panel import Button, Panel, Style, button_rows
from screens.reader import Reader
from screens.table.panels import Panels
from screens.table.scene import Scene
from screens.text import lines, paragraphs

PREFIX = "help"


def help_panel(
    reader: Reader, games: Mapping[str, Panels[Any]], settings: Settings, here: Scene[Any] | None
) -> Panel:
    """It tells the terms of the table `here`, if there is one."""
    words, labels, notes = reader.words, reader.labels, []
    if here:
        game = here.terms.game
        terms = games[game].terms(here.terms, here.chip_name, words)
        notes.append(words("help-this-table", game=Phrase(f"game-{game}"), terms=terms))
    # The operator's own words, so a link or an address in them may stay one.
    if contact := settings.operator_contact:
        notes.append(words("help-contact", contact=contact))
    tasters = [panels.taster(labels) for panels in games.values()]
    buttons = [button for taster in tasters for button in taster.buttons]
    for game in games:
        label = labels("button-rules-of", game=Phrase(f"game-{game}"))
        buttons.append(Button(label, f"{PREFIX}:{game}"))
    if settings.privacy_url:
        buttons.append(Button(labels("button-privacy"), settings.privacy_url, Style.link))
    text = paragraphs(words("help"), lines(*notes))
    return Panel(text, button_rows(buttons), tasters[0].picture, tasters[0].alt)

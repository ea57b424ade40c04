"""The languages to choose from, each under its own name."""

from __future__ import annotations

from data.words import LANGUAGES, Words
from screens.panel import Menu, Option

AUTOMATIC = "auto"


def language_name(language: str, words: Words) -> str:
    """No language means that Discord's setting is followed."""
    return Words(language)("language-name") if language else words("language-automatic")


def language_menu(custom_id: str, chosen: str, labels: Words) -> Menu:
    """Each option says what it sets, since a menu shows only the one that is chosen."""
    options = tuple(
        Option(
            labels("choose-language", language=language_name(code, labels)),
            code or AUTOMATIC,
            chosen=code == chosen,
        )
        for code in ("", *LANGUAGES)
    )
    return Menu(custom_id, options[0].label, options)

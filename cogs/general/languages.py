"""The choices of a `language` option."""

from __future__ import annotations

from discord.app_commands import Choice

from data.words import LANGUAGES, Words
from screens.general.languages import AUTOMATIC, language_name


def stored(choice: str) -> str:
    return choice if choice in LANGUAGES else ""


CHOICES = [Choice(name=AUTOMATIC, value=AUTOMATIC)] + [
    Choice(name=language_name(language, Words()), value=language) for language in LANGUAGES
]

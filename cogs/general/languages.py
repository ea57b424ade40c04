"""The languages to choose from, each under its own name."""

from __future__ import annotations

from discord.app_commands import Choice

from data.words import LANGUAGES, Words

AUTOMATIC = "auto"


def language_name(language: str, words: Words) -> str:
    """No language means that Discord's setting is followed."""
    return Words(language)("language-name") if language else words("language-automatic")


def stored(choice: str) -> str:
    return choice if choice in LANGUAGES else ""


CHOICES = [Choice(name=AUTOMATIC, value=AUTOMATIC)] + [
    Choice(name=language_name(language, Words()), value=language) for language in LANGUAGES
]

"""The languages to choose from, each under its own name."""

from __future__ import annotations

from data.words import Words

AUTOMATIC = "auto"


def language_name(language: str, words: Words) -> str:
    """No language means that Discord's setting is followed."""
    return Words(language)("language-name") if language else words("language-automatic")

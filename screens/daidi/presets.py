"""The rules that a server or a group chat has saved, as /presets tells them."""

from __future__ import annotations

from data.saved_rules import MAX_SAVED
from data.words import Words
from engine.game import Json
from engine.phrase import Phrase, Typed
from screens.daidi.wording import choices_label, house_rules, listed_summary
from screens.panel import MAX_TEXT
from screens.text import fit, lines


def tell_saved(name: str, rules: Json, words: Words) -> str:
    return lines(
        words("presets-saved", name=Typed(name)), listed_summary(house_rules(rules), words)
    )


def tell_who_saved(who: Typed, name: str, rules: Json, words: Words) -> str:
    news = words("presets-saved-by", who=who, name=Typed(name))
    return lines(news, listed_summary(house_rules(rules), words))


def list_saved(saved: dict[str, Json], words: Words) -> str:
    if not saved:
        return words("presets-none")
    title = words("presets-list", count=len(saved), limit=MAX_SAVED)
    # Each gets an equal share of the message, so that no name is left out.
    share = (MAX_TEXT - len(title)) // len(saved) - 1
    entries = (
        words(
            "presets-entry",
            name=Typed(name),
            rules=choices_label(rules, words) or Phrase("preset-classic"),
        )
        for name, rules in saved.items()
    )
    return lines(title, *(fit(entry, share) for entry in entries))

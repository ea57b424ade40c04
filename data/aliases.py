"""The rules for aliases, with the computers' names in every language."""

from __future__ import annotations

from functools import cache

from data.computer_names import computer_names
from data.look_alikes import look_of
from data.words import LANGUAGES, Words
from engine.aliases import Aliases


@cache
def aliases() -> Aliases:
    names = (
        name
        for words in map(Words, LANGUAGES)
        for name in (
            *computer_names(words.language),
            words("computer-name", number=1),
            words("ledger-computer"),
        )
    )
    return Aliases(names, look_of)

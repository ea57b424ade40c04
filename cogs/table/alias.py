"""The name that strangers know a person by."""

from __future__ import annotations

from typing import TypeAlias

from discord import app_commands

from data.aliases import aliases
from engine.phrase import Refusal
from screens.text import printable

LONGEST_ALIAS = 20

Alias: TypeAlias = app_commands.Range[str, 1, LONGEST_ALIAS]


def read_alias(typed: str) -> str:
    if len(typed) > LONGEST_ALIAS or not (alias := printable(typed)):
        raise Refusal("alias", limit=LONGEST_ALIAS)
    if refusal := aliases().why_not(alias):
        raise refusal
    return alias

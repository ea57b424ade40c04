"""Slash commands typed out in full, which Discord runs and simcord would post as chat."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from engine.game import Json

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class NotUnderstood(ValueError):
    """The message says why."""


def read_command(line: str, commands: Sequence[Json], people: Mapping[str, int]) -> Json | None:
    """The command picker's request for `/daidi start computers:3`, or None if the line is chat.

    `commands` is simcord's catalogue, and `people` gives the id for each lower-case name.
    """
    line = unicodedata.normalize("NFKC", line).strip()
    if not line.startswith("/"):
        return None
    words = line[1:].split()
    for command in commands:
        path = command["path"]
        if [word.lower() for word in words[: len(path)]] == path:
            options = {option["name"]: option for option in command["options"]}
            given = _split(" ".join(words[len(path) :]), list(options))
            return {
                "kind": "run_command",
                "command_id": command["commandId"],
                "path": path,
                "schema_fingerprint": command["schemaFingerprint"],
                "options": {name: _value(options[name], given[name], people) for name in given},
            }
    raise NotUnderstood("There is no such command. Type `/` to see them all.")


def _split(text: str, names: Sequence[str]) -> dict[str, str]:
    """Each option's text. Whatever comes before any name is for the first option."""
    bare, *named = re.split(r"(?:^| )([A-Za-z_]{2,32}(?:(?<=_)\d)?) ?:", text)
    given = {
        name.lower(): value.strip() for name, value in zip(named[::2], named[1::2], strict=True)
    }
    if bare and not names:
        raise NotUnderstood("That command takes no options.")
    if unknown := [name for name in given if name not in names]:
        known = ", ".join(f"`{name}`" for name in names) or "none"
        raise NotUnderstood(f"That command has no option `{unknown[0]}`. It has {known}.")
    return {names[0]: bare, **given} if bare else given


def _value(option: Json, text: str, people: Mapping[str, int]) -> Any:
    for choice in option["choices"]:
        if text.lower() in (choice["name"].lower(), str(choice["value"]).lower()):
            return str(choice["value"])
    if option["type"] == "boolean":
        return _TRUTH.get(text.lower(), text)
    if option["type"] == "user":
        return str(people.get(text.lower().removeprefix("@"), text))
    return text

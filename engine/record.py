"""Reading the JSON of a game record, whichever the game."""

from __future__ import annotations

import json
import re
from typing import Any, TypeVar

from engine.game import RECORD_FORMAT, BadRecord, Json

T = TypeVar("T")

MAX_RECORD_CHARS = 100_000
MAX_NESTING = 20

_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
# The closing quote is optional so that an unclosed string cannot make the search quadratic.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*"?|[\[\]{}]', re.DOTALL)


def parse(text: str, first_line: int = 1) -> Json:
    """One JSON object, within the limits on size and nesting. It is at `first_line` of its file."""
    if len(text) > MAX_RECORD_CHARS:
        raise BadRecord(f"a record is at most {MAX_RECORD_CHARS:,} characters long")
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > MAX_NESTING:
            raise BadRecord(f"a record is nested at most {MAX_NESTING} levels deep")
    try:
        record = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {first_line + error.lineno - 1} column {error.colno}"
        raise BadRecord(f"not JSON: {error.msg}: {place}") from None
    except ValueError as error:
        raise BadRecord(f"not JSON: {error}") from None
    if not isinstance(record, dict):
        raise BadRecord("a record is a JSON object")
    if (version := field(record, "format", int, RECORD_FORMAT)) != RECORD_FORMAT:
        raise BadRecord(f"format {shown(version)} is unknown; this version reads {RECORD_FORMAT}")
    return record


def split(text: str) -> list[str]:
    """The records in a file, which holds one in any layout, or one on each line."""
    return list(by_line(text).values())


def by_line(text: str) -> dict[int, str]:
    """What `split` gives, each under the number of the line where it begins."""
    lines = {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip()}
    one_a_line = len(lines) > 1 and (
        all(line.startswith("{") for line in lines.values())
        or any('"game"' in line and _is_json(line) for line in lines.values())
    )
    return lines if one_a_line and not _is_json(text) else {1: text}


def _is_json(text: str) -> bool:
    try:
        parse(text)
    except BadRecord:
        return False
    return True


def field(record: Json, key: str, kind: type[T], default: T | None = None) -> T:
    """The value of `key`, which must be there unless it has a default. Null counts as absent."""
    value: Any = record.get(key)
    if value is None:
        if default is None:
            raise BadRecord(f'"{key}" is missing')
        return default
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not kind:
        raise BadRecord(f'"{key}" must be {_KINDS[kind]}, not {shown(value)}')
    return value


def texts(record: Json, key: str, default: list[str] | None = None) -> list[str]:
    """The value of `key`, as a list of strings."""
    values = field(record, key, list, default)
    for value in values:
        if not isinstance(value, str):
            raise BadRecord(f'each of "{key}" must be text, not {shown(value)}')
    return values


def shown(value: object) -> str:
    """A value from a record, made short and printable for an error message."""
    text = json.dumps(value)
    return text if len(text) <= 40 else text[:39] + "…"

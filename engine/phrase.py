"""What the engine has to say, in no language yet."""

from __future__ import annotations

from typing import TypeAlias

Detail: TypeAlias = "str | int | Phrase | Typed"


class Typed(str):
    """Text that a user wrote, which must never be read as markup."""

    __slots__ = ()


class Phrase:
    """A catalogue key and the details that fill it in."""

    __slots__ = ("details", "key")

    def __init__(self, key: str, /, **details: Detail) -> None:
        self.key = key
        self.details = details

    def __repr__(self) -> str:
        return f"Phrase({self.key!r}, {self.details!r})"


class Refusal(Exception):
    """Something that may not be done. The catalogue words it as `refused-<reason>`."""

    def __init__(self, reason: str, /, **details: Detail) -> None:
        # The details may name hidden cards, so tracebacks get the reason alone.
        super().__init__(reason)
        self.reason = reason
        self.phrase = Phrase(f"refused-{reason}", **details)

"""Why a file of scores cannot be read, and where."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from engine.phrase import Refusal


class BadLine(Refusal):
    """A refusal that names its `line`, counting from 1. A workbook's lines are its rows."""

    def __init__(self, line: int, cause: Refusal) -> None:
        super().__init__("file-line", line=str(line), cause=cause.phrase)
        self.line = line
        self.cause = cause


@contextmanager
def on_line(line: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BadLine(line, refusal) from None

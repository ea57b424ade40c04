"""Telling which deals of a file have been imported before.

A deal's mark does not depend on the file's format, the order of its columns or the rules.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Container, Iterable, Sequence
from datetime import date
from hashlib import blake2b
from typing import NamedTuple

from engine.sheets.entries import Entry


class Mark(NamedTuple):
    text: str
    dated: bool


def marks_of(
    game: str, deals: Iterable[tuple[date | None, Iterable[tuple[str, Entry]]]]
) -> list[Mark]:
    """From each deal's day, and its entries by their players' keys.

    A dated deal is the nth such row of its day. An undated one is known only by those before it.
    """
    marks, chain = [], ""
    times: Counter[str] = Counter()
    for day, entries in deals:
        row = "\n".join([game, str(day), *sorted(f"{who}\t{entry}" for who, entry in entries)])
        if day:
            times[row] += 1
            marks.append(Mark(_hash(f"{times[row]}\n{row}"), True))
        else:
            marks.append(Mark(chain := _hash(f"{chain}\n{row}"), False))
    return marks


def end_of(marks: Sequence[Mark]) -> str:
    """The mark of a file's last undated deal, if it has one."""
    return next((mark.text for mark in reversed(marks) if not mark.dated), "")


def unseen(marks: Sequence[Mark], known: Container[str], ends: Collection[str]) -> list[int]:
    """The places of the new deals. `ends` are those of the files that were imported before.

    Two undated files may begin alike by chance. They are one book only if one holds all the other.
    """
    whole = {*ends, end_of(marks)}
    shared = [at for at, mark in enumerate(marks) if mark.text in whole and mark.text in known]
    last = max(shared, default=-1)
    return [
        at
        for at, mark in enumerate(marks)
        if mark.text not in known or not (mark.dated or at <= last)
    ]


def _hash(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()

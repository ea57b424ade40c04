"""One deal as it is written down, and what a game must supply to score it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from engine.game import Outcome
from engine.phrase import Phrase, Refusal
from engine.sheets.entries import Entry, quoted, read_entry, split_line


class Loss(Protocol):
    """`cards` × `stake` × `multiplier`, doubled `doublings` times, is `chips`."""

    @property
    def cards(self) -> int: ...

    @property
    def stake(self) -> int: ...

    @property
    def multiplier(self) -> int: ...

    @property
    def doublings(self) -> int: ...

    @property
    def chips(self) -> int: ...


@dataclass(frozen=True, slots=True)
class Row:
    """Everything goes by seat. There are no `losses` where the entries are the scores."""

    entries: tuple[Entry, ...]
    outcome: Outcome
    losses: tuple[Loss, ...] = ()

    def __str__(self) -> str:
        """The line that `read_line` reads as this row."""
        return " ".join(map(str, self.entries))


class Scoring(Protocol):
    """A game's arithmetic, under one set of rules and one stake."""

    def __hash__(self) -> int: ...

    @property
    def seats(self) -> range:
        """How many can play a deal."""

    @property
    def description(self) -> Phrase: ...

    def score(self, entries: tuple[Entry, ...]) -> Row:
        """Raises Refusal."""

    def in_scorer_file(self, doubles_at: int) -> Scoring:
        """The scoring that a scorer's text file brings, under its line `F=doubles_at`."""


def read_row(scoring: Scoring, texts: Sequence[str]) -> Row:
    """One text for each who played. Raises Refusal."""
    entries = tuple(entry for text in texts if (entry := read_entry(text)) is not None)
    if len(entries) < len(texts):
        raise Refusal("row-blank")
    if len(entries) not in (seats := scoring.seats):
        raise Refusal("row-seats", count=len(entries), least=seats[0], most=seats[-1])
    return scoring.score(entries)


def read_line(scoring: Scoring, line: str, players: int) -> Row:
    """All the entries in one text, such as `0 3 7 11`. Raises Refusal."""
    texts = split_line(line)
    if len(texts) != players:
        raise Refusal("row-count", count=len(texts), players=players)
    return read_row(scoring, texts)


def as_written(entries: tuple[Entry, ...]) -> Outcome:
    """Entries that are scores already. Those who are equal at the top share the win."""
    if marked := [entry for entry in entries if entry.is_marked]:
        raise Refusal("row-marked-score", text=quoted(str(marked[0])))
    scores = tuple(entry.number for entry in entries)
    return Outcome(tuple(seat for seat, score in enumerate(scores) if score == max(scores)), scores)

"""A grid of scores: a header that names the players, then a deal in each row."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import chain, islice
from typing import NamedTuple

from data.sheets.contents import FileDeal, People, ScoreFile, name_key
from data.sheets.dates import DateOrder, DateQuestion, read_column, readings
from data.sheets.errors import BadLine, on_line
from data.sheets.headings import Heading, heading, mentions_total
from engine.phrase import Refusal
from engine.sheets.entries import is_number, quoted, read_entry
from engine.sheets.rows import Scoring, read_row

MAX_TITLES = 100
MAX_COLUMNS = 1024


class Line(NamedTuple):
    """`cells` go by column, and leave out the empty ones."""

    number: int
    cells: dict[int, str]


def read_grid(
    rows: Iterable[tuple[int, list[str]]], scoring: Scoring, order: DateOrder | None
) -> ScoreFile:
    """`rows` come with their line numbers. Raises BadLine."""
    lines = _filled(rows)
    top = list(islice(lines, MAX_TITLES + 2))
    if not top:
        return ScoreFile([])
    at = _find_header(top)
    with on_line(top[at].number):
        grid = _Grid(top[at].cells, scoring)
    passed_over = [title.number for title in top[:at]]
    for line in chain(top[at + 1 :], lines):
        with on_line(line.number):
            if not grid.add(line):
                passed_over.append(line.number)

    days = read_column(grid.dates, [order] if order else grid.date_orders)
    if isinstance(days, DateQuestion):
        return ScoreFile(grid.deals, tuple(passed_over), days)
    deals = [
        deal._replace(day=days.get(line))
        for deal, line in zip(grid.deals, grid.dated_on, strict=True)
    ]
    return ScoreFile(deals, tuple(passed_over))


def _filled(rows: Iterable[tuple[int, list[str]]]) -> Iterator[Line]:
    for number, row in rows:
        if cells := {at: text for at, cell in enumerate(row) if cell and (text := cell.strip())}:
            if max(cells) >= MAX_COLUMNS:
                raise BadLine(number, Refusal("file-too-many-columns", limit=MAX_COLUMNS))
            yield Line(number, cells)


def _find_header(top: list[Line]) -> int:
    """The last row of names above the first row of numbers."""
    found = None
    for at, line in enumerate(top):
        numbers = sum(map(is_number, line.cells.values()))
        words = [text for text in line.cells.values() if _is_word(text)]
        if numbers > max(1, len(words)):
            break
        names = [word for word in words if not heading(word)]
        if numbers or len(names) < 2:
            continue
        if found is None or len(names) < len(words) or not _is_beneath(line, top[found]):
            found = at
    if found is None:
        raise BadLine(line.number, Refusal("file-no-header"))
    return found


def _is_word(text: str) -> bool:
    return not is_number(text) and not readings(text) and text != "-"


def _is_beneath(line: Line, header: Line) -> bool:
    """Such a row of words is a deal gone wrong, and must not pass for the header."""
    return line.number == header.number + 1 and line.cells.keys() <= header.cells.keys()


class _Grid:
    def __init__(self, header: dict[int, str], scoring: Scoring) -> None:
        self._header = header
        self._scoring = scoring
        self._kinds = {at: kind for at, text in header.items() if (kind := heading(text))}
        columns = [at for at in header if at not in self._kinds]
        names = People().named(header[at] for at in columns)
        self._players = dict(zip(columns, names, strict=True))
        self._first_player = columns[0]
        dated = [at for at, kind in self._kinds.items() if kind is Heading.DATE]
        self._date_column = dated[0] if dated else None
        # Only Chinese and Japanese put a year of two digits first.
        eastern = bool(dated) and not header[dated[0]].isascii()
        self.date_orders = [each for each in DateOrder if eastern or each != DateOrder.YEAR_FIRST]
        self._counts: dict[int, int] = {}
        # The same rows and cells come up again and again.
        self._read_row = cache(partial(read_row, scoring))
        self._is_total = cache(_is_total)
        self._latest_date = 0

        self.deals: list[FileDeal] = []
        self.dates: dict[int, str] = {}
        # For each deal, the line that has its date.
        self.dated_on: list[int] = []

    def add(self, line: Line) -> bool:
        """Whether the line is a deal. Raises Refusal if it is nothing that we know."""
        cells = line.cells
        if self._repeats_header(cells) or any(
            self._is_total(text, self._kinds.get(at) is Heading.NOTES) for at, text in cells.items()
        ):
            return False
        for at, text in cells.items():
            if at not in self._header:
                self._check_unheaded(at, text)
            if at == self._date_column and text.strip("-"):
                self.dates[line.number], self._latest_date = text, line.number
        played = {
            self._players[at]: text
            for at, text in cells.items()
            if at in self._players and self._has_played(at, text)
        }
        if not played:
            return False
        row = self._read_row(tuple(played.values()))
        self._check_totals(cells, sum(entry.number for entry in row.entries))
        self.deals.append(FileDeal(line.number, None, tuple(played), row, self._scoring))
        self.dated_on.append(self._latest_date)
        return True

    def _repeats_header(self, cells: dict[int, str]) -> bool:
        return self._first_player in cells and all(
            name_key(cells.get(at, "")) == name_key(name) for at, name in self._players.items()
        )

    def _has_played(self, at: int, text: str) -> bool:
        try:
            return read_entry(text) is not None
        except Refusal as refusal:
            name = quoted(self._header[at])
            raise Refusal("file-column", name=name, cause=refusal.phrase) from None

    def _check_unheaded(self, at: int, text: str) -> None:
        """Dates, deal numbers and notes need no heading. Other numbers may be a player's."""
        before_players = at < self._first_player
        if not is_number(text):
            if self._date_column is None and before_players and readings(text):
                self._date_column = at
            return
        number = entry.number if (entry := read_entry(text)) else 0
        if not before_players or number not in (1, self._counts.get(at, -1) + 1):
            raise Refusal("file-no-name", column=str(at + 1), text=quoted(text))
        self._counts[at] = number

    def _check_totals(self, cells: dict[int, str], total: int) -> None:
        """Sum is a name too, and that player must not be passed over."""
        for at, text in cells.items():
            if self._kinds.get(at) is Heading.TOTAL and is_number(text):
                entry = read_entry(text)
                if entry and entry.number != total:
                    raise Refusal("file-not-the-sum", name=quoted(self._header[at]), total=total)


def _is_total(text: str, in_notes: bool) -> bool:
    """A note such as "total disaster" is no label."""
    return heading(text) is Heading.TOTAL if in_notes else mentions_total(text)

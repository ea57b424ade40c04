"""A scorer's text file, the format of github.com/yawnoc/big-two-scorer."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import date
from functools import cache

from data.sheets.contents import FileDeal, People, ScoreFile
from data.sheets.dates import DateOrder, readings
from data.sheets.errors import on_line
from engine.keyboard import tidy
from engine.phrase import Refusal
from engine.sheets.entries import is_number, quoted
from engine.sheets.rows import Scoring, read_line

_DOUBLES_AT = 10
_THRESHOLD = re.compile(r"f ?= ?(.*)")
_DATE = re.compile(r"\d{4}[-/.年]\S*")


def sets_threshold(line: str) -> bool:
    return bool(re.fullmatch(r"f ?= ?\d+", tidy(line)))


def read_scorer(lines: Iterable[str], scoring: Scoring) -> ScoreFile:
    """Raises BadLine."""
    people, deals = People(), []
    # The same lines come up again and again.
    read, tidied, named = cache(read_line), cache(tidy), cache(people.named)
    scoring = scoring.in_scorer_file(_DOUBLES_AT)
    day: date | None = None
    players: tuple[str, ...] = ()
    for number, line in enumerate(lines, 1):
        text = line.replace("＃", "#").partition("#")[0].strip()
        if not text or not (typed := tidied(text) or text.strip("\u200b")):
            continue
        with on_line(number):
            if threshold := _THRESHOLD.fullmatch(typed):
                if not re.fullmatch(r"\d{1,9}", threshold[1]):
                    raise Refusal("row-not-a-number", text=quoted(threshold[1]))
                scoring = scoring.in_scorer_file(int(threshold[1]))
            elif _DATE.fullmatch(typed):
                if not (day := readings(text).get(DateOrder.YEAR_FIRST)):
                    raise Refusal("file-bad-date", text=quoted(text))
            elif not any(word[0].isdigit() or is_number(word) for word in typed.split()):
                players = named(tuple(text.split()))
                if len(players) not in (seats := scoring.seats):
                    raise Refusal("row-seats", count=len(players), least=seats[0], most=seats[-1])
            elif not players:
                raise Refusal("file-no-header")
            else:
                row = read(scoring, text, len(players))
                deals.append(FileDeal(number, day, players, row, scoring))
    return ScoreFile(deals)

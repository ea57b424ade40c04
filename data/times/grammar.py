"""What typed words say about a time, before any calendar is looked at.

The patterns are written in the meanings that the catalogues give to words. Each takes its words
out of the sentence, and a sentence with a word left over is not understood.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import timedelta
from itertools import product
from math import prod

from data.times.vocabulary import MONTHS, WEEKDAYS, Word, split
from engine.phrase import Refusal, Typed

_MOST_SENTENCES = 256

_WEEKDAY = f"(?P<weekday>{'|'.join(WEEKDAYS)})"
_MONTH_NAME = f"(?P<name>{'|'.join(MONTHS)})"
_DAY, _MONTH, _HOUR = r"(?P<day>\d\d?)", r"(?P<month>\d\d?)", r"(?P<hour>\d\d?)"
_DATES = (
    rf"(?P<year>\d{{4}})[-/.]{_MONTH}[-/.]{_DAY}",
    rf"(?:(?P<year>\d{{4}}) year )?{_MONTH} month {_DAY}(?: th)?",
    rf"(?:date )?{_DAY}(?P<either>[-/]|\.(?=\d+\.)){_MONTH}(?:[-/.](?P<year>\d{{4}}))?(?: th)?",
    rf"(?<!at )(?:date )?{_DAY}(?: th)? {_MONTH_NAME}",
    rf"{_MONTH_NAME} {_DAY}(?: th)?",
    rf"{_DAY} th",
    rf"date {_DAY}",
)
_CLOCKS = (
    rf"(?P<minute>\d\d?)(?: minute)? past {_HOUR}(?: oclock)?",
    rf"(?P<before>\d\d?) minute to {_HOUR}(?: oclock)?",
    rf"{_HOUR}(?: oclock)? (?:plus (?P<minute>\d\d?)|minus (?P<before>\d\d?))(?: minute)?",
    r"(?P<hour>\d\d)[:.]?(?P<minute>[0-5][05]) hour",
    rf"{_HOUR}[:.](?P<minute>\d\d)(?::00)?(?: oclock| minute)?",
    rf"{_HOUR}(?: oclock)? (?P<half>half)",
    rf"{_HOUR} oclock(?: (?P<minute>\d\d?)(?: minute)?)?",
    r"(?P<hour>1[3-9]|2[0-3]) hour(?: (?P<minute>\d\d))?",
    rf"{_HOUR} (?P<minute>00|15|30|45|[0-5]\d(?= [ap]m))",
    _HOUR,
    rf"{_HOUR}(?P<minute>\d[05])",  # 2030 is a time, and 2027 a year.
)
_COUNT = r"\d{1,5}(?:\.\d+)?"
_WAIT = re.compile(
    rf"(?:in )?(?:(?P<weeks>{_COUNT}) week )?(?:(?P<days>{_COUNT}) day )?"
    rf"(?:(?P<hours>{_COUNT}) hour )?(?:(?P<minutes>{_COUNT}) minute )?(?:later )?"
)


@dataclass(frozen=True, slots=True)
class Clock:
    """`hours` are those that it can mean, and pass 23 after midnight. `minutes` may be negative.

    A `bare` hour, as in `8:30`, has nothing to say which half of the day it is in.
    """

    hours: tuple[int, ...]
    minutes: int
    bare: bool


@dataclass(frozen=True, slots=True)
class Date:
    """With `either_way`, as in `1/2`, the day and the month may be the other way round."""

    year: int | None
    month: int | None
    day: int
    either_way: bool


@dataclass(frozen=True, slots=True)
class When:
    """`which` is this, next, this-week, next-week or week-after, and goes with the weekdays."""

    clock: Clock
    date: Date | None
    days_ahead: int | None
    weekdays: frozenset[int]
    which: str
    weekly: bool


@dataclass(frozen=True, slots=True)
class Wait:
    """`days` keep the time on the clock when summer time begins or ends, and `hours` do not."""

    days: timedelta
    hours: timedelta


def understand(text: str) -> list[When | Wait]:
    """Every time or wait that accounts for all the words of tidy text. Raises Refusal."""
    words = split(text)
    if prod(len(word.meanings) for word in words) > _MOST_SENTENCES:
        raise Refusal("start-impossible")
    said: list[When | Wait] = []
    failures: list[tuple[int, Refusal]] = []
    for meanings in product(*(word.meanings for word in words)):
        sentence = _Sentence(" ".join(meanings), words)
        said += _waits(sentence.rest)
        try:
            said.append(_when(sentence))
        except Refusal as refusal:
            failures.append((len(sentence.unread), refusal))
    if not said:
        raise min(failures, key=lambda failure: failure[0])[1]
    return said


class _Sentence:
    def __init__(self, meanings: str, words: list[Word]) -> None:
        self.rest, self._words = meanings, words

    def take(self, *patterns: str) -> dict[str, str]:
        """The groups of the first pattern that fits, and `all` that it took. Empty if none does."""
        for pattern in patterns:
            if found := re.search(rf"(?<!\S)(?P<all>{pattern})(?!\S)", self.rest):
                # The bar keeps the words on either side from being read as neighbours.
                self.rest = f"{self.rest[: found.start()]}|{self.rest[found.end() :]}"
                return {name: text for name, text in found.groupdict().items() if text}
        return {}

    @property
    def unread(self) -> list[str]:
        return re.sub(r"\b(?:at|on) |\|", "", self.rest).split()

    def refuse(self, meaning: str) -> Refusal:
        """Names the last word that can have this meaning, as it was typed."""
        words = [word for word in self._words if meaning in " ".join(word.meanings).split()]
        return Refusal("start-word", word=Typed(words[-1].typed))


def _waits(sentence: str) -> list[Wait]:
    if count := re.fullmatch(r"in (\d\d?)", sentence):
        return [*_waits(f"{count[1]} minute"), *_waits(f"{count[1]} hour")]
    sentence = re.sub(r"(\d+) (hour|day) half", r"\1.5 \2", sentence)
    sentence = re.sub(r"(?:(\d+) )?half (?=hour|day)", r"0\1.5 ", sentence)
    wait = _WAIT.fullmatch(re.sub(r"(?<=hour )(\d\d)(?= later|$)", r"\1 minute", sentence) + " ")
    if not wait or not wait.lastgroup:
        return []
    weeks, days, hours, minutes = map(float, wait.groups("0"))
    return [Wait(timedelta(weeks=weeks, days=days), timedelta(hours=hours, minutes=minutes))]


def _when(sentence: _Sentence) -> When:
    every = sentence.take("every week", "every").get("all")
    date = sentence.take(*_DATES)
    days_ahead = _days_ahead(sentence)
    which = sentence.take("(?P<which>this-week|next-week|week-after)(?: week)?", "this|next")
    weekdays, eve = _weekdays(sentence)
    digits = sentence.take(*_CLOCKS)
    if date and "year" not in date:
        date |= sentence.take(r"(?P<year>20\d\d)")
    parts = {"night"} if eve else set()
    while part := sentence.take("am|pm|morning|midday|night|noon|midnight"):
        parts.add(part["all"])
    if sentence.unread:
        raise sentence.refuse(sentence.unread[0])
    if every == "every" and not weekdays:
        raise sentence.refuse("every")
    week = which.get("which") or which.get("all", "")
    if week == "this" and not weekdays:  # `this evening`
        week, days_ahead = "", days_ahead if date else days_ahead or 0
    if week and not weekdays and (week == "next" or date or days_ahead is not None):
        raise sentence.refuse(week)
    return When(
        _clock(digits, parts),
        _date(date) if date else None,
        days_ahead,
        weekdays,
        week,
        bool(every),
    )


def _date(found: dict[str, str]) -> Date:
    numbers = {name: int(text) for name, text in found.items() if text.isdigit()}
    month = MONTHS.index(found["name"]) + 1 if "name" in found else numbers.get("month")
    return Date(numbers.get("year"), month, numbers["day"], "either" in found)


def _days_ahead(sentence: _Sentence) -> int | None:
    if wait := sentence.take(r"(?<!at )(?:in )?(?P<count>\d{1,3}) (?P<unit>day|week)(?: later)?"):
        return int(wait["count"]) * (7 if wait["unit"] == "week" else 1)
    day = sentence.take("today|tomorrow")
    return ("today", "tomorrow").index(day["all"]) if day else None


def _weekdays(sentence: _Sentence) -> tuple[frozenset[int], bool]:
    """The weekdays that can be meant, and whether they were named as the eve of another."""
    days: set[int] = set()
    after_clock = re.search(r"\d eve", sentence.rest)
    if eve := sentence.take(f"eve {_WEEKDAY}"):
        # `malam Jumat` is Thursday night, but `jam 8 malam Jumat` may be 8 pm on Friday.
        named = WEEKDAYS.index(eve["weekday"])
        days = {(named - 1) % 7, named} if after_clock else {(named - 1) % 7}
    if plain := sentence.take("|".join(WEEKDAYS[day] for day in days or range(7))):
        days = {WEEKDAYS.index(plain["all"])}
    return frozenset(days), bool(eve)


def _clock(digits: dict[str, str], parts: set[str]) -> Clock:
    if not digits and not parts & {"noon", "midnight"}:
        raise Refusal("start-clock")
    written = digits.get("hour", "12")
    hour = int(written)
    minutes = (
        30 if "half" in digits else int(digits.get("minute", 0)) - int(digits.get("before", 0))
    )
    bare = not parts and 0 < hour < 12 and not written.startswith("0")
    hours = {hour, hour + 12} if bare else {hour}
    if parts:
        hours = set.intersection(*(_hours_in(part, hour, parts) for part in parts))
    # Japanese listings run on past midnight: 25時 is one in the morning.
    latest = 29 if "oclock" in digits.get("all", "") else 24
    if not hours or hour > latest or abs(minutes) > 59:
        raise Refusal("start-impossible")
    return Clock(tuple(sorted(hours)), minutes, bare)


def _hours_in(part: str, hour: int, parts: set[str]) -> set[int]:
    """The hours of this part of the day at which a clock shows `hour`."""
    at_night = bool(parts & {"night", "midnight"})
    span = {
        "am": range(24, 30) if at_night else range(12),
        # 上午12點 is noon to some, and midnight to others.
        "morning": range(24, 30) if at_night else range(13 if hour == 12 else 12),
        "pm": range(12, 25) if at_night else range(12, 24),
        "midday": range(10, 20),
        "noon": range(11, 15),
        "night": range(16, 30 if parts & {"am", "morning"} else 29),
        "midnight": range(23, 29),
    }[part]
    dial = 12 if hour <= 12 else 24
    return {each for each in span if each % dial == hour % dial}

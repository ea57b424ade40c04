"""A column of dates, as people and spreadsheets write them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from babel import Locale

from data.sheets.errors import BadLine
from data.words import LANGUAGES
from engine.keyboard import tidy
from engine.phrase import Refusal
from engine.sheets.entries import quoted

_YEARS = range(1900, 2100)
_LONGEST = 60
_TIME = re.compile(r"(?:t|[上下]午|午[前後])? ?(?<!\d)\d\d?:\d\d.*| \d\d?\.\d\d(?:\.\d\d)?$")
_PARTS = re.compile(r"\d+|[a-z]+")
_FILLERS = {"st", "nd", "rd", "th", "of"}
_REIWA, _HEISEI, _TAIWAN = 2018, 1988, 1911
_ERAS = {"令和": _REIWA, "r": _REIWA, "平成": _HEISEI, "h": _HEISEI, "民國": _TAIWAN}
_ERA_YEAR = re.compile(rf"^({'|'.join(_ERAS)}) ?(\d+)")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


class DateOrder(StrEnum):
    DAY_FIRST = "dmy"
    MONTH_FIRST = "mdy"
    YEAR_FIRST = "ymd"


class DateQuestion(NamedTuple):
    """The first date that can be read in several ways, and what each order makes of it."""

    line: int
    text: str
    readings: dict[DateOrder, date]


def read_column(
    cells: Mapping[int, str], orders: list[DateOrder]
) -> dict[int, date] | DateQuestion:
    """The day on each line, in whichever of the `orders` fits them all. Raises BadLine."""
    read = cache(readings)
    for line, text in cells.items():
        if not (orders := [order for order in orders if order in read(text)]):
            reason = "file-date-order" if read(text) else "file-bad-date"
            raise BadLine(line, Refusal(reason, text=quoted(text)))
    for line, text in cells.items():
        days = {order: read(text)[order] for order in orders}
        if len(set(days.values())) > 1:
            return DateQuestion(line, quoted(text), days)
    return {line: read(text)[orders[0]] for line, text in cells.items()}


def readings(text: str) -> dict[DateOrder, date]:
    """The day that the text names in each order. 2024-03-14 is the same day in all."""
    if len(text) > _LONGEST:
        return {}
    typed = _ERA_YEAR.sub(lambda era: str(_ERAS[era[1]] + int(era[2])), tidy(text))
    if serial := re.fullmatch(r"([2-6]\d{4})([.,]\d+)?", typed):
        return dict.fromkeys(DateOrder, _SPREADSHEET_EPOCH + timedelta(int(serial[1])))
    typed = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", typed)
    parts = [part for part in _PARTS.findall(_TIME.sub("", typed)) if part not in _passed_over()]
    if len(parts) != 3:
        return {}
    if (order := _plain_order(parts, typed)) is not None:
        day = _day(parts, order)
        return dict.fromkeys(DateOrder, day) if day else {}
    return {order: day for order in DateOrder if (day := _day(parts, order))}


def _plain_order(parts: list[str], typed: str) -> DateOrder | None:
    if parts[0] in _months():
        return DateOrder.MONTH_FIRST
    if len(parts[0]) > 2 or "年" in typed:
        return DateOrder.YEAR_FIRST
    return DateOrder.DAY_FIRST if parts[1] in _months() else None


def _day(parts: list[str], order: DateOrder) -> date | None:
    year, month, day = (parts[order.index(letter)] for letter in "ymd")
    with suppress(ValueError, OverflowError):
        number = int(year)
        if len(year) == 2:
            number += 2000 if number < 70 else 1900
        elif len(year) == 3 and order is DateOrder.YEAR_FIRST:
            number += _TAIWAN
        if number in _YEARS:
            return date(number, _months().get(month) or int(month), int(day))
    return None


@cache
def _months() -> dict[str, int]:
    return {"sept": 9} | _names("months")


@cache
def _passed_over() -> set[str]:
    return _FILLERS | _names("days").keys() - _months().keys()


def _names(kind: str) -> dict[str, int]:
    return {
        tidy(name): number
        for language in LANGUAGES
        for width in ("wide", "abbreviated")
        for number, name in getattr(Locale.parse(language, "-"), kind)["format"][width].items()
    }

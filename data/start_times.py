"""A later time as people type it: `20:30`, `friday 8pm`, `in 45 minutes` or `明天晚上8點半`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache
from itertools import product
from zoneinfo import ZoneInfo

from babel import Locale

from data.words import LANGUAGES
from engine.game import MAX_TYPED
from engine.phrase import Refusal

MAX_DAYS = 60

_STAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>")
_WAIT = re.compile(
    r"(?:in|dalam|\+)? ?"
    r"(?:(?P<days>\d+) ?(?:d|days?|hari|天|日(?=[後后])))? ?"
    r"(?:(?P<hours>\d+(?:\.\d+)?) ?(?:h|hrs?|hours?|jam|[個个]?小[時时]|時間))? ?(?:and )?"
    r"(?:(?P<minutes>\d+) ?(?:m|mins?|minutes?|menit|分[鐘钟]?|(?<=h\d\d)))? ?"
    r"(?:later|from now|lagi|[以之]?[後后])?"
)
_YEAR = r"(?:(?:[-/]|,? )(?P<year>20\d\d)(?=,? .*\d))?"
_DATE = re.compile(rf"(?:(\d{{4}})[-/年])?(?P<month>\d\d?)[-/月](?P<day>\d\d?)[日號号]?{_YEAR}")
_CLOCK = re.compile(r"(?P<hour>\d\d?)(?:[:.時时點点]? ?(?P<minute>\d\d|半)分?(?::00)?|[時时點点])?")
_DAY_OF_MONTH = r"(?<![\d:.])(?P<day>\d\d?)(?:st|nd|rd|th)?(?![\d:.])"
_DAYS_AHEAD = {
    "lusa|[後后]天|明後日": 2,
    "tomorrow|besok|明天|明日|明(?=[晚晩早])": 1,
    "today|to(?=night)|(?:hari|(?<=malam)) ini|nanti|this(?= evening)": 0,
    "今天|今日|今(?=[晚晩夜早])": 0,
}
_NIGHT, _AFTERNOON = "night|malam|晚上|[晚晩夜]", r"p\.?m\b\.?|evening|afternoon|sore|下午|午後"
_MORNING = r"(?<![a-z])a\.?m\b\.?|morning|pagi|早上?|上午|午前|朝"
_FILLER = r"\b(?:at|on|in|the|of|this|next|jam|pukul|hari|o'?clock)\b|[,の、]|\bt(?=\d)"


def read_start(typed: str, now: float, zone: str) -> float:
    """The first moment after `now` that this can mean on the zone's clocks. Raises Refusal."""
    if len(typed) > MAX_TYPED:
        raise Refusal("night-time")
    text = " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
    try:
        meant = _moments(text, datetime.fromtimestamp(now, ZoneInfo(zone)))
    except (ValueError, OverflowError):
        raise Refusal("night-time") from None
    moment = min((each for each in meant if each > now), default=None)
    if moment is None or moment > now + timedelta(MAX_DAYS).total_seconds():
        raise Refusal("night-time-range", days=MAX_DAYS)
    return moment


def _moments(text: str, now: datetime) -> list[float]:
    if stamp := _STAMP.fullmatch(text):
        return [float(stamp[1])]
    if (wait := _WAIT.fullmatch(re.sub(r"\ban? (?=hour|day)", "1 ", text))) and wait.lastgroup:
        span = timedelta(**{unit: float(count) for unit, count in wait.groupdict("0").items()})
        return [now.timestamp() + span.total_seconds()]
    days, text = _days(text, now.date())
    after_midnight = _time_of_day(text)
    return [
        (datetime.combine(day, time(), now.tzinfo) + after_midnight).timestamp() for day in days
    ]


def _days(text: str, today: date) -> tuple[list[date], str]:
    """The days that the text can mean, and the rest of it."""
    if found := _DATE.search(text):
        one, other, year = int(found["month"]), int(found["day"]), found[1] or found["year"]
        # Day and month come in either order, and the sooner reading is taken.
        orders = [(one, other)] if found[1] or "月" in text else [(one, other), (other, one)]
        return _dates(today, year, orders), _without(text, found)
    for name, month in _names("months").items():
        for form in (f"{name} {_DAY_OF_MONTH}(?! ?[ap]m)", f"{_DAY_OF_MONTH} (?:of )?{name}"):
            if found := re.search(form + _YEAR, text):
                days = _dates(today, found["year"], [(month, int(found["day"]))])
                return days, _without(text, found)
    for name, weekday in _names("days").items():
        if found := re.search(name, text):
            first = today + timedelta((weekday - today.weekday()) % 7)
            return [first, first + timedelta(7)], _without(text, found)
    for name, ahead in _DAYS_AHEAD.items():
        if found := re.search(name, text):
            return [today + timedelta(ahead)], _without(text, found)
    return [today, today + timedelta(1)], text


def _time_of_day(text: str) -> timedelta:
    """`8:30` is in the evening, as card nights are, unless it is written `08:30` or `8:30am`."""
    text = text.replace("midnight", "12 night").replace("afternoon", "pm").replace("noon", "12pm")
    text, night = re.subn(_NIGHT, " ", text)
    text, afternoon = re.subn(_AFTERNOON, " ", text)
    text, morning = re.subn(_MORNING, " ", text)
    clock = _CLOCK.fullmatch(re.sub(_FILLER, " ", text).strip())
    if clock is None:
        raise ValueError("no time of day")
    given = time(int(clock["hour"]), 30 if clock["minute"] == "半" else int(clock["minute"] or 0))
    hour = given.hour
    if morning:
        hour %= 12
    elif night and not afternoon and hour in (0, 1, 2, 3, 12):
        hour = 24 + hour % 12
    elif hour < 12 and (night or afternoon or not clock["hour"].startswith("0")):
        hour += 12
    return timedelta(hours=hour, minutes=given.minute)


def _dates(today: date, year: str | None, months_and_days: Iterable[tuple[int, int]]) -> list[date]:
    years, dates = [int(year)] if year else [today.year, today.year + 1], []
    for each, (month, day) in product(years, months_and_days):
        with suppress(ValueError):
            dates.append(date(each, month, day))
    if not dates:
        raise ValueError("no such date")
    return dates


def _without(text: str, found: re.Match[str]) -> str:
    return f"{text[: found.start()]} {text[found.end() :]}"


@cache
def _names(kind: str) -> dict[str, int]:
    """Patterns for the `months` or the `days` of the week in our languages, the longest first."""
    names = {
        name.casefold(): number
        for language in LANGUAGES
        for width in ("wide", "abbreviated")
        for number, name in getattr(Locale.parse(language, sep="-"), kind)["format"][width].items()
        if len(name) > 1
    }
    longest = sorted(names, key=len, reverse=True)
    return {rf"(?<![a-z]){re.escape(name)}(?![a-z])": names[name] for name in longest}

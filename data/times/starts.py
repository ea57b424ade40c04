"""When a night is to start: `friday 8pm`, `in half an hour`, `每週四八點` or `besok jam 8`."""

from __future__ import annotations

import re
from calendar import MONDAY, SUNDAY
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import permutations
from zoneinfo import ZoneInfo

from babel.dates import format_skeleton

from data.times.grammar import Date, Wait, When, understand
from data.times.vocabulary import locale_of, tidy
from data.times.zones import LABEL_MARK, clocks_named, name_zone, offer
from data.words import Words
from engine.game import MAX_TYPED
from engine.phrase import Refusal

MAX_DAYS = 60

_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)
_DAWN = 5
_WEEKS_AHEAD = {"this-week": 0, "next-week": 1, "week-after": 2}
_STAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>")


@dataclass(frozen=True, slots=True, order=True)
class Start:
    """`zone` is the one whose clocks were meant: the server's, unless another was typed."""

    at: float
    zone: str
    weekly: bool = False


def read_start(typed: str, language: str, zone: str, now: float) -> Start:
    """The one start that this means. Raises Refusal, which lists the readings if it has several."""
    first, *others = starts = read_starts(typed, zone, now)
    if others:
        raise Refusal("start-unsure", readings=offer(label_start(s, language) for s in starts))
    return first


def read_starts(typed: str, zone: str, now: float) -> list[Start]:
    """Each start to come that this can mean, the soonest first. Raises Refusal if there is none."""
    if len(typed := tidy(typed)) > MAX_TYPED:
        raise Refusal("too-long", limit=MAX_TYPED)
    text, is_label, clocks = (part.strip() for part in typed.partition(LABEL_MARK))
    if stamp := _STAMP.fullmatch(text):
        starts = [Start(float(stamp[1]), zone)]
    elif is_label:
        starts = _from_label(text, clocks, zone, now)
    else:
        text, zones = _without_zone(text, zone, now)
        starts = _starts(map(_by_custom, understand(text)), zones, now)
    # Two zones that agree on the moment are one reading, unless they could part in a later week.
    distinct = {(start.at, start.weekly and start.zone): start for start in reversed(starts)}
    latest = now + (MAX_DAYS * _DAY).total_seconds()
    if coming := sorted(start for start in distinct.values() if now < start.at <= latest):
        return coming
    raise Refusal("start-range", days=MAX_DAYS)


def suggest_starts(typed: str, language: str, zone: str, now: float) -> list[str]:
    """Labels for autocomplete. Each reads back as its own start, so it is its own value."""
    try:
        return [label_start(start, language) for start in read_starts(typed, zone, now)]
    except Refusal:
        return []


def label_start(start: Start, language: str) -> str:
    """Such as `Fri, Jan 1 20:00 · Asia/Taipei`."""
    local = datetime.fromtimestamp(start.at, ZoneInfo(start.zone))
    when = f"{format_skeleton('MMMEd', local.date(), locale=locale_of(language))} {local:%H:%M}"
    if start.weekly:
        when = Words(language)("start-weekly", when=when)
    return f"{when} {LABEL_MARK} {_label_clocks(start)}"


def _label_clocks(start: Start) -> str:
    """The zone, and its offset too in an hour that comes twice."""
    local = datetime.fromtimestamp(start.at, ZoneInfo(start.zone))
    twice = len(_moments(local)) > 1
    return name_zone(start.zone) + (f" (UTC{local:%z})" if twice else "")


def _from_label(text: str, clocks: str, zone: str, now: float) -> list[Start]:
    name = clocks.partition(" (")[0]
    zones = [zone] if name == tidy(name_zone(zone)) else clocks_named(name, now)
    if not zones:
        raise Refusal("zone-unknown")
    starts = _starts(map(_on_24_hours, understand(text)), zones, now)
    return [start for start in starts if tidy(_label_clocks(start)) == clocks] or starts


def _without_zone(text: str, zone: str, now: float) -> tuple[str, list[str]]:
    """Takes a zone off either end, as in `8pm EST` and `台灣時間晚上8點`."""
    cuts = [piece.end() for piece in re.finditer(r"[a-z]+|[-+]?\d[\d:.]*|.", text)]
    ends = [pair for cut in cuts for pair in permutations((text[:cut], text[cut:]))]
    for name, rest in sorted(ends, key=lambda end: len(end[1])):
        if zones := clocks_named(name, now):
            return rest, [zone] if zone in zones else zones
    return text, [zone]


def _by_custom(said: When | Wait) -> When | Wait:
    """`8:30` is in the evening, as card nights are, since the morning is written `08:30`.

    `10:00` has no such second spelling, and stays open. After `2027-01-03` it is in the morning.
    """
    if isinstance(said, Wait) or not said.clock.bare:
        return said
    morning, evening = said.clock.hours
    if said.date and said.date.year and not said.date.either_way:
        return _on_24_hours(said) if morning >= 10 else said
    return said if morning >= 10 else replace(said, clock=replace(said.clock, hours=(evening,)))


def _on_24_hours(said: When | Wait) -> When | Wait:
    if isinstance(said, Wait):
        return said
    return replace(said, clock=replace(said.clock, hours=said.clock.hours[:1]))


def _starts(said: Iterable[When | Wait], zones: list[str], now: float) -> list[Start]:
    """The starts of every reading that has any. Raises the first Refusal if none has."""
    starts: list[Start] = []
    refusals: list[Refusal] = []
    for each in said:
        for zone in zones:
            local = datetime.fromtimestamp(now, ZoneInfo(zone))
            if isinstance(each, Wait):
                day = local + each.days if each.days else local  # Adding would forget the fold.
                starts.append(Start(day.timestamp() + each.hours.total_seconds(), zone))
                continue
            try:
                starts += (Start(at, zone, each.weekly) for at in _next(each, local))
            except Refusal as refusal:
                refusals.append(refusal)
    if refusals and not starts:
        raise refusals[0]
    return starts


def _next(when: When, now: datetime) -> Iterator[float]:
    """For each hour and each run of days that can be meant, the first moment still to come."""
    for days in _runs_of_days(when, now):
        for hour in when.clock.hours:
            since_midnight = timedelta(hours=hour, minutes=when.clock.minutes)
            for day in days:
                local = datetime.combine(day, time(), now.tzinfo) + since_midnight
                if max(local.timestamp(), local.replace(fold=1).timestamp()) > now.timestamp():
                    if not (moments := _moments(local)):
                        raise Refusal("start-skipped", time=f"{local:%H:%M}")
                    yield from moments
                    break


def _moments(local: datetime) -> list[float]:
    """When the clocks show this: never if they jump over it, and twice if they go back."""
    first, second = (local.replace(fold=fold).timestamp() for fold in (0, 1))
    return sorted({first, second}) if first <= second else []


def _runs_of_days(when: When, now: datetime) -> list[list[date]]:
    """A run for each way to take the words. Yesterday is in some, as its night may not be over."""
    today = now.date()
    if when.date:
        runs = _dates(when.date, today)
    elif when.days_ahead == 0 and now.hour < _DAWN:
        runs = [[today - _DAY, today]]
    elif when.days_ahead is not None:
        runs = [[today + when.days_ahead * _DAY]]
    elif when.weekdays or when.which:
        weekdays = when.weekdays or {today.weekday()}
        return [run for day in weekdays for run in _weekdays(day, when.which, today)]
    else:
        return [[today - _DAY, today, today + _DAY]]
    if when.date and when.days_ahead is not None:
        runs = [[day for day in run if (day - today).days == when.days_ahead] for run in runs]
    if when.weekdays:
        runs = [[day for day in run if day.weekday() in when.weekdays] for run in runs]
    if not any(runs):
        raise Refusal("start-days")
    return runs


def _weekdays(weekday: int, which: str, today: date) -> list[list[date]]:
    def in_week(ahead: int, begins_on: int) -> date:
        began = today - (today.weekday() - begins_on) % 7 * _DAY
        return began + ahead * _WEEK + (weekday - begins_on) % 7 * _DAY

    def in_either_week(ahead: int) -> list[list[date]]:
        return [[in_week(ahead, begins_on)] for begins_on in (MONDAY, SUNDAY)]

    if which in _WEEKS_AHEAD:
        return in_either_week(_WEEKS_AHEAD[which])
    coming = in_week(0, today.weekday())
    if which == "next":
        # To some it is the first one after today, and to others the one in next week.
        return [[coming if coming > today else coming + _WEEK], *in_either_week(1)]
    return [[coming] if which == "this" else [coming - _WEEK, coming, coming + _WEEK]]


def _dates(said: Date, today: date) -> list[list[date]]:
    years = range(today.year - 1, today.year + 2) if said.year is None else [said.year]
    orders = [(said.month, said.day)]
    if said.either_way and said.month:
        orders.append((said.day, said.month))
    runs: list[list[date]] = []
    for month, day in orders:
        runs.append(run := [])
        for year in years:
            for each in range(1, 13) if month is None else [month]:
                with suppress(ValueError):
                    run.append(date(year, each, day))
    if not any(runs):
        raise Refusal("start-impossible")
    near = [[day for day in run if -_DAY <= day - today <= MAX_DAYS * _DAY] for run in runs]
    if not any(near):
        raise Refusal("start-range", days=MAX_DAYS)
    return near

"""The daily deal's calendar. A date has one deal, which each person gets by their own clocks."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
# Someone who sits down just before midnight has this long after it to finish.
GRACE_SECONDS = 30 * 60
MORNING, EVENING = time(9), time(18)
MOST_REMINDERS = 3
# UTC-12, where each date ends last.
LAST_ZONE = "Etc/GMT+12"


def day_at(moment: float, zone: str) -> date:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).date()


def day_for(moment: float, zone: str, last_tried: date | None) -> date:
    """A person's day never goes back, so a move west does not reopen a date that they missed."""
    return max(day_at(moment, zone), last_tried or date.min)


def ends_at(day: date, zone: str) -> float:
    return _at(day + DAY, time(), zone)


def closes_at(day: date, zone: str) -> float:
    """A try that is finished from then on counts for neither the board nor a streak."""
    return ends_at(day, zone) + GRACE_SECONDS


def streak(zones: Mapping[date, str], last: date) -> int:
    """How many of these days, each played in its zone, run on up to the `last`."""
    if last not in zones:
        return 0
    days = sorted((day for day in zones if day <= last), reverse=True)
    for length, (later, earlier) in enumerate(pairwise(days), 1):
        # A move east, made while the next day was still to be played, can skip its date.
        if later > max(earlier + DAY, _latest(earlier + DAY, zones[earlier], zones[later])):
            return length
    return len(days)


def posted_at(day: date, zone: str) -> float:
    """When a server in this zone has the day's board posted."""
    return _at(day + DAY, MORNING, zone)


def last_posted(now: float, zone: str) -> date:
    """The latest day whose morning has come in this zone."""
    yesterday = day_at(now, zone) - DAY
    return yesterday if posted_at(yesterday, zone) <= now else yesterday - DAY


def reminded_at(day: date, zone: str) -> float:
    return _at(day, EVENING, zone)


def _latest(day: date, zone: str, elsewhere: str) -> date:
    """The date `elsewhere` in the last second of this day."""
    return day_at(ends_at(day, zone) - 1, elsewhere)


def _at(day: date, clock: time, zone: str) -> float:
    return datetime.combine(day, clock, ZoneInfo(zone)).timestamp()

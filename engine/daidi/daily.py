"""The daily deal's calendar: when a day ends, what counts for it, and when its board is posted."""

from __future__ import annotations

from collections.abc import Collection
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import count

DAY = timedelta(days=1)
# Someone who sits down just before midnight has this long after it to finish.
GRACE_SECONDS = 30 * 60
MORNING = time(9)


def day_at(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()


def ends_at(day: date) -> float:
    return datetime.combine(day + DAY, time(), UTC).timestamp()


def closes_at(day: date) -> float:
    """A try that is finished from then on counts for neither the board nor a streak."""
    return ends_at(day) + GRACE_SECONDS


def streak(days: Collection[date], last: date) -> int:
    """How many of these days run without a gap up to the `last`."""
    return next(length for length in count() if last - length * DAY not in days)


def posted_at(day: date, zone: tzinfo) -> float:
    """The first morning in this zone after the day has ended, and never before it closes."""
    end = ends_at(day)
    local = datetime.fromtimestamp(end, zone).date()
    mornings = (datetime.combine(each, MORNING, zone).timestamp() for each in (local, local + DAY))
    return max(closes_at(day), next(morning for morning in mornings if morning >= end))


def last_posted(now: float, zone: tzinfo) -> date:
    """The latest day whose morning has come in this zone."""
    days = (day_at(now) - back * DAY for back in count(1))
    return next(day for day in days if posted_at(day, zone) <= now)

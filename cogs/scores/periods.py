"""The `period` option of /leaderboard: what may be typed, and what it means today."""

from __future__ import annotations

import re
import unicodedata

from cogs import clock
from cogs.panel import MAX_OPTIONS
from cogs.text import labelling
from data.words import LANGUAGES, Words
from engine.phrase import Phrase, Refusal
from engine.scores import periods

WEEK, MONTH, SEASON, ALL = NAMED = ("week", "month", "season", "all")


def _plain(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def read_period(typed: str, season: int) -> str:
    """One of NAMED, or a season's number. `season` is the current one."""
    if not (text := _plain(typed)):
        return SEASON if season > 1 else ALL
    for name in NAMED:
        spoken = (_plain(labelling(language)(f"period-{name}")) for language in LANGUAGES)
        if text == name or text in spoken:
            return name
    if not (numbers := re.findall(r"\d{1,6}", text)):
        raise Refusal("period")
    number = int(numbers[0])
    spoken = (labelling(language)("period-numbered", number=number) for language in LANGUAGES)
    if text not in (str(number), f"s{number}", *map(_plain, spoken)):
        raise Refusal("period")
    if not 1 <= number <= season:
        raise Refusal("no-such-season", season=season)
    return str(number)


def period_key(period: str, season: int) -> str:
    """The totals that hold this period now."""
    if period in (WEEK, MONTH):
        return (periods.week_of if period == WEEK else periods.month_of)(clock.now())
    if period == ALL:
        return periods.ALL_TIME
    return periods.season(season if period == SEASON else int(period))


def name_period(period: str, season: int) -> Phrase:
    if period in (WEEK, MONTH, ALL):
        return Phrase(f"period-{period}")
    return Phrase("period-numbered", number=season if period == SEASON else int(period))


def offer_periods(typed: str, season: int, labels: Words) -> list[tuple[str, str]]:
    """Labels and values for autocomplete."""
    text = _plain(typed)
    offers = [(labels(f"period-{name}"), name) for name in NAMED]
    offers += [
        (labels("period-numbered", number=number), str(number))
        for number in range(season - 1, 0, -1)
    ]
    return [offer for offer in offers if any(text in _plain(part) for part in offer)][:MAX_OPTIONS]

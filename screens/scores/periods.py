"""The `period` option of /leaderboard and /settle: what may be typed, and how it is named."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

from babel.dates import format_date

from data.times.zones import name_zone
from data.words import LANGUAGES, Words
from engine.phrase import Phrase, Refusal, Typed
from engine.scores import periods
from engine.scores.periods import ALL_TIME, LEAGUE, MONTH, NIGHT, SEASON, TODAY, WEEK, YESTERDAY
from screens.panel import MAX_OPTIONS
from screens.scores.scene import ScoreScene
from screens.text import labelling

NAMED = (TODAY, YESTERDAY, NIGHT, LEAGUE, WEEK, MONTH, SEASON, ALL_TIME)
OF_DEBTS = (TODAY, YESTERDAY, NIGHT, ALL_TIME)


def _plain(text: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def read_period(typed: str, season: int) -> str:
    """One of NAMED, or a season's number. `season` is the current one."""
    if not (text := _plain(typed)):
        return SEASON if season > 1 else ALL_TIME
    if text == "tonight":
        return TODAY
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


def read_debts_period(typed: str) -> str:
    with suppress(Refusal):
        if (period := read_period(typed, season=1)) in OF_DEBTS:
            return period
    raise Refusal("debts-period")


def period_before(period: str, season: int) -> str | None:
    """Where an empty board points."""
    if period == TODAY:
        return YESTERDAY
    number = season if period == SEASON else int(period) if period.isdigit() else 1
    return str(number - 1) if number > 1 else None


def name_period(period: str, season: int) -> Phrase:
    if period == SEASON or period.isdigit():
        return Phrase("period-numbered", number=season if period == SEASON else int(period))
    return Phrase(f"period-{period}")


def name_evening(scene: ScoreScene, key: str) -> str:
    """A day by its date, which stays true on a message that is read tomorrow, or a card night."""
    if (start := periods.start_of_day(key)) is None:
        return scene.words("period-night")
    return format_date(start, "medium", scene.language.replace("-", "_"))


def when_days_turn(scene: ScoreScene, key: str) -> str:
    """A footnote, if this period is a day."""
    if periods.start_of_day(key) is None:
        return ""
    time, zone = f"{periods.DAY_TURNS_AT:%H:%M}", Typed(name_zone(scene.server.time_zone))
    return "-# " + scene.words("day-turns", time=time, zone=zone)


def offer_periods(
    typed: str, season: int, labels: Words, named: Sequence[str] = NAMED
) -> list[tuple[str, str]]:
    """Labels and values for autocomplete: those `named`, and the seasons before this one."""
    text = _plain(typed)
    offers = [(labels(f"period-{name}"), name) for name in named]
    offers += [
        (labels("period-numbered", number=number), str(number))
        for number in range(season - 1, 0, -1)
    ]
    return [offer for offer in offers if any(text in _plain(part) for part in offer)][:MAX_OPTIONS]

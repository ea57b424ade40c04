"""Time zones as people know them: `Taipei`, `北京`, `India`, `EST`, `UTC+8`, or the time now."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel.core import get_global

from data.times.grammar import Clock, When, understand
from data.times.vocabulary import listed, locale_of, tidy
from data.words import ENGLISH, LANGUAGES
from engine.game import MAX_TYPED
from engine.phrase import Refusal

UTC = "UTC"
LABEL_MARK = "·"

_MOST_OFFERED = 12
_MINUTES_OUT = 7
_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+]) ?(\d\d?)(?:[:.]?([0-5]\d))?")
_FIXED = re.compile(r"Etc/GMT([-+]\d+)")


def read_zone(typed: str, language: str, now: float) -> str:
    """The IANA name of a zone. Raises Refusal, which lists the zones if it could be several."""
    zones = read_zones(typed, language, now)
    if not zones:
        raise Refusal("zone-unknown")
    if len(zones) > 1:
        raise Refusal("zone-unsure", readings=offer(label_zone(zone, now) for zone in zones))
    return zones[0]


def read_zones(typed: str, language: str, now: float) -> list[str]:
    """Each zone that this can mean, the best known first."""
    text = tidy(typed).partition(LABEL_MARK)[0]
    if len(text) > MAX_TYPED:
        return []
    name = _plain(text)
    if zones := clocks_named(text, now) or _at_offset(text, now):
        return zones
    if name in _places():
        return _one_for_each_clock(_places()[name], now)
    return _showing(text, language, now)


def suggest_zones(typed: str, language: str, now: float) -> list[str]:
    """What this means, and then the zones with it in one of their names, the closest first."""
    text, known = _plain(typed), _best_known(language)
    close = sorted(
        (not name.startswith(text), known.index(zone), zone)
        for name, zones in (_places() | _abbreviations()).items()
        if text in name
        for zone in zones
        if zone in known
    )
    return list(dict.fromkeys([*read_zones(typed, language, now), *(zone for *_, zone in close)]))


def clocks_named(text: str, now: float) -> list[str]:
    """The zones for text that can only be a zone: `JST`, `UTC+9`, `Asia/Tokyo` or `Tokyo time`."""
    name = _plain(text)
    if name.startswith(("utc", "gmt")) and (zones := _at_offset(text, now)):
        return zones
    if name in _abbreviations():
        return _abbreviations()[name]
    if "/" in text and name in _ids():
        return _ids()[name]
    place, worded = _zone_words().subn("", name)
    if not worded:
        return []
    return _abbreviations().get(place) or _one_for_each_clock(_places().get(place, ()), now)


def name_zone(zone: str) -> str:
    fixed = _FIXED.fullmatch(zone)
    return f"{UTC}{-int(fixed[1]):+}" if fixed else zone


def label_zone(zone: str, now: float) -> str:
    """Such as `Asia/Taipei · 14:32`."""
    return f"{name_zone(zone)} {LABEL_MARK} {time_in(zone, now)}"


def time_in(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"


def offer(labels: Iterable[str]) -> str:
    """Labels for a refusal to list, each ready to be copied."""
    return "\n".join(f"- `{label}`" for label in list(labels)[:_MOST_OFFERED])


def _plain(text: str) -> str:
    """Without spaces, accents or punctuation, but for what an offset needs."""
    letters = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", tidy(text)))
    return re.sub(r"[-:.](?!\d)|[^\w:.+\u3099\u309a-]|_", "", letters)


def _minutes_ahead(zone: str, moment: float) -> int:
    offset = datetime.fromtimestamp(moment, ZoneInfo(zone)).utcoffset() or timedelta()
    return offset // timedelta(minutes=1)


def _at_offset(text: str, now: float) -> list[str]:
    offset = _OFFSET.fullmatch(text.strip(" (),.!"))
    if not offset:
        return []
    minutes = int(f"{offset[1]}1") * (60 * int(offset[2]) + int(offset[3] or 0))
    if minutes % 60:
        return _one_for_each_clock(
            (z for z in _countries() if _minutes_ahead(z, now) == minutes), now
        )
    # IANA's fixed zones have their signs the other way round.
    return _ids().get(_plain(f"Etc/GMT{-minutes // 60:+}"), []) if minutes else [UTC]


def _showing(text: str, language: str, now: float) -> list[str]:
    """The zones whose clocks show this time now, give or take a little. `2pm` lasts an hour."""
    try:
        clocks = [said.clock for said in understand(text) if isinstance(said, When)]
    except Refusal:
        return []

    def shows(zone: str, clock: Clock) -> bool:
        minute = int(now // 60) + _minutes_ahead(zone, now)
        late = [(minute - 60 * hour - clock.minutes + 720) % 1440 - 720 for hour in clock.hours]
        return any(-_MINUTES_OUT <= by <= (_MINUTES_OUT if clock.minutes else 59) for by in late)

    zones = [zone for zone in _best_known(language) if any(shows(zone, each) for each in clocks)]
    large = [zone for zone in zones if zone in _large(language)]
    return list(dict.fromkeys([*large, *_one_for_each_clock(zones, now)]))


def _one_for_each_clock(zones: Iterable[str], now: float) -> list[str]:
    """Of zones whose clocks agree through the coming year, the best known stands for them all."""
    known = _best_known(ENGLISH)
    weeks = [now + timedelta(weeks=week).total_seconds() for week in range(53)]
    chosen: dict[tuple[int, ...], str] = {}
    for zone in sorted(zones, key=lambda zone: known.index(zone) if zone in known else len(known)):
        chosen.setdefault(tuple(_minutes_ahead(zone, week) for week in weeks), zone)
    return list(chosen.values())


@cache
def _large(language: str) -> list[str]:
    """The zones that the catalogues have places in, with this language's first."""
    return [*{zone: 0 for each in (language, ENGLISH) for zone, _ in listed("zone-places", each)}]


@cache
def _best_known(language: str) -> list[str]:
    return list(dict.fromkeys([*_large(language), UTC, *_countries()]))


@cache
def _countries() -> dict[str, str]:
    """The country of each zone. Not from the system's files, which differ between machines."""
    lines = (files("tzdata.zoneinfo") / "zone.tab").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {row[2]: row[0] for row in rows}


@cache
def _ids() -> dict[str, list[str]]:
    """IANA's names. An old one, such as Asia/Calcutta, stands for the one that replaced it."""
    ids, aliases = {}, get_global("zone_aliases")
    for zone in (files("tzdata") / "zones").read_text("utf-8").split():
        renamed = zone not in _countries() and aliases.get(zone) in _countries()
        if zone != "Factory":
            ids[_plain(zone)] = [aliases[zone] if renamed else zone]
    return ids


@cache
def _abbreviations() -> dict[str, list[str]]:
    return _index(pair for each in LANGUAGES for pair in listed("zone-abbreviations", each))


@cache
def _places() -> dict[str, list[str]]:
    """Cities and countries in our languages, and IANA's names of one word, such as Japan."""
    names = [pair for language in LANGUAGES for pair in listed("zone-places", language)]
    names += [(zone, zone.rpartition("/")[2]) for zone in _countries()]
    countries = []
    for locale in map(locale_of, LANGUAGES):
        for zone, country in _countries().items():
            countries.append((zone, locale.territories.get(country, country)))
            if city := locale.time_zones.get(zone, {}).get("city"):
                names.append((zone, city))
    # A catalogue has the last word on a country: all of China keeps Beijing's time.
    return _ids() | _index(countries) | _index(names)


@cache
def _zone_words() -> re.Pattern[str]:
    """Matches the `time` of `Tokyo time`, at either end of a name."""
    words = (_plain(word) for each in LANGUAGES for _, word in listed("zone-words", each))
    either = "|".join(sorted(words, key=len, reverse=True))
    return re.compile(f"^(?:{either})|(?:{either})$")


def _index(zones_and_names: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for zone, name in zones_and_names:
        if zone not in (zones := index.setdefault(_plain(name), [])):
            zones.append(zone)
    return index

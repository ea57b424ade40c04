"""Time zones by the names that people know: `Asia/Taipei`, `taipei`, `台北` or `UTC+8`."""

from __future__ import annotations

import re
import unicodedata
from functools import cache
from importlib.resources import files

from babel import Locale

from data.words import LANGUAGES
from engine.phrase import Refusal

UTC = "UTC"

_OFFSET = re.compile(r"(?:utc|gmt)?([-+])0?(\d\d?)(?::?00)?")
_FIXED = re.compile(r"Etc/GMT([-+]\d+)")


def read_zone(typed: str) -> str:
    """The IANA name of a zone. Raises Refusal."""
    text = _plain(typed)
    if offset := _OFFSET.fullmatch(text):
        # IANA's fixed zones have their signs the other way round.
        hours = -int(offset[1] + offset[2])
        text = _plain(f"Etc/GMT{hours:+}" if hours else UTC)
    if text not in _by_name():
        raise Refusal("time-zone")
    return _by_name()[text]


def name_zone(zone: str) -> str:
    fixed = _FIXED.fullmatch(zone)
    return f"{UTC}{-int(fixed[1]):+}" if fixed else zone


def zones_like(typed: str) -> list[str]:
    """The zones with this in one of their names, the closest first."""
    try:
        exact = [read_zone(typed or UTC)]
    except Refusal:
        exact = []
    text = _plain(typed)
    names = sorted((name for name in _by_name() if text in name), key=lambda name: name.find(text))
    found = (_by_name()[name] for name in names)
    return list(dict.fromkeys([*exact, *(zone for zone in found if not _FIXED.match(zone))]))


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().replace("−", "-")
    return re.sub(r"[^\w:+-]|_", "", unicodedata.normalize("NFKD", text))


@cache
def _by_name() -> dict[str, str]:
    # Not the system's list, which differs from one machine to the next.
    zones = sorted(set((files("tzdata") / "zones").read_text("utf-8").split()) - {"Factory"})
    places = [zone for zone in zones if "/" in zone and not zone.startswith("Etc/")]
    cities = [(zone.rpartition("/")[2], zone) for zone in places]
    for language in LANGUAGES:
        spoken = Locale.parse(language, sep="-").time_zones
        cities += [
            (spoken[zone]["city"], zone) for zone in places if "city" in spoken.get(zone, ())
        ]
    names: dict[str, str] = {}
    for name, zone in (*cities, *zip(zones, zones, strict=True)):
        names.setdefault(_plain(name), zone)
    return names

"""Time zones by the names that people know."""

import random
from datetime import UTC, datetime
from importlib.resources import files

import pytest

from data.servers import read_server
from data.times.vocabulary import listed
from data.times.zones import label_zone, read_zone, read_zones, suggest_zones, time_in
from data.words import LANGUAGES, Words
from engine.phrase import Refusal

NOW = datetime(2027, 7, 1, 6, 32, tzinfo=UTC).timestamp()
IANA = set((files("tzdata") / "zones").read_text("utf-8").split()) - {"Factory"}

WAYS = {
    "Asia/Taipei": "Asia/Taipei| asia / taipei |ＴＡＩＰＥＩ|台北|臺北|高雄|Taiwan|台灣時間|"
    "Asia/Taipei · 14:32",
    "Asia/Hong_Kong": "Hong Kong|hongkong|香港|HKT",
    "Asia/Shanghai": "Beijing|北京|北京时间|China|中國|Tiongkok|China Standard Time",
    "Asia/Kolkata": "Delhi|India|インド|新德里|Asia/Calcutta|UTC+5:30|+0530",
    "Asia/Tokyo": "Japan|日本|Jepang|Osaka|JST|日本標準時",
    "Asia/Makassar": "Bali|WITA|Waktu Indonesia Tengah|バリ",
    "Europe/Paris": "France|パリ",
    "Europe/Berlin": "Germany|Jerman|德國|CET|cest",
    "Europe/London": "UK|U.K.|BST|England",
    "America/New_York": "EST|edt|Eastern Time|US/Eastern|new-york|紐約",
    "America/Los_Angeles": "San Francisco|PST|舊金山|サンフランシスコ",
    "America/Sao_Paulo": "São Paulo",
    "Etc/GMT-8": "UTC+8|gmt +08:00|+8|Etc/GMT-8|ＵＴＣ＋８|UTC+8 · 14:32",
    "Etc/GMT+5": "UTC-5|UTC−5|UTC - 5",
    "UTC": "utc|UTC+0",
}


@pytest.mark.parametrize("zone", WAYS)
def test_a_zone_may_be_typed_in_any_ordinary_way(zone):
    read = {typed: read_zones(typed, "en", NOW) for typed in WAYS[zone].split("|")}
    assert {typed: zones for typed, zones in read.items() if zones != [zone]} == {}


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("CST", {"America/Chicago", "Asia/Shanghai", "Asia/Taipei"}),
        ("IST", {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"}),
        ("Indonesia", {"Asia/Jakarta", "Asia/Makassar", "Asia/Jayapura"}),
        ("San Jose", {"America/Los_Angeles", "America/Costa_Rica"}),
        ("Georgia", {"America/New_York", "Asia/Tbilisi"}),
    ],
)
def test_a_name_for_several_clocks_is_offered_and_not_guessed(typed, zones):
    assert set(read_zones(typed, "en", NOW)) == zones
    with pytest.raises(Refusal, match="zone-unsure") as refused:
        read_zone(typed, "en", NOW)
    assert all(label_zone(zone, NOW) in Words().say(refused.value.phrase) for zone in zones)


@pytest.mark.parametrize("typed", ["", "Narnia", "UTC+15", "UTC+5:10", "zones", "Asia", "time"])
def test_what_is_no_zone_is_refused(typed):
    with pytest.raises(Refusal, match="zone-unknown"):
        read_zone(typed, "en", NOW)


@pytest.mark.parametrize("typed", ["14:32", "2:30 pm", "下午2點35分", "１４：３２", "2pm"])
def test_a_zone_is_found_by_the_time_on_its_clocks(typed):
    zones = read_zones(typed, "zh-TW", NOW)
    assert zones[0] == "Asia/Taipei"
    assert {time_in(zone, NOW)[:2] for zone in zones} == {"14"}


def test_suggestions_begin_with_the_likeliest():
    assert suggest_zones("new y", "en", NOW) == ["America/New_York"]
    for typed, zone in {
        "beij": "Asia/Shanghai",
        "est": "America/New_York",
        "": "Asia/Tokyo",
    }.items():
        assert suggest_zones(typed, "ja", NOW)[0] == zone


def test_every_suggestion_reads_back_from_its_label_and_its_value():
    rng = random.Random(1)
    for zone in suggest_zones("", "en", NOW):
        now = NOW + rng.randrange(10**8)
        assert read_zone(label_zone(zone, now), "en", now) == read_zone(zone, "en", now) == zone


def test_every_iana_name_is_still_read():
    assert [zone for zone in IANA if not read_zones(zone, "en", NOW)] == []


def test_a_stored_abbreviation_means_its_regions_clocks():
    assert read_server('{"time_zone": "EST"}').time_zone == "America/New_York"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogues_name_real_zones(language):
    for key in ("zone-places", "zone-abbreviations"):
        assert {zone for zone, _ in listed(key, language)} <= IANA

"""Start times as people type them. The examples in each language are model-written."""

import random
from contextlib import suppress
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from data.times.starts import MAX_DAYS, Start, label_start, read_start, read_starts, suggest_starts
from data.times.vocabulary import listed
from data.words import LANGUAGES, Words
from engine.night.league import weeks_later
from engine.phrase import Refusal

ZONE, NEW_YORK = "Asia/Taipei", "America/New_York"


def moment(text, zone=ZONE):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


FRIDAY = moment("2026-12-25 15:00")


def read(typed, now=FRIDAY, zone=ZONE):
    """The readings on the zone's clocks, or the reason why there are none."""
    try:
        starts = read_starts(typed, zone, now)
    except Refusal as refusal:
        return refusal.reason
    return " or ".join(
        f"{datetime.fromtimestamp(start.at, ZoneInfo(zone)):%m-%d %H:%M}" + " weekly" * start.weekly
        for start in starts
    )


def misread(ways, meant, **how):
    return {typed: got for typed in ways.split("|") if (got := read(typed, **how)) != meant}


WAYS = {
    "12-25 20:00": "8pm|8pm!|8 PM.|8p|8|tonight at eight|8 o’clock tonight|around 8ish|@ 8pm|"
    "this friday 8pm|fri night at 8|2000|20:00 hrs|今晚八點|今晚8點整|晚上八点钟|晚8点|"
    "今天晚上8點開始|這週五晚上8點|今夜8時|今晩八時から|午後8時|本日20時～|金曜 20時|金 20:00|"
    "２０時ごろ|nanti malam jam 8|jam delapan malam|malam ini pukul 20.00|Jum'at jam 8 malem|"
    "malam sabtu jam 8",
    "12-25 20:30": "20:30|20.30|2030|8:30|830pm|8:30 PM|8.30p.m.|２０：３０|20： 30|"
    " tonight at 8:30 |today 20:30|friday 20:30|half past eight|half 8|eight thirty|"
    "this evening 8:30|2026-12-25T20:30:00|<t:1798201800:F>|晚上8點半|今晚8点30分|二十點三十分|"
    "八點半。|20時30分|今夜8時半|malam ini jam 20.30|jam setengah 9 malam|jam 8 lewat 30",
    "12-25 19:45": "quarter to 8|a quarter to eight|15 minutes to 8pm|七點三刻|jam 8 kurang 15|"
    "jam 8 kurang seperempat",
    "12-25 20:05": "5 past 8|八點零五分|8點過5分|20時5分",
    "12-26 20:00": "tomorrow 8pm|8pm tomorrow|tomorrow at 8|tomorrow night at 8|tmrw 8pm|"
    "sat 20:00|Saturday, 8 pm|Sat. - 8pm|8 in the evening on saturday|12/26 20:00|26/12 20:00|"
    "Dec 26 8pm|26th December 20:00|8pm Dec 26|Dec 26, 2026 8pm|26/12/2026 20:00|26.12.2026 20:00|"
    "the 26th at 8pm|on 26 Dec at 8|明天晚上8點|明天晚上八點|明晚8点|聽晚八點|週六 20:00|"
    "星期六晚上8點|禮拜六晚上八點|本周六晚八点|12/26（六）20:00|十二月二十六號晚上八點|"
    "26号晚上8点|土曜日 20時|明日の20時|あしたの夜8時|12月26日 20:00|12月26日(土) 20時|"
    "2026年12月26日 午後8時|１２／２６　２０：００|２０２６－１２－２６　２０：００|"
    "今週の土曜 20時|besok jam 8 malam|sabtu 20.00|hari Sabtu pukul 20.00|malam minggu jam 8|"
    "sabtu malam minggu jam 8|tgl 26 des jam 8 malam|tanggal 26 jam 20.00",
    "12-27 20:00": "day after tomorrow 8pm|in 2 days at 8pm|sun 8pm|後天晚上8點|星期天晚上八点|"
    "あさって20時|2日後の20時|日曜の夜8時|lusa jam 8 malam|minggu malam jam 8|Min 20.00|"
    "2 hari lagi jam 8 malam",
    "12-29 20:00": "tues 8pm|next tuesday 8pm|tuesday next week at 8|下週二晚上8點|"
    "下个星期二晚上八点|来週の火曜 20時|selasa depan jam 8 malam|selasa jam 8 malam minggu depan",
    "01-01 20:00": "next friday 8pm|Fri, Jan 1 8pm|1st Jan 8pm|in a week at 8pm|下週五晚上八點|"
    "来週金曜20時|次の金曜 20時|jumat depan jam 8 malam|jumat minggu depan 20.00",
    "12-27 08:20": "sunday 8 20 am|sun 8:20a|this Dec 27 08:20|後天 12/27 08:20",
    "12-27 21:00": "jam 9 minggu",
    "01-05 20:00": "下下週二晚上8點|再来週の火曜 20時",
    "12-31 20:00 weekly": "every thursday 8pm|thursdays at 8|weekly on thurs 20:00|"
    "8pm each Thursday|每週四晚上8點|每周四晚八点|每個禮拜四 20:00|逢星期四晚上八點|毎週木曜 20時|"
    "毎週木曜日の夜8時|setiap Kamis jam 8 malam|tiap hari kamis 20.00|setiap malam jumat jam 8",
    "12-26 08:00": "08:00|8am|8 a.m.|0800|明天早上8點|明早八点|明日の朝8時|besok jam 8 pagi",
    "12-26 00:00": "midnight|12am|0:00|24:00|tonight at 12|tonight 12am|friday at midnight|"
    "今晚12點|午夜12点|今夜0時|24時|tengah malam|jam 12 malam",
    "12-26 01:00": "tonight 1am|friday night at 1|凌晨1點|今晚凌晨一点|金曜 25時|深夜1時|"
    "jam 1 dini hari",
    "12-26 12:00": "noon|12pm|12:00|12 noon|明天中午|中午12點|正午|午後0時|jam 12 siang",
    "12-26 11:00": "11am|中午11點|besok jam 11 siang",
    "12-25 16:00": "in an hour|+1h|4 in the afternoon|1小时后|一個鐘頭後|下午四點|夕方4時|"
    "1 jam lagi|sejam lagi|jam 4 sore",
    "01-01 14:00": "friday 2pm|Jan 1 14:00|2027/1/1 14:00|1/1 14:00",
    "01-03 10:00": "2027-01-03 10:00|2027年1月3日 10:00",
    "12-25 15:10": "in 10 minutes|10 min|10m|in ten mins|十分鐘後|10分後|あと10分|10 menit lagi",
    "12-25 15:30": "in half an hour|half hour from now|半小時後|再过半个小时|setengah jam lagi",
    "12-25 16:30": "in 90 minutes|90m|1h30|1h 30m|1.5 hours|in 1 hour and 30 minutes|"
    "in an hour and a half|one and a half hours|90分鐘後|一個半小時後|1時間30分後|1時間半後|"
    "90 menit lagi|1,5 jam lagi|satu setengah jam lagi",
    "12-25 21:00": "8am EST|8am eastern time|13:00 UTC|22:00 JST|22:00 (Asia/Tokyo)|9pm CST|"
    "10pm Tokyo time|21:00 GMT+8|UTC+1 2pm|1pm GMT|jam 8 malam WIB|日本時間22時|北京时间晚上9点",
}


@pytest.mark.parametrize("meant", WAYS)
def test_ordinary_ways_of_typing_a_time_agree(meant):
    assert misread(WAYS[meant], meant) == {}


@pytest.mark.parametrize(
    ("ways", "meant"),
    [
        ("in 10", "12-25 15:10 or 12-26 01:00"),
        ("tomorrow 10:00|明天10點|besok jam 10", "12-26 10:00 or 12-26 22:00"),
        ("2027-01-03 8:30", "01-03 08:30 or 01-03 20:30"),
        ("next saturday 8pm|sabtu depan 20.00", "12-26 20:00 or 01-02 20:00"),
        ("1/2 8pm|2/1/2027 20:00", "01-02 20:00 or 02-01 20:00"),
        ("minggu depan jam 8 malam", "12-27 20:00 or 01-01 20:00 or 01-03 20:00"),
        ("jam 8 malam kamis", "12-30 20:00 or 12-31 20:00"),
        ("明天上午12點|明日 午前12時", "12-26 00:00 or 12-26 12:00"),
        ("20h30", "12-25 20:30 or 12-26 11:30"),
        ("8pm IST", "12-25 22:30 or 12-26 02:00 or 12-26 04:00"),
    ],
)
def test_what_can_be_read_in_several_ways_is_offered(ways, meant):
    assert misread(ways, meant) == {}
    typed = ways.split("|")[0]
    with pytest.raises(Refusal, match="start-unsure") as refused:
        read_start(typed, "en", ZONE, FRIDAY)
    offered = Words().say(refused.value.phrase).splitlines()[1:]
    assert offered == [f"- `{label}`" for label in suggest_starts(typed, "en", ZONE, FRIDAY)]


@pytest.mark.parametrize(
    ("reason", "ways"),
    [
        ("start-clock", "tomorrow|tonight|Dec 26 2026|8-10pm|明天晚上|3日||!"),
        ("start-impossible", "25:00|20:61|2/30 8pm|13am|tonight 9am|8am pm|0000-01-01 8pm"),
        ("start-impossible", "jam " * 40),
        ("start-days", "Fri, Jan 2 8pm|tomorrow monday 8pm|today Dec 26 8pm|12/26(金) 20時"),
        ("start-range", "today 9am|this friday 2pm|2020-01-01 8pm|9999-12-31 24:00|in 99 days"),
        ("start-range", "in 99999 weeks|in 0 minutes|Dec 24 8pm|今週の月曜 20時|<t:1>"),
        ("too-long", "8" * 201 + "|" + "㍿" * 51),
    ],
)
def test_what_is_no_time_to_come_is_refused(reason, ways):
    assert misread(ways, reason) == {}


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("soonish", "soonish"),
        ("last friday 8pm", "last"),
        ("every other thursday 8pm", "other"),
        ("every night 8pm", "every"),
        ("every 2 weeks 8pm", "every"),
        ("monday tuesday 8pm", "tuesday"),
        ("8 to 10", "to"),
        ("8pm-10", "10"),
        ("8pm christmas", "christmas"),
        ("next 8pm", "next"),
        ("in 8pm", "in"),
        ("昨天晚上8點", "昨"),
        ("隔週木曜 20時", "隔"),
        ("每日 20:00", "每日"),
        ("下个月1号 8点", "下个月"),
        ("kemarin jam 8", "kemarin"),
        ("9" * 30 + "h", "9" * 30),
    ],
)
def test_a_word_that_is_not_accounted_for_is_named(typed, word):
    with pytest.raises(Refusal, match="start-word") as refused:
        read_starts(typed, ZONE, FRIDAY)
    assert refused.value.phrase.details == {"word": word}


def test_a_night_runs_on_past_midnight():
    small_hours = moment("2026-12-26 00:30")
    assert misread("tonight 1am|friday night 1am|25時", "12-26 01:00", now=small_hours) == {}
    assert read("tonight 8pm", small_hours) == "12-26 20:00"


def test_next_week_is_in_doubt_on_a_sunday():
    sunday = moment("2026-12-27 15:00")
    ways = "next thursday 8pm|下週四 20:00|来週の木曜 20時"
    assert misread(ways, "12-31 20:00 or 01-07 20:00", now=sunday) == {}


def test_the_clocks_may_change_before_it_begins():
    now = moment("2027-03-13 12:00", NEW_YORK)
    for typed, hours in {"tomorrow 12:00": 23, "in 1 day": 23, "in 24 hours": 24}.items():
        assert read_start(typed, "en", NEW_YORK, now).at - now == hours * 3600
    assert misread("2:30am|tomorrow 02:30", "start-skipped", now=now, zone=NEW_YORK) == {}


def test_a_time_that_comes_twice_is_offered_twice():
    now = moment("2027-11-06 12:00", NEW_YORK)
    labels = suggest_starts("1:30am", "en", NEW_YORK, now)
    assert labels == [f"Sun, Nov 7 01:30 · America/New_York (UTC-0{n}00)" for n in (4, 5)]
    first, second = (read_start(label, "en", NEW_YORK, now).at for label in labels)
    assert (first - now, second - now) == (13.5 * 3600, 14.5 * 3600)
    assert read_start("1:30am", "en", NEW_YORK, first + 60).at == second


def test_later_weeks_keep_the_time_on_the_clock():
    def week(first, weeks):
        later = weeks_later(moment(first, NEW_YORK), NEW_YORK, weeks)
        return f"{datetime.fromtimestamp(later, ZoneInfo(NEW_YORK)):%m-%d %H:%M %Z}"

    assert week("2027-03-11 20:00", 1) == "03-18 20:00 EDT"
    assert week("2027-03-11 20:00", 35) == "11-11 20:00 EST"
    assert [week("2027-03-07 02:30", n) for n in (1, 2)] == ["03-14 03:30 EDT", "03-21 02:30 EDT"]
    assert week("2027-10-31 01:30", 1) == "11-07 01:30 EDT"


def test_a_label_shows_the_weekday_and_the_zone():
    labels = {each: suggest_starts("every thu 8pm", each, ZONE, FRIDAY) for each in ("en", "ja")}
    assert labels == {
        "en": ["Thu, Dec 31 20:00, every week · Asia/Taipei"],
        "ja": ["12月31日(木) 20:00 から毎週 · Asia/Taipei"],
    }
    assert suggest_starts("every thu", "en", ZONE, FRIDAY) == []


def test_every_label_reads_back_as_its_start():
    rng = random.Random(1)
    zones = [ZONE, NEW_YORK, "UTC", "Etc/GMT-8", "Australia/Lord_Howe", "EST", "CET", "Japan"]
    for _ in range(1000):
        now = FRIDAY + 60 * rng.randrange(3 * 365 * 1440)
        at = now + 60 * rng.randint(1, MAX_DAYS * 1440)
        start = Start(at, rng.choice(zones), rng.random() < 0.5)
        label = label_start(start, rng.choice(LANGUAGES))
        assert len(label) <= 100
        assert read_start(label, rng.choice(LANGUAGES), start.zone, now) == start, label


def test_any_jumble_of_words_is_refused_in_words_or_is_a_time_to_come():
    rng, understood = random.Random(2), 0
    words = [word for language in LANGUAGES for _, word in listed("time-words", language)]
    numbers = ["0", "8", "12", "20:30", "31", "1/2", "2027", "1.5", "十", "十十", "٨", "·", "EST"]
    for _ in range(2000):
        parts = [rng.choice(rng.choice((words, numbers))) for _ in range(rng.randint(1, 5))]
        typed, language = rng.choice(("", " ")).join(parts), rng.choice(LANGUAGES)
        try:
            starts = read_starts(typed, NEW_YORK, FRIDAY)
        except Refusal as refusal:
            assert Words(language).say(refusal.phrase)
            continue
        understood += 1
        assert all(0 < s.at - FRIDAY <= timedelta(MAX_DAYS).total_seconds() for s in starts), typed
    assert understood > 100


def test_no_time_survives_a_word_that_we_do_not_know():
    rng = random.Random(3)
    for typed in "|".join(WAYS.values()).split("|"):
        words = typed.split()
        words.insert(rng.randint(0, len(words)), rng.choice(("not", "bukan", "不是", "以外")))
        with suppress(Refusal):
            assert not read_starts(" ".join(words), ZONE, FRIDAY), words

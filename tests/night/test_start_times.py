from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.start_times import read_start
from engine.phrase import Refusal

ZONE = "Asia/Taipei"


def moment(text, zone=ZONE):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


FRIDAY = moment("2026-12-25 15:00")
WAYS = {
    "2026-12-25 20:30": "20:30|20.30|2030|8:30|8:30 PM|8.30p.m.|２０：３０| tonight at 8:30 |"
    "today 20:30|friday 20:30|晚上8點半|今晚8点30分|20時30分|今夜8時半|malam ini jam 20.30|"
    "2026-12-25T20:30:00|<t:1798201800:F>|this evening 8:30",
    "2026-12-26 20:00": "tomorrow 8pm|8pm tomorrow|tomorrow at 8|tomorrow night at 8|sat 20:00|"
    "Saturday, 8 pm|明天晚上8點|明晚8点|週六 20:00|星期六晚上8點|土曜日 20時|明日の20時|"
    "besok jam 8 malam|sabtu 20.00|12/26 20:00|26/12 20:00|Dec 26 8pm|26th December 20:00|"
    "12月26日 20:00|8pm Dec 26|Dec 26, 2026 8pm|26/12/2026 20:00",
    "2026-12-26 08:00": "08:00|8am|明天早上8點",
    "2026-12-26 00:00": "midnight|12am|0:00|tonight at 12",
    "2026-12-26 12:00": "noon|12pm|12:00",
    "2027-01-01 14:00": "friday 2pm|Jan 1 14:00|2027/1/1 14:00|1/1 14:00",
    "2026-12-25 16:30": "in 90 minutes|90m|1h30|1h 30m|1.5 hours|in 1 hour and 30 minutes|"
    "90分鐘後|1時間30分後|90 menit lagi",
    "2026-12-25 16:00": "in an hour|+1h|1小时后|1 jam lagi",
}


@pytest.mark.parametrize("meant", WAYS)
def test_ordinary_ways_of_typing_a_time_agree(meant):
    read = {}
    for typed in WAYS[meant].split("|"):
        read[typed] = None
        with suppress(Refusal):
            read[typed] = read_start(typed, FRIDAY, ZONE)
    assert {typed: got for typed, got in read.items() if got != moment(meant)} == {}


def test_the_clocks_may_change_before_it_begins():
    zone = "Europe/London"
    now = moment("2027-03-27 12:00", zone)
    assert read_start("tomorrow 12:00", now, zone) - now == 23 * 3600


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *((typed, "night-time") for typed in ("soon", "25:00", "20:61", "tomorrow", "2/30 8pm")),
        *((typed, "night-time") for typed in ("8pm EST", "9" * 30 + "h", "8" * 201)),
        *((typed, "night-time-range") for typed in ("today 9am", "2020-01-01 8pm", "in 99 days")),
    ],
)
def test_what_is_no_time_to_come_is_refused(typed, reason):
    with pytest.raises(Refusal, match=f"^{reason}$"):
        read_start(typed, FRIDAY, ZONE)


@given(st.text("0129:./- hmdapt點半月日", max_size=14))
def test_any_text_is_a_time_to_come_or_is_refused(typed):
    with suppress(Refusal):
        assert read_start(typed, FRIDAY, ZONE) > FRIDAY

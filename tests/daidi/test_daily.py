"""The daily deal's calendar, and the choice of its deal."""

from datetime import UTC, date, datetime
from itertools import pairwise
from random import Random
from zoneinfo import ZoneInfo

import pytest

from data import formats
from data.formats.daily import StoredChallenge
from data.formats.occasions import read_occasion, write_occasion
from data.games import DAIDI
from engine.daidi import daily
from engine.daidi.challenge import Effort, choose, play_out
from engine.game import Level
from engine.occasion import Daily

DAY = date(2026, 3, 7)


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def test_a_day_runs_from_midnight_to_midnight_by_utc():
    assert daily.day_at(at("2026-03-07 00:00")) == daily.day_at(at("2026-03-07 23:59:59")) == DAY
    assert daily.ends_at(DAY) == at("2026-03-08 00:00")
    assert read_occasion(write_occasion(Daily(DAY))) == Daily(DAY)


def test_a_streak_ends_at_the_first_gap_and_ignores_later_days():
    days = {date(2026, 2, 26), date(2026, 2, 28), date(2026, 3, 1), date(2026, 3, 2)}
    assert [daily.streak(days, date(2026, 3, n)) for n in (1, 2, 3)] == [2, 3, 0]


@pytest.mark.parametrize(
    ("zone", "moment"),
    [
        ("UTC", "2026-03-08 09:00"),
        ("Asia/Taipei", "2026-03-08 01:00"),
        ("Asia/Tokyo", "2026-03-08 00:30"),
        ("Australia/Sydney", "2026-03-08 22:00"),
        ("America/New_York", "2026-03-08 13:00"),  # The clocks went forward that night.
    ],
)
def test_a_board_is_posted_on_the_first_morning_after_its_day(zone, moment):
    assert daily.posted_at(DAY, ZoneInfo(zone)) == at(moment)
    assert daily.last_posted(at(moment), ZoneInfo(zone)) == DAY
    assert daily.last_posted(at(moment) - 1, ZoneInfo(zone)) == DAY - daily.DAY


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Australia/Adelaide", "America/Adak"])
def test_all_year_each_morning_has_one_board(zone):
    moments = [daily.posted_at(DAY + n * daily.DAY, ZoneInfo(zone)) for n in range(366)]
    assert {round((b - a) / 3600) for a, b in pairwise(moments)} <= {23, 24, 25}


def test_the_master_wins_the_chosen_deal_and_casual_players_lose_it():
    challenge = choose(DAIDI, Random(1), Effort(6, 2))
    dealt, (_, seat, salt) = challenge.dealt, challenge
    assert not dealt.position.history and challenge.par > 0
    assert play_out(DAIDI, dealt, salt, seat, Level.MASTER).record() == challenge.line.record()
    for level in (Level.EASY, Level.NORMAL):
        assert play_out(DAIDI, dealt, salt, seat, level).outcome.scores[seat] < 0
    stored = formats.read(formats.write(StoredChallenge.of(challenge)), StoredChallenge).load()
    assert (stored.line.record(), stored.seat, stored.salt) == (
        challenge.line.record(),
        seat,
        salt,
    )

"""The daily deal's calendar, and the choice of its deal."""

from datetime import UTC, date, datetime
from random import Random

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


NEW_YORK, TOKYO = "America/New_York", "Asia/Tokyo"
ZONES = ["UTC", NEW_YORK, TOKYO, "Pacific/Kiritimati", "Australia/Adelaide", daily.LAST_ZONE]


def test_a_day_runs_from_midnight_to_midnight_in_its_zone():
    for moment in ("2026-03-07 05:00", "2026-03-08 04:59:59"):
        assert daily.day_at(at(moment), NEW_YORK) == DAY
    assert daily.ends_at(DAY, NEW_YORK) == at("2026-03-08 05:00")
    assert read_occasion("daily:2026-03-07") == Daily(DAY, "UTC")
    assert read_occasion(write_occasion(Daily(DAY, TOKYO))) == Daily(DAY, TOKYO)


@pytest.mark.parametrize("zone", ZONES)
def test_a_streak_ends_at_the_first_gap_and_ignores_later_days(zone):
    days = [date(2026, 2, 26), date(2026, 2, 28), date(2026, 3, 1), date(2026, 3, 2)]
    zones = dict.fromkeys(days, zone)
    assert [daily.streak(zones, date(2026, 3, n)) for n in (1, 2, 3)] == [2, 3, 0]


def test_whoever_plays_each_of_their_days_keeps_their_streak_through_any_change_of_zone():
    rng = Random(1)
    for _ in range(100):
        now, zone, tried = at("2026-03-01 00:00"), rng.choice(ZONES), {}
        for _ in range(12):
            day = daily.day_for(now, zone, max(tried, default=None))
            assert day not in tried
            tried[day] = zone
            # They move at some time before they would have missed the next day.
            now, zone = rng.uniform(now, daily.ends_at(day + daily.DAY, zone)), rng.choice(ZONES)
            now = max(now, daily.ends_at(day, zone))
        assert daily.streak(tried, day) == 12


def test_a_change_of_zone_does_not_mend_a_longer_gap_or_one_after_a_move_west():
    assert daily.streak({DAY: TOKYO, DAY + 2 * daily.DAY: NEW_YORK}, DAY + 2 * daily.DAY) == 1
    assert daily.streak({DAY: NEW_YORK, DAY + 3 * daily.DAY: TOKYO}, DAY + 3 * daily.DAY) == 1


@pytest.mark.parametrize(
    ("zone", "moment"),
    [
        ("UTC", "2026-03-08 09:00"),
        (TOKYO, "2026-03-08 00:00"),
        ("Australia/Sydney", "2026-03-07 22:00"),
        (NEW_YORK, "2026-03-08 13:00"),  # The clocks went forward that night.
    ],
)
def test_a_board_is_posted_on_the_first_morning_after_its_day(zone, moment):
    assert daily.posted_at(DAY, zone) == at(moment)
    assert daily.last_posted(at(moment), zone) == DAY
    assert daily.last_posted(at(moment) - 1, zone) == DAY - daily.DAY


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

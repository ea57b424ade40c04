"""The stretches of time that a leaderboard can cover. Weeks start on Monday, in UTC."""

from __future__ import annotations

from datetime import UTC, datetime

ALL_TIME = "all"


def week_of(moment: float) -> str:
    year, week, _ = datetime.fromtimestamp(moment, UTC).isocalendar()
    return f"{year}-W{week:02}"


def month_of(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m}"


def season(number: int) -> str:
    return f"season-{number}"


def periods_of(moment: float, season_number: int) -> tuple[str, ...]:
    """Every period that a deal counts towards."""
    return ALL_TIME, season(season_number), month_of(moment), week_of(moment)

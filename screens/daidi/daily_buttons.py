"""The buttons that lead to a daily deal. They name a day, and so outlast its tables."""

from __future__ import annotations

from datetime import date
from typing import Any

from data.words import Words
from engine.occasion import Daily
from screens.panel import Button, Style
from screens.table.scene import Scene

PREFIX, MORNING_PREFIX = "daily", "morning"
PLAY, RESULT, SHARE, BOARD, LINE = "play", "result", "share", "board", "line"
REMIND = "remind"


def daily_id(action: str, day: date, *details: object) -> str:
    return ":".join(map(str, (PREFIX, action, day, *details)))


def play_button(labels: Words, day: date, *marks: str) -> Button:
    """It deals the day on which it is pressed. The rest only tells its message from others."""
    return Button(labels("button-daily-play"), daily_id(PLAY, day, *marks), Style.success)


def result_button(scene: Scene[Any]) -> tuple[Button, ...]:
    if not isinstance(occasion := scene.table.occasion, Daily):
        return ()
    label = scene.labels("button-daily-result")
    return (Button(label, daily_id(RESULT, occasion.day), Style.success),)

"""How hard pressed the bot is, and so what it does without. It never does without a move."""

from __future__ import annotations

import asyncio
import logging
import math
import time
from enum import IntEnum

log = logging.getLogger(__name__)


class Strain(IntEnum):
    """Each step includes those before it."""

    NONE = 0
    FEWER_UPDATES = 1
    HURRIED_COMPUTERS = 2
    NO_PICTURES = 3
    NO_NEW_TABLES = 4


# How long work waits on average, in seconds, when each step begins.
_STEPS = (0.02, 0.05, 0.1, 0.2)
_WEIGHT = 0.005
_FADE_SECONDS = 5
_CALM_SECONDS = 60
_LONGEST = 0.5  # One long stall, such as start-up, is not strain.


class StrainGauge:
    """Samples the wait when there is work to do, so an idle bot runs no timer."""

    def __init__(self) -> None:
        self._lag = 0.0
        self._logged = Strain.NONE
        self._sampled = self._strained = time.perf_counter()

    @property
    def level(self) -> Strain:
        lag = self._faded()
        return Strain(sum(lag >= step for step in _STEPS))

    def sample(self) -> None:
        asyncio.get_running_loop().call_soon(self.waited_since, time.perf_counter())

    def waited_since(self, asked: float) -> None:
        lag, now = self._faded(), time.perf_counter()
        wait = min(now - asked, _LONGEST)
        self._lag, self._sampled = lag + _WEIGHT * (wait - lag), now
        if level := self.level:
            self._strained = now
        # Only on the way up, or a lag that hovers about a step would fill the log.
        if level > self._logged:
            log.warning("Under strain: %s", level.name.lower().replace("_", " "))
            self._logged = level
        elif self._logged and now - self._strained > _CALM_SECONDS:
            log.info("The strain is over")
            self._logged = Strain.NONE

    def _faded(self) -> float:
        return self._lag * math.exp((self._sampled - time.perf_counter()) / _FADE_SECONDS)

"""Which calls fail, and how. A fault is a Fault, an Error, a Limited or a Slow."""

import math
import re
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import NamedTuple

SENDS = r"(POST|PATCH) /(channels|webhooks)"


class Fault(Enum):
    """A fault "after" strikes once the call has taken effect, which the caller cannot know."""

    RATE_LIMIT = auto()
    ERROR_BEFORE = auto()
    ERROR_AFTER = auto()
    DROP_BEFORE = auto()
    DROP_AFTER = auto()


class Limited(NamedTuple):
    """A 429, which every call to the same token or channel then meets until the time is up."""

    seconds: float


class Slow(NamedTuple):
    """The call takes effect, but only after this long."""

    seconds: float


@dataclass(eq=False)
class _Rule:
    fault: object
    pattern: re.Pattern
    where: object
    times: float


class Faults:
    """`call` is a pattern, such as "POST /channels". `where` narrows it to one channel's calls."""

    def __init__(self):
        self.share = 0.0
        self.rng = Random(0)
        self._rules = []

    def plan(self, fault, call, times=1, where=None):
        """Fail the next calls that match."""
        self._rules.append(_Rule(fault, re.compile(call), where, times))

    @contextmanager
    def lasting(self, fault, call="", where=None):
        """Fail every call that matches, until the block ends."""
        self._rules.append(rule := _Rule(fault, re.compile(call), where, math.inf))
        try:
            yield
        finally:
            self._rules.remove(rule)

    def pick(self, call, channel):
        for rule in self._rules:
            if rule.where in (None, channel) and rule.pattern.match(call):
                rule.times -= 1
                if not rule.times:
                    self._rules.remove(rule)
                return rule.fault
        if self.share and self.rng.random() < self.share:
            return self.rng.choice(list(Fault))
        return None

    def status(self):
        return self.rng.choice((500, 502, 503, 504))

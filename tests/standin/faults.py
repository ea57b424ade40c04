"""Which calls fail, and how."""

import re
from enum import Enum, auto
from random import Random


class Fault(Enum):
    """A fault "after" strikes once the call has taken effect, which the caller cannot know."""

    RATE_LIMIT = auto()
    ERROR_BEFORE = auto()
    ERROR_AFTER = auto()
    DROP_BEFORE = auto()
    DROP_AFTER = auto()


class Faults:
    def __init__(self):
        self.share = 0.0
        self.rng = Random(0)
        self._planned = []

    def plan(self, fault, call, times=1):
        """Fail the next calls that match a pattern, such as "POST /channels"."""
        self._planned += [(re.compile(call), fault)] * times

    def pick(self, call):
        for index, (pattern, fault) in enumerate(self._planned):
            if pattern.match(call):
                del self._planned[index]
                return fault
        if self.share and self.rng.random() < self.share:
            return self.rng.choice(list(Fault))
        return None

    def status(self):
        return self.rng.choice((500, 502, 503, 504))

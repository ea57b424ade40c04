"""Whether every time-out was deserved.

People move as soon as they are offered a move, so a time-out means that they could not. Now and
then one lets a turn go on purpose, and must then have had nearly all of it to play in.
"""

import time
from contextlib import contextmanager

from engine.terms import MIN_TURN_SECONDS

# For the turn to be drawn and sent, on a busy machine.
SLACK_SECONDS = 5


class Stopwatch:
    """Counts the seconds for which it is not paused."""

    def __init__(self):
        self._lost, self._paused_at = 0.0, None

    def __call__(self):
        return (self._paused_at or time.monotonic()) - self._lost

    @contextmanager
    def paused(self):
        self._paused_at = time.monotonic()
        try:
            yield
        finally:
            self._lost += time.monotonic() - self._paused_at
            self._paused_at = None


class Dawdlers:
    """`playable` stands still while nobody can move."""

    def __init__(self):
        self.playable = Stopwatch()
        self._had = {}

    async def dawdle(self, party, move):
        """Leave this move alone until it is taken away, or for three turns' time."""
        began, (table, decision, person) = self.playable(), move.occasion
        while self.playable() < began + 3 * MIN_TURN_SECONDS and not party.has_passed(move):
            await party.wait()
        # Even if they move now, a time-out that has not been shown yet may have come first.
        self._had[table, decision, person.id] = self.playable() - began

    def judge(self, time_outs):
        """Those that were deserved, and the others, with the seconds that each person had."""
        enough = MIN_TURN_SECONDS - SLACK_SECONDS
        cases = [(*each, round(self._had.get(each, 0), 1)) for each in time_outs]
        return [c for c in cases if c[-1] >= enough], [c for c in cases if c[-1] < enough]

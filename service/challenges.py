"""The deal of the day, chosen when it is first asked for."""

from __future__ import annotations

from datetime import date
from random import Random

from data.daily.deals import challenge_of, offer_challenge
from data.database import Queries
from data.games import DAIDI
from engine.daidi.challenge import Challenge, Effort, choose
from service.queues import Asker, FairQueue


class Challenges:
    """`rng` is the system's, so that no deal follows from the source or from an earlier one."""

    def __init__(self, database: Queries, queue: FairQueue, rng: Random, effort: Effort) -> None:
        self._database, self._queue, self._rng, self.effort = database, queue, rng, effort

    async def of(self, day: date, asker: Asker) -> Challenge:
        """Everyone who asks meanwhile waits for the same choice."""
        while (challenge := await challenge_of(self._database, day)) is None:
            chosen = await self._queue.think(
                asker, lambda: choose(DAIDI, self._rng, self.effort), day
            )
            await offer_challenge(self._database, day, chosen)
        return challenge

"""Computer players thinking, off the event loop."""

from __future__ import annotations

import asyncio
import logging
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any, TypeVar

from cogs.strain import Strain, StrainGauge
from data.games import GAMES
from engine.game import Deal, Level
from engine.table import Table

T = TypeVar("T")

log = logging.getLogger(__name__)

_QUEUE_BEFORE_HURRY = 2


class Computers:
    """They share one thread, so that however many think at once, answers get their turn."""

    def __init__(self, strain: StrainGauge) -> None:
        self._strain = strain
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="computers")
        self._rng = Random()
        self._queued = 0

    async def think(self, thought: Callable[[], T]) -> T:
        self._queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, thought)
        finally:
            self._queued -= 1

    async def moves(self, table: Table) -> list[tuple[int, str]]:
        """A move for each computer that the table is waiting for."""
        deal = table.deal
        seats = [seat for seat in table.waiting if table.seats[seat].autopilot]
        if deal is None or not seats:
            return []
        return await self.think(
            lambda: [(seat, self._choose(table, deal, seat, self._hurried)) for seat in seats]
        )

    async def play_out(self, table: Table) -> list[tuple[int, str]]:
        """All the remaining moves of a deal that nobody is watching."""

        def play() -> list[tuple[int, str]]:
            deal, moves = table.deal, []
            while deal and deal.waiting:
                seat = deal.waiting[0]
                moves.append((seat, self._choose(table, deal, seat, hurried=True)))
                deal = deal.apply(*moves[-1])
            return moves

        return await self.think(play)

    def stop(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    @property
    def _hurried(self) -> bool:
        strained = self._strain.level >= Strain.HURRIED_COMPUTERS
        return strained or self._queued > _QUEUE_BEFORE_HURRY

    def _choose(self, table: Table, deal: Deal[Any], seat: int, hurried: bool) -> str:
        game, view = GAMES[table.terms.game], deal.view(seat)
        for level in (table.seats[seat].autopilot or Level.EASY, Level.NORMAL):
            try:
                move = game.choose(level, view, self._rng, hurried=hurried)
                deal.apply(seat, move)
            except Exception as error:
                # Where it failed, but not its message, which could name a hidden card.
                where = "".join(traceback.format_tb(error.__traceback__))
                log.error("The %s computer failed with %s\n%s", level, type(error).__name__, where)
            else:
                return move
        return game.weakest(view)

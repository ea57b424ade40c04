"""Computer players thinking, off the event loop."""

from __future__ import annotations

import logging
import traceback
from random import Random
from typing import Any

from data.games import GAMES
from engine.game import Deal, Level
from engine.table import Table
from engine.turns import steady_rng
from service.queues import Asker, FairQueue
from service.strain import Strain, StrainGauge

log = logging.getLogger(__name__)

_QUEUE_BEFORE_HURRY = 2


class Computers:
    """They share one thread, so that however many think at once, answers get their turn."""

    def __init__(self, queue: FairQueue, strain: StrainGauge, rng: Random) -> None:
        self._queue, self._strain, self._rng = queue, strain, rng

    async def moves(self, table: Table) -> list[tuple[int, str]]:
        """A move for each computer that the table is waiting for."""
        deal = table.deal
        seats = [seat for seat in table.waiting if table.seats[seat].autopilot]
        if deal is None or not seats:
            return []
        return await self._queue.think(
            _asker(table),
            lambda: [(seat, self._choose(table, deal, seat, self.hurried)) for seat in seats],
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

        return await self._queue.think(_asker(table), play)

    @property
    def hurried(self) -> bool:
        strained = self._strain.level >= Strain.HURRIED_COMPUTERS
        return strained or self._queue.length > _QUEUE_BEFORE_HURRY

    def _choose(self, table: Table, deal: Deal[Any], seat: int, hurried: bool) -> str:
        game, view = GAMES[table.terms.game], deal.view(seat)
        rng = self._rng
        if table.terms.steady:
            rng, hurried = steady_rng(table.dealt.salt, deal), False
        for level in (table.seats[seat].autopilot or Level.EASY, Level.NORMAL):
            try:
                move = game.choose(level, view, rng, hurried=hurried)
                deal.apply(seat, move)
            except Exception as error:
                # Where it failed, but not its message, which could name a hidden card.
                where = "".join(traceback.format_tb(error.__traceback__))
                log.error("The %s computer failed with %s\n%s", level, type(error).__name__, where)
            else:
                return move
        return game.weakest(view)


def _asker(table: Table) -> Asker:
    return Asker(table.place.guild_id or table.host, table.host)

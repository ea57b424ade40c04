"""Reviewing a finished deal for one of its players."""

from __future__ import annotations

from cogs.actions import action
from cogs.request import Request
from cogs.table.opening import Opening
from cogs.table.places import private_place
from data.database import Database
from data.games import DAIDI
from data.scores.deals import finished_deal
from engine.daidi.players.advice import appraise
from engine.match import Match
from engine.phrase import Refusal
from engine.place import Books
from engine.result import Result
from screens.daidi.moments import Moment, moment_panel, moments_of
from service.practice import Practice
from service.queues import FairQueue
from service.strain import Strain, StrainGauge


class Reviewer:
    def __init__(
        self,
        database: Database,
        queue: FairQueue,
        strain: StrainGauge,
        practice: Practice,
        opening: Opening,
    ) -> None:
        self._database, self._queue, self._strain = database, queue, strain
        self._practice, self._opening = practice, opening

    @action("review:*:*:again")
    async def _try_again(self, request: Request, table_id: int, number: int, decision: int) -> None:
        result, seat = await self._played(request, table_id, number)
        place = private_place(request, Books.NONE)
        table = await self._practice.new_table(request.person, place, result, seat, decision)
        await self._opening.open(request, table)

    @action("review", "review:*:*:page")
    async def _review(
        self, request: Request, table_id: int, number: int, page: int | None = None
    ) -> None:
        deal, seat = await self._played(request, table_id, number)
        answer = request.whisper if page is None else request.update
        if not (moments := await self._moments(request, deal, seat)):
            await answer(request.words("review-nothing"))
            return
        page = min(page or 0, len(moments) - 1)
        await answer(moment_panel(request.reader, (table_id, number), deal.seats, moments, page))

    async def _played(self, request: Request, table_id: int, number: int) -> tuple[Result, int]:
        """The deal, and the caller's seat in it."""
        deal = await finished_deal(self._database, table_id, number)
        if deal is None or deal.game != DAIDI.name:
            raise Refusal("table-gone")
        return deal, Match(deal.seats).seat_of(request.player_id)

    async def _moments(self, request: Request, deal: Result, seat: int) -> list[Moment]:
        def think() -> list[Moment]:
            assert deal.record is not None
            *_, end = DAIDI.replay(deal.record)
            unchosen = deal.seats[seat].unchosen
            chosen = (
                (view, move)
                for view, move in end.turns_of(seat)
                if len(view.position.history) not in unchosen
            )
            return moments_of(DAIDI.master, appraise(DAIDI.master, chosen))

        # Turning a page costs nothing, so it does not count against the queue's allowance.
        key = deal.origin, seat
        kept: list[Moment] | None = self._queue.kept(key)
        if kept is not None:
            return kept
        if self._strain.level >= Strain.HURRIED_COMPUTERS:
            raise Refusal("too-busy")
        return await self._queue.think(request.asker, think, key)

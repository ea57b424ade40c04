"""The tutorial's buttons, and the first real game that follows it."""

from __future__ import annotations

from cogs.actions import action
from cogs.request import Request
from cogs.table.opening import Opening
from data.games import DAIDI
from engine.game import Level
from engine.terms import Terms
from screens.daidi.tutorial import answer, lesson


class Tutorial:
    def __init__(self, opening: Opening) -> None:
        self._opening = opening

    @action("help:tutorial")
    async def _begin(self, request: Request) -> None:
        await request.whisper(lesson(request.reader, 0))

    @action("tutorial:*:pick")
    async def _pick(self, request: Request, step: int, mask: str) -> None:
        await request.update(lesson(request.reader, step, picked=int(mask, 16)))

    @action("tutorial")
    async def _move(self, request: Request, step: int, move: str) -> None:
        await request.update(answer(request.reader, step, move))

    @action("tutorial:start")
    async def _start(self, request: Request) -> None:
        """The game just taught, whatever rules the server prefers."""
        server = await request.server()
        terms = Terms(
            DAIDI.name,
            stake=server.stake,
            turn_seconds=server.turn_seconds,
            level=Level.EASY,
            solo_clock=False,
        )
        async with request.first_tap():
            await self._opening.start(request, terms, computers=DAIDI.max_seats - 1)

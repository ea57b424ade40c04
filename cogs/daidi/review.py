"""After a deal: the moves that cost a player most, and what was better."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from cogs.daidi.wording import move_label
from cogs.panel import Button
from cogs.request import Request
from cogs.table.scene import Scene
from cogs.text import legible, lines, paragraphs
from data.database import Database
from data.games import DAIDI
from data.scores.deals import finished_deal
from data.words import Words
from engine.daidi.cards import show
from engine.daidi.naming import show_play
from engine.game import Json
from engine.phrase import Refusal
from service.queues import FairQueue
from service.strain import Strain, StrainGauge

if TYPE_CHECKING:
    from engine.daidi.players.advice import Slip

PREFIX = "review"


def review_button(scene: Scene[Any]) -> tuple[Button, ...]:
    """It names a stored deal, so it still works when the table is long gone."""
    table = scene.table
    target = f"{PREFIX}:{table.id}:{len(table.scores)}"
    return (Button(scene.labels("button-review"), target),) if scene.outcome else ()


class Reviewer:
    def __init__(self, database: Database, queue: FairQueue, strain: StrainGauge) -> None:
        self._database, self._queue, self._strain = database, queue, strain

    async def clicked(self, request: Request, parts: Sequence[str]) -> None:
        deal = await finished_deal(self._database, *map(int, parts))
        if deal is None:
            raise Refusal("table-gone")
        seats = [n for n, seat in enumerate(deal.seats) if seat.player == request.player_id]
        if request.player is None or not seats:
            raise Refusal("not-seated")
        if self._strain.level >= Strain.HURRIED_COMPUTERS:
            raise Refusal("too-busy")
        key = deal.table_id, deal.number, seats[0]
        slips = await self._queue.think(request.asker, lambda: _slips(deal.record, seats[0]), key)
        told = [legible(_tell(slip, request.words)) for slip in slips]
        await request.whisper(
            paragraphs(request.words("review" if slips else "review-clean"), *told)
        )


def _slips(record: Json, seat: int) -> list[Slip]:
    from engine.daidi.players.advice import review

    [deal] = deque(DAIDI.replay(record), maxlen=1)
    return review(DAIDI.expert, deal.turns_of(seat))


def _tell(slip: Slip, words: Words) -> str:
    from engine.daidi.players.advice import reason

    position = slip.view.position
    rules = position.rules
    facing = words("review-leading")
    if position.to_beat:
        facing = words("review-facing", cards=show_play(position.to_beat, rules))
    return lines(
        words("review-move", number=len(position.history) + 1, facing=facing),
        "-# " + words("daidi-hand-alt", cards=show(slip.view.hand)),
        words(
            "review-better",
            played=move_label(slip.played, rules, words),
            better=move_label(slip.better, rules, words),
            cost=f"{slip.cost:,.1f}",
            reason=reason(slip.view, slip.better),
        ),
    )

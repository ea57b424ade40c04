"""A person's move, whether typed, clicked, or chosen from an offer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from cogs.request import Request
from cogs.table.answers import answering
from cogs.table.choosing import labels_of, offer_tables
from cogs.table.delivery import Delivery
from data.words import Words
from engine import turns
from engine.phrase import Refusal
from engine.table import Table
from screens.panel import MAX_OPTIONS, Button, Menu, Option, Panel, button_rows
from screens.table.scene import Panels, Scene
from screens.text import lines
from service.tables import TableService

Reader: TypeAlias = Callable[[Any], Sequence[str]]
"""Given the caller's view, the moves that their text may mean. Raises Refusal."""
Echo: TypeAlias = Callable[[Table, str, Words], str]
"""Confirms a move, given the table as it was before."""


class Moves:
    """One game's."""

    def __init__(
        self, tables: TableService, delivery: Delivery, panels: Panels[Any], echo: Echo
    ) -> None:
        self._tables, self._delivery, self._panels, self._echo = tables, delivery, panels, echo

    async def typed(
        self, request: Request, tables: Sequence[Table], read: Reader, question: str = "which-move"
    ) -> None:
        """A move that could be meant in several ways, or for several tables, is never guessed."""
        if len(tables) > 1:
            await request.whisper(self._which_table(request, tables, read))
            return
        [table] = tables
        moves = _meanings(request, table, read)
        if len(moves) > 1:
            await request.whisper(self._which_move(request, table, moves, question))
            return
        async with answering(self._delivery, request, table.id) as answer:
            after = await self._play(request, table, moves[0], table.decision)
            if await answer.has_dms(after) or after.find(request.player_id) is None:
                answer.release()
                await request.whisper(self._echo(table, moves[0], request.words))
            else:
                await answer.post_hand(after)

    async def clicked(self, request: Request, table: Table, decision: int, move: str) -> None:
        """A move made on a hand panel, which is redrawn in answer."""
        async with answering(self._delivery, request, table.id) as answer:
            await answer.update_hand(await self._play(request, table, move, decision))

    async def accepted(self, request: Request, table: Table, decision: int, move: str) -> None:
        """One of the moves that `typed` offered."""
        async with answering(self._delivery, request, table.id) as answer:
            await self._play(request, table, move, decision)
            answer.release()
            await request.update(self._echo(table, move, request.words))

    async def _play(self, request: Request, table: Table, move: str, decision: int) -> Table:
        def play(table: Table, now: float) -> Table:
            return turns.play(table, request.player_id, move, now, decision)

        return await self._tables.change(table.id, play)

    def _label(self, request: Request, table: Table, move: str) -> str:
        return self._panels.label(move, table.terms.rules, request.labels)

    def _which_move(
        self, request: Request, table: Table, moves: Sequence[str], question: str
    ) -> Panel:
        room = min(len(moves), MAX_OPTIONS)
        listed = [moves[place * (len(moves) - 1) // (room - 1)] for place in range(room)]
        labelled = [(self._label(request, table, move), move) for move in listed]
        if room <= 6:
            buttons = [Button(label, _offer(request, table, move)) for label, move in labelled]
            return Panel(request.words(question), button_rows(buttons, 2))
        options = tuple(Option(label, move) for label, move in labelled)
        menu = Menu(_offer(request, table), request.labels(question), options)
        more = request.words("more-moves") if len(moves) > room else ""
        return Panel(lines(request.words(question), more), (menu,))

    def _which_table(self, request: Request, tables: Sequence[Table], read: Reader) -> Panel:
        buttons, refusals = [], []
        tables = sorted(tables, key=lambda table: request.player_id not in table.awaited)
        for table, name in zip(tables, labels_of(request, tables), strict=True):
            try:
                for move in _meanings(request, table, read):
                    assert table.deal is not None
                    table.deal.apply(table.seat_of(request.player_id), move)
                    label = f"{self._label(request, table, move)} → {name}"
                    buttons.append(Button(label, _offer(request, table, move)))
            except Refusal as refusal:
                refusals.append(
                    f"{request.words.escape(name)}: {request.words.say(refusal.phrase)}"
                )
        return offer_tables(request, buttons) if buttons else Panel(lines(*refusals))


def _meanings(request: Request, table: Table, read: Reader) -> Sequence[str]:
    seat = table.seat_of(request.player_id)
    turns.check_current(table, None)
    if table.seats[seat].away:
        raise Refusal("away")
    assert table.deal is not None
    return read(table.deal.view(seat))


def _offer(request: Request, table: Table, *move: str) -> str:
    return Scene.of(table, None, request.language).custom_id("offer", *move)

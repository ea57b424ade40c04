"""A person's move, whether typed, clicked, or chosen from an offer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from cogs.ask import Ask
from cogs.delivery.answers import answering
from cogs.panel import MAX_OPTIONS, Button, Menu, Option, Panel, button_rows
from cogs.table.scene import Scene
from cogs.text import lines
from engine import turns
from engine.phrase import Refusal
from engine.table import Table

Reader: TypeAlias = Callable[[Any], Sequence[str]]
"""Given the caller's view, the moves that their text may mean. Raises Refusal."""


async def typed(
    ask: Ask, tables: Sequence[Table], read: Reader, question: str = "which-move"
) -> None:
    """A move that could be meant in several ways, or for several tables, is never guessed."""
    if len(tables) > 1:
        await ask.whisper(_which_table(ask, tables, read))
        return
    [table] = tables
    moves = _meanings(ask, table, read)
    if len(moves) > 1:
        await ask.whisper(_which_move(ask, table, moves, question))
        return
    async with answering(ask, table.id) as answer:
        after = await _play(ask, table, moves[0], table.decision)
        if answer.has_dms:
            await ask.whisper(_echo(ask, table, moves[0]))
        else:
            await answer.post_hand(after)


async def clicked(ask: Ask, table: Table, decision: int, move: str) -> None:
    """A move made on a hand panel, which is redrawn in answer."""
    async with answering(ask, table.id) as answer:
        try:
            table = await _play(ask, table, move, decision)
        except Refusal:
            answer.doubt()
            raise
        await answer.update_hand(table)


async def accepted(ask: Ask, table: Table, decision: int, move: str) -> None:
    """One of the moves that `typed` offered."""
    async with answering(ask, table.id):
        await _play(ask, table, move, decision)
        await ask.update(_echo(ask, table, move))


async def _play(ask: Ask, table: Table, move: str, decision: int) -> Table:
    def play(table: Table, now: float) -> Table:
        return turns.play(table, ask.player_id, move, now, decision)

    return await ask.bot.host.change(table.id, play)


def _meanings(ask: Ask, table: Table, read: Reader) -> Sequence[str]:
    seat = table.seat_of(ask.player_id)
    turns.check_current(table, None)
    if table.seats[seat].away:
        raise Refusal("away")
    assert table.deal is not None
    return read(table.deal.view(seat))


def _label(ask: Ask, table: Table, move: str) -> str:
    return ask.bot.panels[table.terms.game].label(move, table.terms.rules, ask.labels)


def _echo(ask: Ask, table: Table, move: str) -> str:
    return ask.bot.panels[table.terms.game].echo(move, table.terms.rules, ask.words)


def _offer(ask: Ask, table: Table, *move: str) -> str:
    return Scene.of(table, None, ask.language).custom_id("offer", *move)


def _which_move(ask: Ask, table: Table, moves: Sequence[str], question: str) -> Panel:
    if len(moves) <= 6:
        buttons = [Button(_label(ask, table, move), _offer(ask, table, move)) for move in moves]
        return Panel(ask.words(question), button_rows(buttons, 2))
    room = min(len(moves), MAX_OPTIONS)
    listed = [moves[place * (len(moves) - 1) // (room - 1)] for place in range(room)]
    options = tuple(Option(_label(ask, table, move), move) for move in listed)
    menu = Menu(_offer(ask, table), ask.labels(question), options)
    more = ask.words("more-moves") if len(moves) > room else ""
    return Panel(lines(ask.words(question), more), (menu,))


def _which_table(ask: Ask, tables: Sequence[Table], read: Reader) -> Panel:
    buttons, refusals = [], []
    for table in sorted(tables, key=lambda table: table.find(ask.player_id) not in table.waiting):
        try:
            for move in _meanings(ask, table, read):
                assert table.deal is not None
                table.deal.apply(table.seat_of(ask.player_id), move)
                label = f"{_label(ask, table, move)} → #{table.place.name}"
                buttons.append(Button(label, _offer(ask, table, move)))
        except Refusal as refusal:
            refusals.append(f"<#{table.place.channel_id}> {ask.words.say(refusal.phrase)}")
    if not buttons:
        return Panel("\n".join(refusals))
    width = 1 if len(buttons) <= 5 else 5
    return Panel(ask.words("which-table"), button_rows(buttons[:25], width))

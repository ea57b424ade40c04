"""Redrawing a table's messages from its newest state.

A burst of moves so costs one edit, and an edit that fails loses nothing.
"""

from __future__ import annotations

import asyncio
import logging
import time
from contextlib import suppress
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

import discord

from cogs.delivery.board import Board, has_token
from cogs.delivery.budget import Urgency
from cogs.delivery.courier import Courier
from cogs.delivery.mending import mend
from cogs.delivery.stage import Stage, slots
from cogs.panel import Panel
from cogs.parcel import Parcel, pack
from cogs.wire import Hiccup
from data.database import DatabaseError
from data.spots import TABLE, Slot, Spot, Spots
from engine.table import Phase

if TYPE_CHECKING:
    from cogs.client import BigZebra

log = logging.getLogger(__name__)

_PAUSES = (0.2, 0.5, 1, 2, 6, 10, 20, 30, 60, 60, 120, 300)
# A redraw can wait this many times as long for its picture as an answer could.
_REDRAW_PATIENCE = 3


class Delivery:
    def __init__(self, bot: BigZebra) -> None:
        self._bot = bot
        self._store = Spots(bot.database)
        self._boards: dict[int, Board] = {}
        self._by_message: WeakValueDictionary[int, Board] = WeakValueDictionary()
        self._by_channel: WeakValueDictionary[int, Board] = WeakValueDictionary()
        self._turn = asyncio.Lock()
        self._easel = asyncio.Lock()
        self.stage = Stage(bot)

    def board(self, table_id: int) -> Board:
        if table_id not in self._boards:
            self._boards[table_id] = Board(table_id, self._store)
        return self._boards[table_id]

    def touch(self, table_id: int) -> None:
        """Mark a table's messages out of date."""
        board = self.board(table_id)
        if not board.touched and not board.answering:
            board.touched = True
            self._bot.chores.start(self._look_over(board))

    def distrust(self, table_id: int) -> None:
        """Another process has been at this table, so its messages may show anything."""
        if board := self._boards.get(table_id):
            for screen in board.screens.values():
                screen.shown = None

    def drop(self, table_id: int) -> None:
        self._boards.pop(table_id, None)

    async def pack(self, panel: Panel, shown: Panel | None = None) -> Parcel:
        """Redraws queue here, so that an answer's picture never waits for more than one."""
        if panel.picture is None or panel.has_files_of(shown):
            return await pack(panel, shown)
        asked = time.perf_counter()
        async with self._easel:
            self._bot.strain.waited_since(asked, patience=_REDRAW_PATIENCE)
            return await pack(panel, shown)

    async def note(self, board: Board, slot: Slot) -> None:
        """A spot has a new message."""
        self._index(board, slot)
        await board.save(slot)

    def chatter(self, channel_id: int, message_id: int) -> None:
        if (board := self._by_channel.get(channel_id)) and message_id not in self._by_message:
            board.screens[TABLE].chatter += 1

    async def deleted(self, message_id: int) -> None:
        if (board := self._by_message.pop(message_id, None)) is None:
            return
        for slot, spot in list(board.spots.items()):
            if spot.message_id == message_id and slot.kind != "nudge":
                spot.vacate()
                spot.decision = 0
                board.screens[slot].shown = None
                await board.save(slot)
                self.touch(board.table_id)

    def retire(self, spot: Spot) -> None:
        """Delete a message that a newer one has replaced."""
        if spot.occupied:
            self._bot.chores.start(self._retire(spot))

    async def delete(self, spot: Spot) -> None:
        if has_token(spot) and spot.target:
            await self._bot.wire.delete_by_token(spot.token, spot.target)
        elif spot.channel_id and spot.message_id:
            await self._bot.wire.delete(spot.channel_id, spot.message_id)

    async def _retire(self, spot: Spot) -> None:
        for pause in _PAUSES:
            by_token = has_token(spot) and spot.target
            if not by_token:
                await self._bot.budget.take(Urgency.TIDYING)
            try:
                return await self.delete(spot)
            except Hiccup:
                await asyncio.sleep(pause)
            except discord.HTTPException:
                if not by_token:
                    return None
                spot.drop_token()
        return None

    def _index(self, board: Board, slot: Slot) -> None:
        spot = board.spot(slot)
        if spot.message_id and spot.message_id not in self._by_message:
            self._by_message[spot.message_id] = board
            if slot == TABLE and spot.channel_id:
                self._by_channel[spot.channel_id] = board

    async def _take_turn(self) -> None:
        """One table to a round of the event loop, so an answer never queues behind redraws."""
        asked = time.perf_counter()
        async with self._turn:
            self._bot.strain.waited_since(asked)
            await asyncio.sleep(0)

    async def _look_over(self, board: Board) -> None:
        await self._take_turn()
        board.touched = False
        try:
            await board.load(again=self._bot.database.shared)
            table = await self._bot.host.get(board.table_id)
        except DatabaseError:
            await asyncio.sleep(6)
            return self.touch(board.table_id)
        if table is None:
            return self.drop(board.table_id)
        board.closing = table.phase is Phase.OVER
        for slot in slots(table, board):
            screen = board.screens[slot]
            screen.stale = True
            self._index(board, slot)
            if not screen.tended:
                screen.tended = True
                self._bot.chores.start(self._tend(board, slot))
        return await self._put_away_if_done(board)

    async def _tend(self, board: Board, slot: Slot) -> None:
        screen, pauses = board.screens[slot], iter(_PAUSES)
        try:
            # While a player is being answered, that answer may be this very redraw.
            while screen.stale and not board.answering:
                screen.stale = False
                try:
                    await self._step(board, slot)
                except (Hiccup, DatabaseError) as error:
                    if (pause := next(pauses, None)) is None:
                        log.error("Gave up on a message of table %d: %s", board.table_id, error)
                        return
                    await asyncio.sleep(pause)
                    screen.stale = True
        finally:
            screen.tended = False
        await self._put_away_if_done(board)

    async def _step(self, board: Board, slot: Slot, *, paid: bool = False) -> None:
        bot, screen = self._bot, board.screens[slot]
        player = await bot.players.get(slot.player) if slot.player else None
        table = await bot.host.get(board.table_id)
        if table is None or board.answering:
            return
        if (errand := Courier(bot, table, board, slot, player).plan()) is None:
            return
        if errand.urgency is not None and not paid:
            # The wait may be long, so the panel is drawn afresh after it.
            await bot.budget.take(errand.urgency)
            await self._step(board, slot, paid=True)
            return
        try:
            await errand.run()
        except discord.HTTPException as error:
            screen.stale = await mend(bot, board, slot, error, by_token=errand.urgency is None)
        else:
            # Another process may have moved on while this call was in flight.
            screen.stale |= screen.shown is None or slot.kind == "nudge" or bot.database.shared

    async def _put_away_if_done(self, board: Board) -> None:
        """Once the result is everywhere, a table costs no memory, and no calls at a restart."""
        if board.closing and board.idle and self._boards.get(board.table_id) is board:
            self.drop(board.table_id)
            self._bot.host.put_away(board.table_id)
            with suppress(DatabaseError):
                await self._store.clear(board.table_id)

"""Answering an interaction with one of a table's own messages.

The answer is then the redraw, and its token edits that message free of charge afterwards.
"""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from cogs import clock
from cogs.ask import Ask
from cogs.delivery.board import Board
from cogs.delivery.stage import awaited, takes_dms
from cogs.panel import Panel
from cogs.table.scene import Scene
from cogs.wire import ORIGINAL
from data.spots import TABLE, Slot, Spot
from engine.table import Table

# A lost token only costs counted calls after a restart, so not every one is written down.
_SAVE_TOKEN_SECONDS = 5 * 60


@asynccontextmanager
async def answering(ask: Ask, table_id: int) -> AsyncIterator[Answer]:
    """Change the table inside this. Its other messages are redrawn when the block ends."""
    board = ask.bot.delivery.board(table_id)
    board.answering += 1
    try:
        await board.load(again=ask.bot.database.shared)
        yield Answer(ask, board)
    finally:
        board.answering -= 1
        ask.bot.delivery.touch(table_id)


class Answer:
    def __init__(self, ask: Ask, board: Board) -> None:
        self._ask, self._board = ask, board
        self._delivery, self._stage = ask.bot.delivery, ask.bot.delivery.stage
        self._in_dm = ask.interaction.guild_id is None

    @property
    def has_dms(self) -> bool:
        return self._ask.player is not None and takes_dms(self._ask.player, self._board)

    def scene(self, table: Table) -> Scene[Any]:
        """As the caller sees it."""
        table.seat_of(self._ask.player_id)
        return self._stage.scene(table, self._board, self._ask.player)

    async def update_table(self, table: Table) -> None:
        await self._update(table, TABLE, self._stage.panel(table, self._board, None))

    async def update_hand(self, table: Table, special: Panel | None = None) -> None:
        """A `special` panel, such as the card picker, stays until the decision is over."""
        message = self._ask.interaction.message
        assert message is not None
        slot = self._own_slot(table, "peek" if message.flags.ephemeral else "hand")
        await self._update(table, slot, self._hand(table, slot, special))

    async def post_table(self, table: Table) -> None:
        """The table, as a new message at the bottom of its channel."""
        await self._post(table, TABLE, self._stage.panel(table, self._board, None))

    async def whisper_table(self, table: Table) -> None:
        """A copy, without buttons, that is not kept current."""
        await self._ask.whisper(self._stage.panel(table, self._board, None)._replace(rows=()))

    async def post_hand(self, table: Table, special: Panel | None = None) -> None:
        wants_dms = self._ask.player and self._ask.player.preferences.dms
        slot = self._own_slot(table, "hand" if self._in_dm and wants_dms else "peek")
        await self._post(table, slot, self._hand(table, slot, special))

    def keep_token(self) -> None:
        """If this player's DMs turn out to be closed, their hand can follow this interaction."""
        if self._ask.player and not self._in_dm:
            spot = self._board.spot(Slot("peek", self._ask.player.id))
            if not spot.target:
                spot.token, spot.token_at = self._ask.interaction.token, clock.now()

    def doubt(self) -> None:
        """The clicked message was out of date, so draw it again."""
        if message := self._ask.interaction.message:
            for slot, spot in self._board.spots.items():
                if spot.message_id == message.id:
                    self._board.screens[slot].shown = None

    def _own_slot(self, table: Table, kind: str) -> Slot:
        return Slot(kind, table.seats[table.seat_of(self._ask.player_id)].player or 0)

    def _hand(self, table: Table, slot: Slot, special: Panel | None) -> Panel:
        self._board.spot(slot).decision = table.decision if special else 0
        if special:
            return self._stage.trimmed(special, self._ask.player)
        return self._stage.panel(table, self._board, self._ask.player)

    async def _update(self, table: Table, slot: Slot, panel: Panel) -> None:
        message, spot = self._ask.interaction.message, self._board.spot(slot)
        assert message is not None
        if slot.kind != "peek" and message.id < (spot.message_id or 0):
            await self._ask.update(panel)  # A leftover, which a newer message has replaced.
            return
        screen, old = self._board.screens[slot], replace(spot)
        if old.message_id != message.id:
            screen.shown = None
        with screen.changing(panel) as shown:
            receipt = await self._ask.update(panel, shown)
        if receipt is None:
            screen.shown = None
            return
        screen.prompting = slot.player in awaited(table)
        spot.message_id = message.id
        self._hold_token(spot, ORIGINAL)
        if old.message_id != message.id:
            spot.posted_at, spot.posts = message.created_at.timestamp(), spot.posts + 1
            await self._delivery.note(self._board, slot)
            if slot.kind != "peek" and old.message_id:
                self._delivery.retire(old)
        elif self._ask.bot.database.shared or clock.now() - spot.saved_at > _SAVE_TOKEN_SECONDS:
            await self._board.save(slot)

    async def _post(self, table: Table, slot: Slot, panel: Panel) -> None:
        spot, screen = self._board.spot(slot), self._board.screens[slot]
        old = replace(spot)
        if slot == TABLE and not old.occupied and not self._ask.answered:
            # Should we die before Discord replies, the token finds the message again.
            self._hold_token(spot, ORIGINAL)
            spot.posted_at, spot.unsure = clock.now(), True
            await self._board.save(slot)
        with screen.changing(panel):
            say = self._ask.whisper if slot.kind == "peek" else self._ask.reply
            receipt = await say(panel)
        if receipt is None:
            screen.shown = None
            if not old.occupied:
                spot.drop_token()
            return
        newer = (spot.message_id or 0) > self._ask.interaction.id
        if newer and receipt.message_id in (None, spot.message_id):
            return  # Someone clicked this very message before Discord's word of it reached us.
        old = replace(spot) if spot.message_id else old
        self._hold_token(spot, receipt.target)
        spot.message_id, spot.posted_at = receipt.message_id, clock.now()
        spot.posts += 1
        spot.unsure &= receipt.message_id is None
        screen.chatter, screen.prompting = 0, slot.player in awaited(table)
        if receipt.message_id is None:
            screen.shown = None  # An edit will tell us the message's id.
        await self._delivery.note(self._board, slot)
        if slot.kind != "peek":
            self._delivery.retire(old)

    def _hold_token(self, spot: Spot, target: str) -> None:
        interaction = self._ask.interaction
        spot.token, spot.token_at, spot.target = interaction.token, clock.now(), target
        spot.channel_id, spot.barred = interaction.channel_id, False

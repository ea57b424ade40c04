"""The next call that brings one message closer to what it should show."""

from __future__ import annotations

import hashlib
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cogs import clock
from cogs.delivery import strays
from cogs.delivery.board import Board, has_token
from cogs.delivery.budget import Urgency
from cogs.delivery.stage import awaited, takes_dms
from cogs.panel import Panel
from cogs.strain import Strain
from cogs.wire import EPHEMERAL
from data.players import Player
from data.spots import TABLE, Slot, Spot
from engine.game import Json
from engine.table import Ending, Phase, Table

if TYPE_CHECKING:
    from cogs.client import BigZebra

BURIED_UNDER = 10
# Discord rations edits to messages that are over an hour old.
_OLD_SECONDS = 50 * 60
_BACKLOG_SECONDS = 1


class Errand(NamedTuple):
    """`urgency` is None for a call that Discord does not count."""

    run: Callable[[], Awaitable[None]]
    urgency: Urgency | None = None


class Courier:
    """Plans for one message, as the table stands at this moment."""

    def __init__(
        self, bot: BigZebra, table: Table, board: Board, slot: Slot, player: Player | None
    ) -> None:
        self._bot, self._wire, self._stage = bot, bot.wire, bot.delivery.stage
        self._table, self._board, self._slot, self._player = table, board, slot, player
        self._spot, self._screen = board.spot(slot), board.screens[slot]
        self._pack = bot.delivery.pack
        self._their_move = slot.player in awaited(table)

    def plan(self) -> Errand | None:
        if self._spot.token and not has_token(self._spot):
            self._spot.drop_token()
        if self._player is None:
            return self._plan_table()
        if self._slot.kind == "nudge":
            return self._plan_nudge(self._player)
        if not self._table.number or self._table.find(self._player.id) is None:
            return None
        if self._slot.kind == "peek":
            return self._plan_peek(self._player)
        return self._plan_hand(self._player)

    def _plan_table(self) -> Errand | None:
        # The result is worth one more try, in case the bar has been lifted.
        ended_since = self._table.phase is Phase.OVER and self._table.since > self._spot.saved_at
        if (self._spot.barred and not ended_since) or self._table.ending is Ending.GONE:
            return None
        if self._spot.unsure and not self._spot.occupied:
            return Errand(self._find_table, Urgency.TABLE)
        panel = self._stage.panel(self._table, self._board, None)
        if self._shows(panel):
            return None
        if not self._spot.occupied or self._screen.chatter >= BURIED_UNDER or self._is_old():
            return Errand(partial(self._post, self._table.place.channel_id, panel), Urgency.TABLE)
        return self._editing(panel, Urgency.TABLE)

    def _plan_hand(self, player: Player) -> Errand | None:
        if not takes_dms(player, self._board) or self._can_wait():
            return None
        panel = self._stage.panel(self._table, self._board, player)
        if self._shows(panel):
            return None
        urgency = Urgency.MOVE if self._their_move else Urgency.NEWS
        # A new DM notifies, so an old one is only replaced when there is a move to make.
        if self._spot.occupied and not (self._their_move and self._is_old()):
            return self._editing(panel, urgency)
        return None if self._table.phase is Phase.OVER else self._dm(player, panel, urgency)

    def _plan_peek(self, player: Player) -> Errand | None:
        spot = self._spot
        unasked = not spot.target
        if not spot.token or self._can_wait():
            return None
        if unasked and (spot.barred or spot.posts or takes_dms(player, self._board)):
            return None
        panel = self._stage.panel(self._table, self._board, player)
        if self._shows(panel):
            return None
        if unasked:
            return Errand(partial(self._follow_up, spot, panel, EPHEMERAL))
        return self._editing(panel, Urgency.NEWS)

    def _plan_nudge(self, player: Player) -> Errand | None:
        if self._spot.unsure:
            return Errand(partial(self._find_nudge, player), Urgency.NEWS)
        due = self._table.nudged and self._their_move
        sent = self._spot.decision == self._table.decision
        if self._spot.occupied and not (due and sent):
            return Errand(self._withdraw, None if self._spot.token else Urgency.TIDYING)
        if sent or not due:
            return None
        panel, hand = self._stage.nudge(self._table, self._board, player), self._hand()
        if panel.ping:
            post = partial(self._post, self._table.place.channel_id, panel)
            return None if self._board.spot(TABLE).barred else Errand(post, Urgency.MOVE)
        if not hand.occupied:
            return None  # The hand comes first, and shows whether DMs are open.
        if has_token(hand):
            return Errand(partial(self._follow_up, hand, panel, 0))
        return self._dm(player, panel, Urgency.MOVE)

    def _hand(self) -> Spot:
        return self._board.spot(Slot("hand", self._slot.player))

    def _shows(self, panel: Panel) -> bool:
        shown = self._screen.shown
        if shown and self._bot.strain.level:
            # An edit only to drop or restore a picture would add to the strain that asked for it.
            return panel.without_picture() == shown.without_picture()
        return panel == shown

    def _is_old(self) -> bool:
        return clock.now() - self._spot.posted_at > _OLD_SECONDS

    def _can_wait(self) -> bool:
        """Whether to leave a hand panel as it is, although the table has changed."""
        if self._table.phase is not Phase.PLAYING or not self._spot.occupied:
            return False
        if self._their_move:
            return self._spot.decision == self._table.decision
        if self._screen.prompting:
            return False
        queueing = not self._spot.token and self._bot.budget.backlog > _BACKLOG_SECONDS
        return queueing or self._bot.strain.level >= Strain.FEWER_UPDATES

    def _editing(self, panel: Panel, urgency: Urgency) -> Errand:
        by_token = self._spot.token and self._spot.target
        return Errand(partial(self._edit, panel), None if by_token else urgency)

    def _dm(self, player: Player, panel: Panel, urgency: Urgency) -> Errand:
        if player.dm_channel_id is None:
            return Errand(partial(self._open_dm, player), urgency)
        return Errand(partial(self._post, player.dm_channel_id, panel), urgency)

    async def _open_dm(self, player: Player) -> None:
        assert player.discord_id is not None
        await self._bot.players.remember_dm(player.id, await self._wire.open_dm(player.discord_id))

    async def _edit(self, panel: Panel) -> None:
        spot = replace(self._spot)
        with self._screen.changing(panel) as shown:
            parcel = await self._pack(panel, shown)
            if spot.token and spot.target:
                message = await self._wire.edit_by_token(spot.token, spot.target, parcel)
            else:
                assert spot.channel_id and spot.message_id
                message = await self._wire.edit(spot.channel_id, spot.message_id, parcel)
        self._screen.prompting = self._their_move
        if self._spot.message_id is None and self._spot.token == spot.token:
            self._spot.message_id = int(message["id"])
            await self._bot.delivery.note(self._board, self._slot)

    async def _post(self, channel_id: int, panel: Panel) -> None:
        old = replace(self._spot)
        # The same on a retry and after a restart, so Discord posts the message once.
        place = f"{self._table.id}:{self._slot}:{old.posts}:{old.message_id}:{channel_id}"
        nonce = hashlib.sha256(place.encode()).hexdigest()[:24]
        if self._slot.kind == "nudge":
            await self._set_out(channel_id)
        with self._screen.changing(panel):
            message = await self._wire.post(channel_id, await self._pack(panel), nonce)
        if message.get("content") != panel.payload()["content"]:
            # An earlier try had arrived after all, and what it shows is out of date.
            self._screen.shown = None
        if self._spot.posts != old.posts and self._spot.occupied:
            # Meanwhile a player asked for this message, and theirs stays.
            if self._spot.message_id != int(message["id"]):
                self._bot.delivery.retire(Spot(channel_id, int(message["id"])))
            return
        self._spot.drop_token()
        await self._posted(message)
        self._bot.delivery.retire(old)

    async def _follow_up(self, source: Spot, panel: Panel, flags: int) -> None:
        # A follow-up has no nonce, so it gets one try.
        spot, token, token_at = self._spot, source.token, source.token_at
        spot.posts += 1
        await self._set_out(source.channel_id)
        with self._screen.changing(panel):
            parcel = await self._pack(panel)
            message = await self._wire.follow_up(token, parcel.plus(flags=flags))
        spot.token, spot.token_at, spot.target = token, token_at, str(message["id"])
        await self._posted(message)

    async def _set_out(self, channel_id: int | None) -> None:
        """Note a message before it goes, in case we never hear that it arrived."""
        spot = self._spot
        spot.channel_id, spot.unsure = channel_id, self._slot.kind == "nudge"
        spot.decision = self._table.decision if spot.unsure else 0
        await self._board.save(self._slot)

    async def _find_table(self) -> None:
        """The answer that was to be the table may have arrived, and its token is of no use."""
        if found := await strays.table(self._bot, self._table):
            await self._posted(found)
        else:
            self._spot.unsure = False
        self._screen.shown = None

    async def _find_nudge(self, player: Player) -> None:
        """A nudge that arrived has to be withdrawn one day, and one that did not is sent again."""
        spot = self._spot
        found = await strays.nudge(self._bot, self._table, player, spot.channel_id)
        spot.unsure, spot.message_id = False, int(found["id"]) if found else None
        spot.decision = spot.decision if found else 0
        await self._board.save(self._slot)

    async def _posted(self, message: Json) -> None:
        spot = self._spot
        spot.unsure = False
        spot.channel_id, spot.message_id = int(message["channel_id"]), int(message["id"])
        spot.posted_at, spot.posts = clock.now(), spot.posts + 1
        spot.decision = self._table.decision if self._slot.kind == "nudge" else 0
        self._screen.chatter, self._screen.prompting = 0, self._their_move
        await self._bot.delivery.note(self._board, self._slot)
        # The hands link to the table, and a nudge waits for the hand.
        self._bot.delivery.touch(self._table.id)

    async def _withdraw(self) -> None:
        await self._bot.delivery.delete(self._spot)
        self._spot.vacate()
        await self._board.save(self._slot)

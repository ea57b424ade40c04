"""Answering an interaction with one of a table's own messages.

The answer is then the redraw, and its token edits that message free of charge afterwards.
"""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from msgspec.structs import replace

from cogs.request import Request
from cogs.table.delivery import Delivery
from cogs.table.displays import Situation
from data.formats.messages import Message, Obstacle, Status, Token
from data.messages import HAND, PRIVATE_HAND, TABLE, Slot
from engine.phrase import Refusal
from engine.place import Display
from engine.table import Phase, Table
from messaging import clock
from messaging.outcomes import obstructed, retire
from messaging.plan import live
from messaging.responder import Receipt
from screens.panel import Panel
from screens.table.renderer import ALERT_MARK
from screens.table.scene import Scene
from service.outages import GRACE_SECONDS

# Refusals of what an up-to-date hand would not have offered.
_OUT_OF_DATE = {"stale", "away", "not-your-turn", "not-seated", "phase-over", "phase-between-deals"}


@asynccontextmanager
async def answering(delivery: Delivery, request: Request, table_id: int) -> AsyncIterator[Answer]:
    """Change the table inside this. Its other messages wait until the answer is on its way."""
    answer = Answer(delivery, request, table_id)
    try:
        await answer.begin()
        yield answer
    finally:
        answer.release()
        delivery.landed(table_id, answer.updated)


class Answer:
    def __init__(self, delivery: Delivery, request: Request, table_id: int) -> None:
        self._delivery, self._request = delivery, request
        self._tracker = delivery.tracker(table_id)
        self._tracker.answering += 1
        self._holding = True
        # The clicked message, if the answer did no more than change that.
        self.updated: Slot | None = None

    async def begin(self) -> None:
        await self._tracker.load(afresh=True)
        if player_id := self._request.player_id:
            slot = Slot(HAND, player_id)
            self._tracker.note({slot: replace(self._tracker[slot], used_at=clock.now())})

    def release(self) -> None:
        if self._holding:
            self._holding = False
            self._tracker.answering -= 1
            self._delivery.touch(self._tracker.table_id)

    def clicked_table(self, table: Table) -> bool:
        """Whether the caller clicked the table's own message, and not an alert or a hand."""
        interaction = self._request.interaction
        if (message := interaction.message) is None or message.flags.ephemeral:
            return False
        here = table.place.public and interaction.channel_id == table.place.channel_id
        return here and not message.content.startswith(ALERT_MARK)

    @property
    def table_needs_token(self) -> bool:
        """Whether the bot cannot edit the table's message by itself."""
        message = self._tracker[TABLE]
        return message.tokens_only or message.barred_by(clock.now()) is not None

    def could_show_table(self, table: Table) -> bool:
        """Whether the table has no message, and a reply to the caller would stand in its place."""
        here = self._request.interaction.channel_id == table.place.channel_id
        missing = self._tracker[TABLE].status is Status.ABSENT
        return table.place.public and here and missing and not self._request.answered

    async def has_dms(self, table: Table) -> bool:
        """Whether the caller's hand is kept current in their DM."""
        player = self._request.player
        return player is not None and player.id in (await self._situation(table)).getting_dms

    async def scene(self, table: Table) -> Scene[Any]:
        """As the caller sees it."""
        at = await self._situation(table)
        conditions = at.conditions(self._hand_slot(at))
        return self._delivery.renderer.scene(table, self._request.player, conditions)

    async def update_table(self, table: Table) -> None:
        await self._update(table, TABLE, (await self._situation(table)).panel(TABLE))

    async def update_hand(self, table: Table, special: Panel | None = None) -> None:
        """A `special` panel, such as the card picker, stays until the decision is over."""
        message = self._request.interaction.message
        assert message is not None
        if not (message.flags.ephemeral or self._request.in_bots_dm):
            return await self.post_hand(table, special)  # Others can see what was clicked.
        at = await self._situation(table)
        slot = self._hand_slot(at)._replace(kind=PRIVATE_HAND if message.flags.ephemeral else HAND)
        return await self._update(
            table, slot, self._hand(at, slot, special), held=special is not None
        )

    async def post_table(self, table: Table) -> None:
        """The table, as a new message at the bottom of its channel."""
        await self._post(table, TABLE, (await self._situation(table)).panel(TABLE))

    async def whisper_table(self, table: Table) -> None:
        """A copy, without buttons, that is not kept current."""
        at, player = await self._situation(table), self._request.player
        conditions = at.conditions(TABLE, pictures=not player or player.preferences.pictures)
        self.release()
        await self._request.whisper(at.renderer.panel(table, None, conditions)._replace(rows=()))

    async def post_hand(self, table: Table, special: Panel | None = None) -> None:
        at = await self._situation(table)
        slot = self._hand_slot(at)
        await self._post(table, slot, self._hand(at, slot, special), held=special is not None)

    def keep_token(self) -> None:
        """If no DM reaches this player, their hand can follow this interaction."""
        request = self._request
        # A lost answer may have left a public placeholder, which the next follow-up would fill.
        if request.player and not (request.in_bots_dm or request.lost):
            slot = Slot(PRIVATE_HAND, request.player.id)
            if (message := self._tracker[slot]).status is Status.ABSENT:
                token = Token(request.interaction.token, clock.now())
                where = {"channel_id": request.interaction.channel_id, "tokens_only": True}
                self._tracker.note({slot: replace(message, token=token, **where)})

    async def refuse(self, table: Table, refusal: Refusal) -> None:
        """Say why. A clicked hand that seems to be out of date is drawn again.

        So is a table that nothing but the answer to a click on it can reach any more.
        """
        request, tracker = self._request, self._tracker
        clicked = request.interaction.message
        assert clicked is not None
        own = [Slot(kind, request.player_id or 0) for kind in (HAND, PRIVATE_HAND)]
        for slot in own:
            if tracker[slot].message_id == clicked.id and refusal.reason in _OUT_OF_DATE:
                tracker.doubt(slot)
        cut_off = tracker[TABLE].tokens_only and not live(tracker[TABLE].token, clock.now())
        if cut_off and self.clicked_table(table) and not request.answered:
            await self.update_table(table)
        self.release()
        await request.fail(refusal)
        seated = table.phase is Phase.PLAYING and request.player_id in table.players
        if clicked.flags.ephemeral and seated and not await self.has_dms(table):
            hand = tracker[own[-1]]
            if not live(hand.token, clock.now()):
                await self.post_hand(table)  # No edit can reach the old one any more.

    async def _situation(self, table: Table) -> Situation:
        return await self._delivery.situation(table, self._tracker)

    def _hand_slot(self, at: Situation) -> Slot:
        """Raises Refusal for someone who has no seat."""
        player = at.players[at.table.seats[at.table.seat_of(self._request.player_id)].player or 0]
        in_dm = self._request.in_bots_dm and player.id in at.wanting_dms
        return Slot(HAND if in_dm else PRIVATE_HAND, player.id)

    def _hand(self, at: Situation, slot: Slot, special: Panel | None) -> Panel:
        if special is None:
            return at.panel(slot)
        conditions = at.conditions(slot)
        scene = at.renderer.scene(at.table, self._request.player, conditions)
        return at.renderer.finished(special, scene, conditions)

    async def _update(self, table: Table, slot: Slot, panel: Panel, *, held: bool = False) -> None:
        request, tracker = self._request, self._tracker
        clicked, before = request.interaction.message, tracker[slot]
        assert clicked is not None
        # The click names the files that the message had then, so they must not have changed since.
        unchanged = before.delivered_at <= request.interaction.created_at.timestamp() + 0.001
        known = before.message_id == clicked.id and before.status is not Status.STALE and unchanged
        with tracker.calling(slot):
            tracker.doubt(slot)
            self.release()
            receipt = await request.update(panel, before.shown if known else None)
            self._excuse(table)
            if receipt is None:
                return None
            old = tracker[slot]
            new = self._shown(table, slot, panel, receipt, held)
            if old.message_id == clicked.id:
                self.updated = slot
                tracker.note({slot: new})
            elif clicked.id < (old.message_id or 0) and not new.tokens_only:
                tracker.note(retire(new))  # A leftover, which a newer message has replaced.
            else:
                posted_at = clicked.created_at.timestamp()
                new = replace(new, posted_at=posted_at, posts=old.posts + 1, buried_under=0)
                tracker.note({slot: new, **(retire(old) if old.message_id else {})})
        return await tracker.save()

    async def _post(self, table: Table, slot: Slot, panel: Panel, *, held: bool = False) -> None:
        request, tracker = self._request, self._tracker
        private, before = slot.kind == PRIVATE_HAND, tracker[slot]
        self.updated = None
        with tracker.calling(slot):
            if not (private or before.exists or request.answered):
                # Should we die before Discord replies, the token finds the message again.
                sent = self._shown(table, slot, panel, Receipt(None), held)
                tracker.note(
                    {slot: replace(sent, status=Status.UNCONFIRMED, posted_at=clock.now())}
                )
                await tracker.save()
            if slot != TABLE or before.exists:
                self.release()  # Only a table's first message is worth waiting for.
            receipt = await (request.whisper if private else request.reply)(panel)
            self._excuse(table)
            old = tracker[slot]
            if receipt is None:
                if old.status is Status.UNCONFIRMED and not request.lost:
                    tracker.note({slot: before})  # It came out private, which a table is not.
                return None
            newer = (old.message_id or 0) > request.interaction.id
            if newer and receipt.message_id in (None, old.message_id):
                return None  # Someone clicked this very message before Discord's word of it came.
            new = self._shown(table, slot, panel, receipt, held)
            new = replace(new, posted_at=clock.now(), posts=old.posts + 1, buried_under=0)
            if receipt.message_id is None:
                new = replace(new, status=Status.STALE)  # An edit will tell us the message's id.
            tracker.note({slot: new, **retire(old)})
        return await tracker.save()

    def _shown(
        self, table: Table, slot: Slot, panel: Panel, receipt: Receipt, held: bool
    ) -> Message:
        interaction, now, old = self._request.interaction, clock.now(), self._tracker[slot]
        guest = slot == TABLE and Display.GUEST in table.place.displays
        stays = old.obstacle is Obstacle.NO_UPLOADS and panel.picture is None
        message = replace(
            old,
            status=Status.HELD if held else Status.SHOWN,
            channel_id=interaction.channel_id,
            message_id=receipt.message_id,
            token=Token(interaction.token, now, receipt.target),
            tokens_only=guest or slot.kind == PRIVATE_HAND,
            shown=panel,
            asked_for=panel if held else None,
            version=-1 if held else table.version,
            decision=table.decision,
            on_turn=slot.player in table.awaited,
            obstacle=old.obstacle if stays else None,
            obstacle_until=old.obstacle_until if stays else 0,
            failures=0,
            retry_at=0,
            delivered_at=now,
        )
        if receipt.files_refused:
            message = replace(obstructed(message, Obstacle.NO_UPLOADS, now), status=Status.STALE)
        return message

    def _excuse(self, table: Table) -> None:
        request = self._request
        if (request.lost or request.age > GRACE_SECONDS) and request.player_id in table.awaited:
            self._delivery.outages.excuse(table)

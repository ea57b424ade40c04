"""Answering an interaction with a table's own message, or with the caller's hand."""

from __future__ import annotations

from typing import Any, Self, cast

from cogs.request import Request
from cogs.table.delivery import Delivery
from cogs.table.situation import HAND, PRIVATE_HAND, TABLE, Situation
from data.messages import Slot
from engine.game import Json
from engine.phrase import Refusal
from engine.place import Display
from engine.table import Phase, Table
from messaging import clock, transitions
from messaging.answer import TrackedAnswer
from messaging.message import Status, Want
from screens.panel import Panel
from screens.table.renderer import ALERT_MARK
from screens.table.scene import PREFIX, Scene
from service.outages import GRACE_SECONDS

# Refusals of what an up-to-date hand would not have offered.
_OUT_OF_DATE = {
    "stale",
    "away",
    "removed",
    "not-your-turn",
    "not-seated",
    "phase-over",
    "phase-between-deals",
}


def answering(delivery: Delivery, request: Request, table_id: int) -> Answer:
    """Change the table inside this. Its other messages wait until the answer is on its way."""
    return Answer(delivery, request, table_id)


class Answer(TrackedAnswer):
    """A `special` panel, such as the card picker, stands in for the hand during one decision."""

    def __init__(self, delivery: Delivery, request: Request, table_id: int) -> None:
        super().__init__(delivery.outbox, table_id, request)
        self._delivery, self._request = delivery, request

    async def __aenter__(self) -> Self:
        await super().__aenter__()
        if player_id := self._request.player_id:
            slot = Slot(HAND, player_id)
            self.tracker.note({slot: transitions.used(self.tracker[slot], clock.now())})
        return self

    def clicked_table(self, table: Table) -> bool:
        """Whether the caller clicked the table's own message, and not an alert or a hand."""
        interaction = self._request.interaction
        if (message := interaction.message) is None or message.flags.ephemeral:
            return False
        if not cast(Json, interaction.data)["custom_id"].startswith(f"{PREFIX}:{table.id}:"):
            return False  # Rematch is on the result of the table before.
        here = table.place.public and interaction.channel_id == table.place.channel_id
        return here and not message.content.startswith(ALERT_MARK)

    @property
    def table_needs_token(self) -> bool:
        """Whether the bot cannot edit the table's message by itself."""
        message = self.tracker[TABLE]
        return message.tokens_only or message.barred_by(clock.now()) is not None

    def could_show_table(self, table: Table) -> bool:
        """Whether the table has no message, and a reply to the caller would stand in its place."""
        here = self._request.interaction.channel_id == table.place.channel_id
        missing = self.tracker[TABLE].status is Status.ABSENT
        return table.place.public and here and missing and not self._request.answered

    async def has_dms(self, table: Table) -> bool:
        """Whether the caller's hand is kept current in their DM."""
        player = self._request.player
        return player is not None and player.id in (await self._situation(table)).getting_dms

    async def scene(self, table: Table) -> Scene[Any]:
        """As the caller sees it."""
        at = await self._situation(table)
        return at.renderer.scene(table, self._request.player, at.conditions(self._hand_slot(at)))

    async def update_table(self, table: Table) -> None:
        want = self._want(await self._situation(table), TABLE)
        await self.update(TABLE, want, guest=Display.GUEST in table.place.displays)
        self._excuse(table)

    async def post_table(self, table: Table) -> None:
        """The table, as a new message at the bottom of its channel."""
        want = self._want(await self._situation(table), TABLE)
        await self.post(TABLE, want, guest=Display.GUEST in table.place.displays)
        self._excuse(table)

    async def whisper_table(self, table: Table) -> None:
        """A copy, without buttons, that is not kept current."""
        at, player = await self._situation(table), self._request.player
        conditions = at.conditions(TABLE, pictures=not player or player.preferences.pictures)
        self.release()
        await self._request.whisper(at.renderer.panel(table, None, conditions)._replace(rows=()))

    async def update_hand(self, table: Table, special: Panel | None = None) -> None:
        clicked = self._request.interaction.message
        assert clicked is not None
        if not (clicked.flags.ephemeral or self._request.in_bots_dm):
            await self.post_hand(table, special)  # Others can see what was clicked.
            return
        at = await self._situation(table)
        slot = self._hand_slot(at)._replace(kind=PRIVATE_HAND if clicked.flags.ephemeral else HAND)
        await self.update(slot, self._want(at, slot, special))
        self._excuse(table)

    async def post_hand(self, table: Table, special: Panel | None = None) -> None:
        at = await self._situation(table)
        slot = self._hand_slot(at)
        await self.post(slot, self._want(at, slot, special), private=slot.kind == PRIVATE_HAND)
        self._excuse(table)

    def keep_token(self) -> None:
        """If no DM reaches this player, their hand can follow this interaction."""
        if self._request.player and not self._request.in_bots_dm:
            self.lend_token(Slot(PRIVATE_HAND, self._request.player.id))

    async def refuse(self, table: Table, refusal: Refusal) -> None:
        """Say why. A clicked hand that seems to be out of date is drawn again.

        So is a table that nothing but the answer to a click on it can reach any more.
        """
        request, tracker = self._request, self.tracker
        clicked = request.interaction.message
        assert clicked is not None
        hand, private = (Slot(kind, request.player_id or 0) for kind in (HAND, PRIVATE_HAND))
        for slot in (hand, private):
            if tracker[slot].message_id == clicked.id and refusal.reason in _OUT_OF_DATE:
                tracker.doubt(slot)
        cut_off = tracker[TABLE].tokens_only and not tracker[TABLE].live_token(clock.now())
        if cut_off and self.clicked_table(table) and not request.answered:
            await self.update_table(table)
        self.release()
        await request.fail(refusal)
        seated = table.phase is Phase.PLAYING and request.player_id in table.players
        out_of_reach = clicked.flags.ephemeral and not tracker[private].live_token(clock.now())
        if seated and out_of_reach and not await self.has_dms(table):
            await self.post_hand(table)

    async def _situation(self, table: Table) -> Situation:
        return await self._delivery.situation(table, self.tracker)

    def _hand_slot(self, at: Situation) -> Slot:
        """Raises Refusal for someone who has no seat."""
        player_id = at.table.seats[at.table.seat_of(self._request.player_id)].player or 0
        in_dm = self._request.in_bots_dm and player_id in at.wanting_dms
        return Slot(HAND if in_dm else PRIVATE_HAND, player_id)

    def _want(self, at: Situation, slot: Slot, special: Panel | None = None) -> Want:
        table, on_turn = at.table, slot.number in at.awaited
        if special is None:
            panel = at.panel(slot)
            return Want(panel, version=table.version, decision=table.decision, on_turn=on_turn)
        conditions = at.conditions(slot)
        scene = at.renderer.scene(table, self._request.player, conditions)
        panel = at.renderer.finished(special, scene, conditions)
        return Want(panel, decision=table.decision, on_turn=on_turn, held=True)

    def _excuse(self, table: Table) -> None:
        """An answer that came late, or never, costs its player no time."""
        request = self._request
        if (request.lost or request.age > GRACE_SECONDS) and request.player_id in table.awaited:
            self._delivery.outages.excuse(table)

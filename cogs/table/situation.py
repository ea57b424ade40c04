"""All that a table's messages depend on, and what follows for any one of them. It is pure."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Iterator, Mapping
from typing import TypeAlias, cast

from msgspec.structs import replace

from data.formats.messages import Obstacle, Token
from data.messages import Slot
from data.players import Player
from engine.place import Display
from engine.table import Phase, Table
from messaging.budget import Urgency
from messaging.message import (
    NO_MESSAGE,
    RESTING_SECONDS,
    RETIRED,
    TOKEN_SECONDS,
    Message,
    Route,
    Want,
)
from screens.panel import Panel
from screens.table.renderer import Conditions, Renderer
from service.outages import Reach
from service.strain import Strain

# A table's slots. All but its own are numbered by their player. The names are stored.
TABLE = Slot("table")
HAND = "hand"
"""A hand in its player's DM."""
PRIVATE_HAND = "peek"
"""A hand that only its player sees, wherever they asked for it."""
TURN_ALERT, WARNING = "nudge", "warning"
DEALT_IN = "dealt"
"""The alert for someone who has come off the bench."""
DM_ALERT = "dm-alert"
"""A slow turn's alert by DM, for a table whose channel only tokens reach."""
REMATCH_CALL = "rematch"
"""Word by DM of a rematch whose lobby is in a channel."""

# Discord rations edits to messages that are over an hour old.
_OLD_SECONDS = 50 * 60

Wants: TypeAlias = Iterator[tuple[Slot, Want]]


class Situation:
    """All that a plan depends on. Under a `backlog`, counted calls are waiting."""

    def __init__(
        self,
        table: Table,
        players: Mapping[int, Player],
        messages: Mapping[Slot, Message],
        now: float,
        renderer: Renderer,
        strain: Strain = Strain.NONE,
        backlog: bool = False,
    ) -> None:
        self.table, self.players, self.messages, self.now = table, players, messages, now
        self.renderer, self.strain, self.backlog = renderer, strain, backlog
        self.awaited = table.awaited
        # The people who have a seat, but for any who has been erased or removed.
        self.present = {
            seat.player: players[seat.player]
            for seat in table.seats
            if seat.name and seat.player and seat.player not in table.lobby.barred
            if players[seat.player].discord_id
        }
        by_dm, public = Display.DMS in table.place.displays, table.place.public
        # Those whose hands belong in their DMs, and those of them whom DMs reach.
        self.wanting_dms = [
            key
            for key, each in self.present.items()
            if by_dm and (each.preferences.dms or not public)
        ]
        self.getting_dms = [
            key for key in self.wanting_dms if not self.message(HAND, key).barred_by(now)
        ]

    def reach(self) -> Reach:
        """Whether those who are to move have been shown their turn."""
        unseen, reached_at = False, -math.inf
        for player in self.present:
            if (moment := self._seen_at(player)) is not None:
                reached_at = max(reached_at, moment)
            elif player in self.awaited:
                unseen = True
        failing = [slot for slot, each in self.messages.items() if each.failures]
        behind = any(slot.kind != RETIRED for slot in failing)
        return Reach(unseen, reached_at, behind, self.table.decision)

    def message(self, kind: str, player: int = 0) -> Message:
        # A plain pair finds the same entry as a Slot, and is made several times as fast.
        return self.messages.get(cast("Slot", (kind, player)), NO_MESSAGE)

    def conditions(self, slot: Slot, pictures: bool | None = None) -> Conditions:
        message = self.messages.get(slot, NO_MESSAGE)
        no_uploads = not message.takes_pictures(self.now)
        if pictures is None:
            # With a picture, a refusal would not say which permission is still missing.
            asking = message.obstacle is Obstacle.NO_PERMISSION and not message.exists
            pictures = self.strain < Strain.NO_PICTURES and not (no_uploads or asking)
        if slot != TABLE:
            table = self.messages.get(TABLE, NO_MESSAGE)
            return Conditions(pictures, table.message_id, obstacle=table.barred_by(self.now))
        closed = [key for key in self.wanting_dms if key not in self.getting_dms]
        seats = tuple(map(self.table.seat_of, closed))
        return Conditions(pictures, None, seats, Obstacle.NO_UPLOADS if no_uploads else None)

    def panel(self, slot: Slot) -> Panel:
        player, message = self.players.get(slot.number), self.messages.get(slot, NO_MESSAGE)
        panel = self.renderer.panel(self.table, player, self.conditions(slot))
        shown = message.shown
        if self.strain and shown and bool(shown.picture) != bool(panel.picture):
            # An edit only to drop or restore a picture would add to the strain that asked for it.
            as_before = self.conditions(slot, pictures=bool(shown.picture))
            if self.renderer.panel(self.table, player, as_before) == shown:
                return shown
        return panel

    def want(self, slot: Slot, urgency: Urgency, *routes: Route) -> Want:
        """The newest state, or if only a token that is about to expire can reach it, a notice."""
        table, message = self.table, self.messages.get(slot, NO_MESSAGE)
        if message.is_expiring(self.now):
            player = self.players.get(slot.number)
            if table.phase is Phase.OVER:
                lapsed = table.lapsed or table.wait_seconds <= TOKEN_SECONDS
                last = self.renderer.panel(
                    dataclasses.replace(table, lapsed=lapsed), player, self.conditions(slot)
                )
            else:
                last = self.renderer.resting(table, player)
            return Want(last, urgency, decision=message.given.decision)
        on_turn, panel = slot.number in self.awaited, self.panel(slot)
        given = message.given
        if on_turn and given.held and given.panel and given.decision == table.decision:
            refused = given.panel.picture and not panel.picture
            if not refused:
                return replace(given, urgency=urgency, routes=routes, by_text=False)
        return Want(panel, urgency, routes, table.version, table.decision, on_turn, by_text=False)

    def is_old(self, message: Message) -> bool:
        """When the present wait began, so that no mere change of deadline posts anything again."""
        return self.table.since - message.posted_at > _OLD_SECONDS

    def token_in_channel(self) -> Token | None:
        """The newest token from the table's channel that still has some life in it."""
        tokens = (
            message.token
            for message in self.messages.values()
            if message.token and message.channel_id == self.table.place.channel_id
            if self.now - message.token.at < RESTING_SECONDS
        )
        return max(tokens, key=lambda token: token.at, default=None)

    def routes_to_channel(self) -> tuple[Route, ...]:
        """Posted by the bot where it may post, and otherwise as a follow-up."""
        place, token = self.table.place, self.token_in_channel()
        guest = Display.GUEST in place.displays
        by_bot = [] if guest else [Route(place.channel_id)]
        return (*by_bot, *([Route(place.channel_id, token, tokens_only=guest)] if token else []))

    def _seen_at(self, player_id: int) -> float | None:
        """When a message last reached this person, or None if they cannot see this decision."""
        ways = [self.message(PRIVATE_HAND, player_id), self.message(HAND, player_id)]
        if player_id not in self.getting_dms:
            ways.append(self.message(*TABLE))
        if self.table.slow and player_id in self.awaited:
            return self._told_at(player_id)
        for alert in (self.message(TURN_ALERT, player_id), self.message(WARNING, player_id)):
            if alert.failures and not alert.exists:
                return None
        current = [
            message.delivered_at
            for message in ways
            if message.given.decision == self.table.decision and message.exists
            if not message.failures and message.retry_at <= self.now
        ]
        return max(current, default=None)

    def _told_at(self, player_id: int) -> float | None:
        """Nobody watches a slow table, so an edit is not enough. None if they have had no word."""
        table, used_at = self.table, self.message(HAND, player_id).used_at
        if table.nudged or used_at >= table.since:
            return max(used_at, table.since)
        alerts = (self.message(kind, player_id) for kind in (TURN_ALERT, DM_ALERT))
        current = (each for each in alerts if each.exists and each.given.decision == table.decision)
        return max((each.posted_at for each in current), default=None)

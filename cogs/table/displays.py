"""What each of a table's displays wants its messages to be. It is pure.

A new way to show a table is a `Display`, and a function listed in `_DISPLAYS`.
"""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias, cast

from msgspec.structs import replace

from data.formats.messages import Obstacle, Token
from data.messages import Slot
from data.players import Player
from engine.place import Display
from engine.table import Ending, Phase, Table
from engine.turns import NUDGE_SECONDS
from messaging.budget import Urgency
from messaging.message import (
    KEEP,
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

BURIED_UNDER = 10
# However busy the chat, a table that has moved down stays put for this long.
_REPOST_SECONDS = 10 * 60
# Discord rations edits to messages that are over an hour old.
_OLD_SECONDS = 50 * 60
# Someone who has touched their hand this recently is choosing, so nothing is posted below it.
_CHOOSING_SECONDS = 15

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

    def wants(self) -> dict[Slot, Want]:
        wants: dict[Slot, Want] = {}
        for display in self.table.place.displays:
            wants.update(_DISPLAYS[display](self))
        wants.update(_dealt_in(self))
        wants.update(_alerts(self))
        wants.update(_dm_alerts(self))
        wants.update(_rematch_calls(self))
        wants.update(_unseated(self))
        return wants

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


def _channel(at: Situation) -> Wants:
    if at.table.ending is Ending.GONE and not at.message(*TABLE).exists:
        return
    message = at.message(*TABLE)
    settled = message.posts > 1 and at.now - message.posted_at < _REPOST_SECONDS
    buried = message.buried_under >= BURIED_UNDER and not settled
    want = at.want(TABLE, Urgency.TABLE, *at.routes_to_channel())
    if at.table.lapsed or at.table.ending is Ending.GONE:
        want = replace(want, routes=())
    yield TABLE, replace(want, renew=buried or at.is_old(message))


def _guest(at: Situation) -> Wants:
    table, message, routes = at.table, at.message(*TABLE), at.routes_to_channel()
    untried = any(route.token and route.token.at > message.spent_token_at for route in routes)
    if untried and message.is_expiring(at.now) and table.phase is not Phase.OVER:
        # People are tapping their hands, so one of those newer tokens carries the table on.
        want = Want(at.panel(TABLE), Urgency.TABLE, routes, table.version, table.decision)
        yield TABLE, replace(want, expiring=True)
    else:
        yield TABLE, at.want(TABLE, Urgency.TABLE, *routes)


def _dms(at: Situation) -> Wants:
    table = at.table
    if not table.match.number and table.place.public:
        return
    too_late = table.phase is Phase.OVER and (table.place.public or table.lapsed)
    for key in at.wanting_dms:
        slot, player, message = Slot(HAND, key), at.present[key], at.message(HAND, key)
        on_turn = key in at.awaited
        routes = () if too_late else (Route.to(player),)
        want = at.want(slot, Urgency.MOVE if on_turn else Urgency.NEWS, *routes)
        # A new DM notifies, so an old one is only replaced when there is a move to make.
        renew = on_turn and table.timed and at.is_old(message)
        yield slot, replace(want, renew=renew, can_wait=_can_wait(at, message, want))


def _private(at: Situation) -> Wants:
    table = at.table
    for key in at.present:
        message = at.message(PRIVATE_HAND, key)
        # Someone who gets no DMs is sent their first hand unasked, with the token of their Join.
        unasked = not message.posts and table.phase is Phase.PLAYING and key not in at.getting_dms
        if message.exists or (unasked and message.token):
            slot = Slot(PRIVATE_HAND, key)
            route = Route(message.channel_id, message.token, private=True, tokens_only=True)
            want = at.want(slot, Urgency.NEWS, *([route] if unasked else []))
            yield slot, replace(want, can_wait=_can_wait(at, message, want))


def _unseated(at: Situation) -> Wants:
    """The hand of someone who has lost their seat says why. That of someone erased is deleted."""
    table = at.table
    for slot, message in at.messages.items():
        if slot.number not in at.present and slot.kind in (HAND, PRIVATE_HAND) and message.exists:
            seats = (*table.seats, *(each.seat for each in table.match.former))
            erased = {seat.player for seat in seats if not seat.name}
            player = at.players.get(slot.number)
            if player and player.discord_id and player.id not in erased:
                # A button that we could not take away again might outlive the offer.
                panel = at.renderer.lost_seat(table, player, way_back=not message.tokens_only)
                yield slot, Want(panel, Urgency.NEWS, (), table.version, table.decision)


def _can_wait(at: Situation, message: Message, want: Want) -> bool:
    """Whether to leave the hand of someone who is not on turn, although the table has changed."""
    table = at.table
    if want.on_turn or table.phase is not Phase.PLAYING or message.is_expiring(at.now):
        return False
    queueing = at.backlog and not message.live_token(at.now)
    return queueing or at.strain >= Strain.FEWER_UPDATES


def _alerts(at: Situation) -> Wants:
    """New messages, which notify: that it is someone's move, and that their time is nearly up."""
    table = at.table
    for player in (at.present[key] for key in at.awaited if table.timed and key in at.present):
        hand = at.message(HAND, player.id)
        routes = _alert_routes(at, player)
        used_at = max(hand.used_at, hand.posted_at if player.id in at.getting_dms else 0)
        due = {
            TURN_ALERT: not table.nudged and (table.slow or table.since - used_at >= NUDGE_SECONDS),
            WARNING: table.nudged and at.now - used_at >= _CHOOSING_SECONDS,
        }
        for kind, is_due in due.items():
            alert = at.message(kind, player.id)
            if alert.exists:
                # Taking it away would move the buttons too, so it stays until they have moved.
                is_due = alert.given.decision == table.decision and (
                    table.nudged or kind == TURN_ALERT
                )
            # One in the channel stays when DMs are due another try, or it would ping every hour.
            in_channel = alert.exists and alert.channel_id == table.place.channel_id
            public = in_channel or player.id not in at.getting_dms
            there = table.place.channel_id if public else hand.channel_id
            misplaced = alert.exists and alert.channel_id != there
            if is_due and alert.is_expiring(at.now) and table.slow:
                yield Slot(kind, player.id), KEEP
            elif is_due and not misplaced and not alert.is_expiring(at.now):
                panel = at.renderer.alert(table, player, warning=kind == WARNING, public=public)
                want = Want(panel, Urgency.MOVE, routes, table.version, table.decision)
                yield Slot(kind, player.id), replace(want, beside=Slot(HAND, player.id))


def _dealt_in(at: Situation) -> Wants:
    """Nobody on the bench watches the table. The alert stays until that deal is over."""
    table, played = at.table, len(at.table.match.scores)
    if not (table.terms.rotate and played and table.deal and table.phase is Phase.PLAYING):
        return
    for key, player in at.present.items():
        slot, alert = Slot(DEALT_IN, key), at.message(DEALT_IN, key)
        if table.seats[table.seat_of(key)].joined < played:
            continue
        if alert.exists:
            yield slot, KEEP
        elif table.deal.decision < len(table.seats):
            panel = at.renderer.dealt_in(table, player, public=key not in at.getting_dms)
            routes = _alert_routes(at, player)
            want = Want(panel, Urgency.MOVE, routes, table.version, table.decision)
            yield slot, replace(want, beside=Slot(HAND, key))


def _alert_routes(at: Situation, player: Player) -> tuple[Route, ...]:
    table, hand = at.table, at.message(HAND, player.id)
    if player.id not in at.getting_dms:
        ready = table.place.public and not at.message(*TABLE).barred_by(at.now)
        return at.routes_to_channel() if ready else ()
    # The hand comes first. It shows whether DMs are open, and notifies by itself.
    ready = hand.exists and hand.given.decision == table.decision
    by_token = [Route(hand.channel_id, hand.token)] if hand.token else []
    return (*by_token, Route(hand.channel_id)) if ready else ()


def _dm_alerts(at: Situation) -> Wants:
    table = at.table
    if not (table.slow and Display.GUEST in table.place.displays):
        return
    for player in (at.present[key] for key in at.awaited if key in at.present):
        alert = at.message(DM_ALERT, player.id)
        # Refused DMs make a bot look like spam, so at one table each person's are tried once.
        welcome = player.preferences.dms and alert.obstacle is not Obstacle.CLOSED_DMS
        if alert.given.decision == table.decision if alert.exists else welcome:
            panel, routes = at.renderer.dm_alert(table, player), (Route.to(player),)
            want = Want(panel, Urgency.MOVE, routes, table.version, table.decision)
            yield Slot(DM_ALERT, player.id), want


def _rematch_calls(at: Situation) -> Wants:
    """Each stays until its reader has joined, or the lobby is no more."""
    table = at.table
    for key in table.lobby.called if table.phase is Phase.LOBBY else ():
        player, call = at.players[key], at.message(REMATCH_CALL, key)
        awaited = table.match.includes(key) and key not in table.match.company
        welcome = player.preferences.dms and call.obstacle is not Obstacle.CLOSED_DMS
        if awaited and player.discord_id and (call.exists or (welcome and not call.was_posted)):
            panel, routes = at.renderer.rematch_call(table, player), (Route.to(player),)
            yield Slot(REMATCH_CALL, key), Want(panel, Urgency.NEWS, routes, table.version)


_DISPLAYS: dict[Display, Callable[[Situation], Wants]] = {
    Display.CHANNEL: _channel,
    Display.GUEST: _guest,
    Display.DMS: _dms,
    Display.PRIVATE: _private,
}

"""The new messages by which a table tells someone that they are wanted. It is pure."""

from __future__ import annotations

from msgspec.structs import replace

from cogs.table.situation import (
    DEALT_IN,
    DM_ALERT,
    HAND,
    REMATCH_CALL,
    TABLE,
    TURN_ALERT,
    WARNING,
    Situation,
    Wants,
)
from data.formats.messages import Obstacle
from data.messages import Slot
from data.players import Player
from engine.place import Display
from engine.table import Phase
from engine.turns import NUDGE_SECONDS
from messaging.budget import Urgency
from messaging.message import (
    KEEP,
    Route,
    Want,
)

# Someone who has touched their hand this recently is choosing, so nothing is posted below it.
_CHOOSING_SECONDS = 15


def alerts(at: Situation) -> Wants:
    for kind in (_dealt_in, _turn_alerts, _dm_alerts, _rematch_calls):
        yield from kind(at)


def _turn_alerts(at: Situation) -> Wants:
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

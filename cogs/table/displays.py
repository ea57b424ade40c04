"""What each of a table's displays wants its messages to be. It is pure.

A new way to show a table is a `Display`, and a function listed in `_DISPLAYS`.
"""

from __future__ import annotations

from collections.abc import Callable

from msgspec.structs import replace

from cogs.table.alerts import alerts
from cogs.table.situation import (
    HAND,
    PRIVATE_HAND,
    TABLE,
    Situation,
    Wants,
)
from data.messages import Slot
from engine.place import Display
from engine.table import Ending, Phase
from messaging.budget import Urgency
from messaging.message import (
    Message,
    Route,
    Want,
)
from service.strain import Strain

BURIED_UNDER = 10
# However busy the chat, a table that has moved down stays put for this long.
_REPOST_SECONDS = 10 * 60


def wants_of(at: Situation) -> dict[Slot, Want]:
    wants: dict[Slot, Want] = {}
    for source in (*(_DISPLAYS[each] for each in at.table.place.displays), alerts, _unseated):
        wants.update(source(at))
    return wants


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


_DISPLAYS: dict[Display, Callable[[Situation], Wants]] = {
    Display.CHANNEL: _channel,
    Display.GUEST: _guest,
    Display.DMS: _dms,
    Display.PRIVATE: _private,
}

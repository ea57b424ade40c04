"""What to do when Discord refuses a call for good."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

import discord

from cogs.delivery.board import Board
from cogs.delivery.stage import takes_dms
from data.spots import TABLE, Slot

if TYPE_CHECKING:
    from cogs.client import BigZebra

log = logging.getLogger(__name__)

_PLACE_GONE = {10003, 10004}
_MESSAGE_GONE = 10008
# An archived thread, which a new message reopens, and too many edits to an old message.
_POST_ANEW = {50083, 30046}
_BARRED = {50001, 50007, 50013, 50033, 50278, 40003, 40004, 20009, 160005}


async def mend(
    bot: BigZebra, board: Board, slot: Slot, error: discord.HTTPException, *, by_token: bool
) -> bool:
    """Change what we know so that the next call is a different one. False if nothing would."""
    spot, hand = board.spot(slot), board.spot(Slot("hand", slot.player) if slot.player else TABLE)
    if spot.unsure and slot.kind == "nudge":
        spot.unsure, spot.decision = False, 0  # The nudge was not sent.
    if by_token:
        # Whatever was wrong, the ordinary endpoint will say so again if it was not the token.
        if slot.kind == "nudge" and not spot.occupied:
            hand.drop_token()
        spot.drop_token()
    elif error.code == _MESSAGE_GONE or (slot.kind == "nudge" and spot.occupied):
        spot.vacate()
    elif error.code in _POST_ANEW and spot.posted_at:
        spot.posted_at = 0
        if slot != TABLE:
            spot.vacate()
    elif error.code in _PLACE_GONE | _BARRED or error.status == 403:
        player = await bot.players.get(slot.player) if slot.player else None
        in_dm = player is not None and takes_dms(player, board)
        if error.code in _PLACE_GONE and in_dm:
            await bot.players.remember_dm(slot.player, None)
        elif error.code in _PLACE_GONE:
            await bot.host.abandon(board.table_id)
        # Refused calls count towards a ban, so there are no more until a player opens the way.
        slot = Slot("hand", slot.player) if in_dm else TABLE
        board.spot(slot).barred = True
        bot.delivery.touch(board.table_id)
    else:
        log.error("Discord refused a %s of table %d: %s", slot.kind, board.table_id, error)
        return False
    await board.save(slot)
    return True

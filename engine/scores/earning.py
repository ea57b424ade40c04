"""Wins and rating are earned by playing."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from engine.game import Deal
from engine.seat import Seat


def was_played_for(seat: Seat, number: int, moments: Iterable[Deal[Any]]) -> bool:
    """Whether this person was away at a deal's end, or had most of their choices made for them.

    `moments` is the deal replayed. A move with no alternative was nobody's choice.
    """
    if seat.away or not seat.unchosen:
        return seat.away
    choices = {
        deal.decision for deal in moments if number in deal.waiting and len(deal.legal(number)) > 1
    }
    return 2 * len(choices.intersection(seat.unchosen)) > len(choices)

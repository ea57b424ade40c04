"""`deals.seats`, `deals.outcome` and `deals.rating_changes`.

Version 1 of each is a bare array, with its fields in the order given here.
"""

from __future__ import annotations

from typing import Literal

from msgspec import Struct, field

from data import formats
from engine.game import Level


class StoredSitter(Struct, omit_defaults=True):
    player: int | None
    level: Level | None
    colour: str = ""
    away: bool = False
    hinted: bool = False
    unchosen: tuple[int, ...] = ()
    played_for: bool = False


class StoredSeats(Struct):
    version: Literal[1, 2] = field(name="v")
    seats: tuple[StoredSitter, ...]


class StoredPayment(Struct):
    payer: int
    payee: int
    chips: int


class StoredOutcome(Struct):
    """Version 1 did not keep the `stake`."""

    version: Literal[1, 2] = field(name="v")
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    payments: tuple[StoredPayment, ...]
    stake: int | None = None


class StoredChange(Struct):
    skill: int
    doubt: int


class StoredChanges(Struct):
    version: Literal[1, 2] = field(name="v")
    changes: tuple[StoredChange, ...]


def read_seats(text: str) -> StoredSeats:
    if not text.startswith("["):
        return formats.read(text, StoredSeats)
    seats = formats.read(text, list[tuple[int | None, Level | None, str, bool]])
    return StoredSeats(1, tuple(StoredSitter(*seat) for seat in seats))


def read_outcome(text: str) -> StoredOutcome:
    if not text.startswith("["):
        return formats.read(text, StoredOutcome)
    winners, scores, payments = formats.read(
        text, tuple[tuple[int, ...], tuple[int, ...], list[tuple[int, int, int]]]
    )
    return StoredOutcome(1, winners, scores, tuple(StoredPayment(*paid) for paid in payments))


def read_changes(text: str) -> StoredChanges:
    if not text.startswith("["):
        return formats.read(text, StoredChanges)
    changes = formats.read(text, list[tuple[int, int]])
    return StoredChanges(1, tuple(StoredChange(*change) for change in changes))


def seating(player: int) -> tuple[str, str]:
    """Patterns for LIKE, one for each version, that match the seats of this person's deals."""
    return f"%[{player},%", f'%"player":{player},%'

"""Reading a Gamble Zebra record, and the decks, which are written the same way."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from engine.game import BadRecord, Json
from engine.keyboard import tidy
from engine.record import field, shown, texts
from engine.zebra.cards import (
    MAX_SEATS,
    MIN_SEATS,
    ROUNDS,
    SPECIALS_EACH,
    Bet,
    Decks,
    Gamble,
    PointCard,
    Special,
)
from engine.zebra.deal import Deal
from engine.zebra.rules import Rules
from engine.zebra.view import Reveal

T = TypeVar("T")


def read_record(record: Json) -> tuple[Deal, list[Reveal]]:
    """The game as dealt, and its reveals, which have yet to be checked against the rules."""
    hands = texts(record, "specials")
    if not MIN_SEATS <= len(hands) <= MAX_SEATS:
        raise BadRecord(f'"specials" must list {MIN_SEATS} to {MAX_SEATS} seats, not {len(hands)}')
    specials = tuple(_cards("specials", hand, Special.from_code) for hand in hands)
    if any(len(cards) != SPECIALS_EACH for cards in specials):
        raise BadRecord(f'each of "specials" must name {SPECIALS_EACH} cards')
    deal = Deal(
        Rules.from_json(field(record, "rules", dict, {})),
        specials,
        _deck(record, "points", PointCard.from_code, ROUNDS),
        _deck(record, "gambles", Gamble.from_code, ROUNDS),
    )
    return deal, [_reveal(move, deal.seats) for move in field(record, "moves", list, [])]


def read_decks(decks: Json) -> Decks:
    return Decks(
        _deck(decks, "specials", Special.from_code, SPECIALS_EACH * MAX_SEATS),
        _deck(decks, "points", PointCard.from_code, ROUNDS),
        _deck(decks, "gambles", Gamble.from_code, ROUNDS),
    )


def _deck(record: Json, key: str, read: Callable[[str], T], least: int) -> tuple[T, ...]:
    cards = _cards(key, field(record, key, str), read)
    if len(cards) < least:
        raise BadRecord(f'"{key}" must list at least {least} cards, not {len(cards)}')
    return cards


def _cards(key: str, text: str, read: Callable[[str], T]) -> tuple[T, ...]:
    return tuple(_card(key, code, read) for code in tidy(text).replace(",", " ").split())


def _card(key: str, code: str, read: Callable[[str], T]) -> T:
    try:
        return read(code)
    except ValueError as error:
        raise BadRecord(f'in "{key}", {error}') from None


def _reveal(move: object, seats: int) -> Reveal:
    if not isinstance(move, list) or len(move) != seats or any(type(b) is not str for b in move):
        raise BadRecord(f'each of "moves" must list {seats} bets as text, not {shown(move)}')
    return tuple(_card("moves", tidy(code), Bet.from_code) for code in move)

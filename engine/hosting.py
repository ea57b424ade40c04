"""What the host does to run a lobby, and who may take a person's seat away."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from engine import match_seats, seating
from engine.game import Game
from engine.phrase import Refusal, Typed
from engine.seat import Consent, Seat
from engine.table import MIN_SEATS, Phase, Table
from engine.terms import Rotation, usual_deals

HOST_IDLE_SECONDS = 2 * 60


def invite(table: Table, game: Game[Any], people: Sequence[Seat], now: float) -> Table:
    """Hold a seat for each. Nobody is dealt in until they have joined."""
    table.require(Phase.LOBBY)
    for person in people:
        if person.player is not None and person.player not in table.players:
            table = seating.seat_all(table, game, [replace(person, consent=Consent.INVITED)], now)
            table = table.with_lobby(invited=(*table.lobby.invited, person.player))
    return table


def set_invite_only(table: Table, player: int | None, now: float, *, on: bool) -> Table:
    """It changes nobody's game, so nobody is asked again."""
    table = seating.as_host(table, player, now)
    return replace(table, terms=replace(table.terms, invite_only=on))


def look_at_seats(table: Table, player: int | None, now: float) -> Table:
    """Raises Refusal if they may arrange nothing. Even a look shows that a host is not idle."""
    if table.phase is Phase.LOBBY:
        return seating.as_host(table, player, now)
    table.require_open()
    seating.require_host(table, player)
    if not match_seats.may_rotate(table):
        raise Refusal("no-next-deal")
    return table


def set_rotation(table: Table, player: int | None, now: float, *, to: Rotation | None) -> Table:
    """In a lobby it is a change of terms. In a match it holds from the next change of seats."""
    table = look_at_seats(table, player, now)
    if to is None and table.terms.rotate and table.match.next_up:
        raise Refusal("bench-in-use")
    if table.phase is not Phase.LOBBY:
        return replace(table, terms=replace(table.terms, rotate=to))
    terms = table.terms
    unsaid = terms.deals == usual_deals(terms.rotate, terms.until)
    deals = usual_deals(to, terms.until) if unsaid else terms.deals
    return seating.amend(table, player, now, rotate=to, deals=deals)


def shuffle(table: Table, player: int | None, rng: Random, now: float) -> Table:
    table = seating.as_host(table, player, now)
    return table.with_match(seats=tuple(rng.sample(table.seats, len(table.seats))))


def add_computer(table: Table, game: Game[Any], player: int | None, now: float) -> Table:
    """Anyone seated may, but the computer that would start the game is as good as dealing."""
    if player == table.host or not table.occasion.has_host:
        table = seating.as_host(table, player, now)
    elif player not in table.match.company:
        raise Refusal("join-first")
    table = seating.add_computer(table, game, table.terms.level, now)
    if seating.is_ready(table, game):
        check_may_deal(table, player, now)
    return table


def remove_computer(table: Table, player: int | None, number: int, now: float) -> Table:
    table = seating.as_host(table, player, now)
    if not (0 <= number < len(table.seats) and table.seats[number].level):
        raise Refusal("stale")
    return table.with_match(seats=table.seats[:number] + table.seats[number + 1 :])


def kick(table: Table, player: int | None, target: int, now: float, *, moderator: bool) -> Table:
    """The host may not do it in mid-deal, which would hand a rival's cards to a weak computer."""
    table.require_open()
    if not moderator:
        seating.require_host(table, player)
        if table.phase is Phase.PLAYING and target in table.players:
            raise Refusal("kick-in-mid-deal")
        table = table.with_lobby(host_acted_at=now)
    if target == player:
        raise Refusal("kick-yourself")
    if target in table.lobby.barred or target not in table.match.named:
        raise Refusal("kick-not-seated")
    return seating.expel(table, target, now)


def check_may_deal(table: Table, player: int | None, now: float) -> None:
    """The host may, and so may anyone else who has joined, once the host has been idle."""
    if table.match.entry_of(player).consent is Consent.INVITED:
        raise Refusal("join-first")
    wait = math.ceil(table.lobby.host_acted_at + HOST_IDLE_SECONDS - now)
    if player != table.host and wait > 0:
        raise Refusal("host-deals" if table.occasion.has_host else "opener-deals", seconds=wait)


def close_lobby(table: Table, player: int | None, now: float) -> Table:
    """The table as it will be dealt: without those who never answered their invitation."""
    table.require(Phase.LOBBY)
    check_may_deal(table, player, now)
    line_up = table.match.line_up
    if asked := [seat.name for seat in line_up if seat.consent is Consent.ASKED_AGAIN]:
        raise Refusal("not-all-agreed", names=Typed(", ".join(asked)))
    match = table.match.without(lambda seat: seat.consent is Consent.INVITED)
    if len(match.seats) < MIN_SEATS:
        raise Refusal("too-few-players")
    return replace(table, match=match)

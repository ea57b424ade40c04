"""Coming and going: what may be done to a table besides making a move."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from engine.game import Game, Level
from engine.phrase import Refusal
from engine.table import Ending, Phase, Seat, Table

_OPEN = (Phase.LOBBY, Phase.PLAYING, Phase.BETWEEN_DEALS)


def join(table: Table, game: Game[Any], person: Seat, now: float) -> Table:
    """Take a free seat, change colour in the lobby, or take one's seat back."""
    table.require(*_OPEN)
    seat = table.find(person.player)
    if seat is None:
        if table.phase is not Phase.LOBBY:
            raise Refusal("too-late-to-join")
        return _seat(table, game, person, now)
    if table.seats[seat].away:
        # Their turn may be nearly spent, and nobody else is waiting on the clock.
        since = now if table.waiting == (seat,) else table.since
        return _with_host(replace(table, since=since).with_seat(seat, away=False, timeouts=0))
    if person.colour and table.phase is Phase.LOBBY:
        return replace(_coloured(table, game, seat, person.colour), since=now)
    raise Refusal("already-seated")


def add_computer(table: Table, game: Game[Any], level: Level, now: float) -> Table:
    table.require(Phase.LOBBY)
    return _seat(table, game, Seat(level=level), now)


def is_ready(table: Table, game: Game[Any]) -> bool:
    """Whether a lobby deals by itself: it is full, or everyone has agreed to the rematch."""
    agreed = bool(table.invited) and set(table.invited) <= set(table.players)
    return table.phase is Phase.LOBBY and (agreed or len(table.seats) == game.max_seats)


def leave(table: Table, player: int | None, now: float) -> Table:
    """Give up a seat in the lobby. Once cards are dealt, the seat and its debts stay."""
    table.require(*_OPEN)
    seat = table.seat_of(player)
    if table.seats[seat].away:
        raise Refusal("already-left")
    if table.phase is not Phase.LOBBY:
        return step_away(table, seat)
    table = replace(table, seats=table.seats[:seat] + table.seats[seat + 1 :], since=now)
    return table.ended(Ending.STOPPED, now) if table.deserted else _with_host(table)


def step_away(table: Table, seat: int) -> Table:
    return _with_host(table.with_seat(seat, away=True))


def forget(table: Table, player: int, now: float) -> Table:
    """Leave, and take one's name along."""
    if (seat := table.find(player)) is None:
        return table
    table = table.with_seat(seat, name="")
    stays = table.phase is Phase.OVER or table.seats[seat].away
    return table if stays else leave(table, player, now)


def amend(table: Table, player: int | None, now: float, **terms: Any) -> Table:
    """The host changes the terms in the lobby."""
    table.require(Phase.LOBBY)
    if player != table.host:
        raise Refusal("host-only")
    # Whoever agreed to a rematch agreed to the old terms, so it no longer deals by itself.
    return replace(table, terms=replace(table.terms, **terms), invited=(), since=now)


def stop(table: Table, player: int | None, now: float, *, moderator: bool) -> Table:
    table.require(*_OPEN)
    if table.phase is Phase.LOBBY:
        if player != table.host and not moderator:
            raise Refusal("host-only")
        return table.ended(Ending.STOPPED, now)
    if not moderator:
        raise Refusal("moderator-only")
    return table.ended(Ending.VOIDED if table.phase is Phase.PLAYING else Ending.FINISHED, now)


def rematch(old: Table, table_id: int, person: Seat, now: float) -> Table:
    """A new lobby on the same terms, with the computers and the one person who asked."""
    if old.ending is not Ending.FINISHED:
        raise Refusal("no-rematch")
    asker = old.seat_of(person.player)
    assert person.player is not None
    seats = tuple(
        seat if seat.level else replace(person, colour=seat.colour)
        for number, seat in enumerate(old.seats)
        if seat.level or number == asker
    )
    return Table(
        table_id,
        old.place,
        old.terms,
        person.player,
        seats,
        now,
        follows=old.id,
        invited=old.players,
    )


def _seat(table: Table, game: Game[Any], seat: Seat, now: float) -> Table:
    if len(table.seats) >= game.max_seats:
        raise Refusal("table-full", seats=game.max_seats)
    table = replace(
        table, seats=(*table.seats, replace(seat, colour=_free(table, game))), since=now
    )
    return _coloured(table, game, len(table.seats) - 1, seat.colour) if seat.colour else table


def _free(table: Table, game: Game[Any]) -> str:
    taken = {seat.colour for seat in table.seats}
    return next((colour for colour in game.colours if colour not in taken), "")


def _coloured(table: Table, game: Game[Any], seat: int, colour: str) -> Table:
    if colour not in game.colours:
        raise Refusal("no-such-colour")
    for number, other in enumerate(table.seats):
        if other.colour == colour and number != seat:
            if other.player is not None:
                raise Refusal("colour-taken")
            # A computer has no favourite, so it swaps.
            table = table.with_seat(number, colour=table.seats[seat].colour)
    return table.with_seat(seat, colour=colour)


def _with_host(table: Table) -> Table:
    present = [seat.player for seat in table.seats if seat.player is not None and not seat.away]
    return table if table.host in present or not present else replace(table, host=present[0])

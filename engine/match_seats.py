"""Seats that change hands between the deals of a match."""

from __future__ import annotations

from dataclasses import replace

from engine.match import Former
from engine.seat import Seat
from engine.table import Phase, Table


def has_next_deal(table: Table) -> bool:
    """Whether the match is due another deal, should anyone stay for it."""
    return (
        table.phase is not Phase.OVER
        and table.match.number < table.terms.deals
        and not table.match.closing
    )


def goes_on(table: Table) -> bool:
    return has_next_deal(table) and (bool(table.match.next_up) or not table.match.deserted)


def has_room(table: Table) -> bool:
    """Whether one more person could sit down at the next deal."""
    return has_next_deal(table) and len(table.match.next_up) < len(_vacant(table))


def former_seat(table: Table, player: int | None) -> Former | None:
    """The seat that this person last gave up."""
    held = (each for each in reversed(table.match.former) if each.seat.player == player)
    return None if player is None else next(held, None)


def change_seats(table: Table) -> Table:
    """Seat those who are next up, and give computers any other seats of people who are away.

    If an owner has come back in the meantime, the last to have asked goes on waiting.
    """
    vacant = _vacant(table)
    admitted, waiting = table.match.next_up[: len(vacant)], table.match.next_up[len(vacant) :]
    taking: dict[int, Seat] = {}
    for person in admitted:
        if (own := former_seat(table, person.player)) and own.number in vacant:
            taking.setdefault(own.number, person)
    others = [person for person in admitted if person not in taking.values()]
    taking.update(zip([n for n in vacant if n not in taking], others, strict=False))

    played, seats, former = len(table.match.scores), list(table.seats), list(table.match.former)
    for number, old in enumerate(table.seats):
        if number in taking or old.away:
            new = taking.get(number, Seat(level=table.terms.level))
            seats[number] = replace(new, colour=old.colour, joined=played)
            former.append(Former(number, old, played))
    return table.with_match(seats=tuple(seats), former=tuple(former), next_up=waiting)


def _vacant(table: Table) -> list[int]:
    """Leavers' seats, and then computers'."""
    played_for = (number for number, seat in enumerate(table.seats) if seat.autopilot)
    return sorted(played_for, key=lambda number: not table.seats[number].away)

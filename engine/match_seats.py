"""Seats that change hands between the deals of a match."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace

from engine.game import Outcome
from engine.match import Former, Match
from engine.seat import Seat
from engine.table import Phase, Table
from engine.terms import MAX_PEOPLE, Rotation


def has_next_deal(table: Table) -> bool:
    """Whether the match is due another deal, should anyone stay for it."""
    return (
        table.phase is not Phase.OVER
        and table.match.number < table.terms.deals
        and not table.match.closing
        and not table.match.reaches(table.terms.until)
    )


def goes_on(table: Table) -> bool:
    return has_next_deal(table) and (bool(table.match.next_up) or not table.match.deserted)


def has_room(table: Table) -> bool:
    """Whether one more person could wait: on the bench, or else for a seat that will be free."""
    match = table.match
    if table.terms.rotate:
        # Someone who is away may yet come back.
        return len(match.players) + len(match.next_up) < MAX_PEOPLE
    return len(match.next_up) < len(_vacant(match))


def may_rotate(table: Table) -> bool:
    """Whether this table's host could start or change the rotation."""
    in_time = table.phase is Phase.LOBBY or has_next_deal(table)
    return in_time and table.occasion.has_host and table.place.public


def former_seat(table: Table, player: int | None) -> Former | None:
    """The seat that this person last gave up."""
    held = (each for each in reversed(table.match.former) if each.seat.player == player)
    return None if player is None else next(held, None)


def change_seats(table: Table) -> Table:
    """Seat those who are next up, and give computers any other seats of people who are away."""
    assert table.deal is not None and table.deal.outcome is not None
    taking = newcomers(table.match, table.terms.rotate, table.deal.outcome)
    computer = Seat(level=table.terms.level)
    filling = {number: computer for number, seat in enumerate(table.seats) if seat.away}
    return replace(table, match=_handed_on(table.match, filling | taking))


def rotated(table: Table) -> Match:
    """A finished match with the bench's turn taken, as its rematch lines up."""
    if not table.terms.rotate:
        return replace(table.match, next_up=())
    assert table.deal is not None and table.deal.outcome is not None
    # A rematch awaits those who were away too.
    match = replace(table.match, seats=tuple(replace(seat, away=False) for seat in table.seats))
    return _handed_on(match, newcomers(match, table.terms.rotate, table.deal.outcome))


def given_back(match: Match, barred: Container[int]) -> Match:
    """For a rematch: a computer that stood in for someone who was away gives up their seat."""
    for number, owner, _ in reversed(match.former):
        stand_in = match.seats[number]
        welcome = owner.away and owner.name and owner.player not in barred
        if stand_in.level and welcome and not match.includes(owner.player):
            seats = list(match.seats)
            seats[number] = replace(owner, colour=stand_in.colour)
            match = replace(match, seats=tuple(seats))
    return match


def newcomers(match: Match, rotate: Rotation | None, outcome: Outcome) -> dict[int, Seat]:
    """Who takes which seat after the deal that ended so. Vacant seats go first.

    If an owner has come back in the meantime, the last to have asked goes on waiting.
    """
    vacant = _vacant(match)
    taking: dict[int, Seat] = {}
    for person in match.next_up[: len(vacant)]:
        own = (each.number for each in reversed(match.former) if each.seat.player == person.player)
        if (number := next(own, -1)) in vacant:
            taking.setdefault(number, person)
    others = [person for person in match.next_up if person not in taking.values()]
    free = [number for number in vacant if number not in taking]
    free += [number for number in _to_bench(match, rotate, outcome) if number not in vacant]
    return taking | dict(zip(free, others, strict=False))


def _to_bench(match: Match, rotate: Rotation | None, outcome: Outcome) -> list[int]:
    """The seats that may be given up, in order. Under `loser`, the best placed stays on."""
    if rotate is None:
        return []
    longest = sorted(
        range(len(match.seats)), key=lambda n: (match.seats[n].joined, -match.deals_played(n))
    )
    if rotate is Rotation.IN_TURN:
        return longest
    return sorted(longest, key=lambda number: -outcome.places[number])[:-1]


def _handed_on(match: Match, taking: dict[int, Seat]) -> Match:
    """Someone who is present when their seat is taken goes to the end of the bench."""
    played, seats, former = len(match.scores), list(match.seats), list(match.former)
    waiting = [person for person in match.next_up if person not in taking.values()]
    for number, new in taking.items():
        old = seats[number]
        seats[number] = replace(new, colour=old.colour, joined=played)
        former.append(Former(number, old, played))
        if not old.autopilot:
            waiting.append(Seat(old.name, old.player, avatar=old.avatar))
    return replace(match, seats=tuple(seats), former=tuple(former), next_up=tuple(waiting))


def _vacant(match: Match) -> list[int]:
    """Leavers' seats, and then computers'."""
    played_for = (number for number, seat in enumerate(match.seats) if seat.autopilot)
    return sorted(played_for, key=lambda number: not match.seats[number].away)

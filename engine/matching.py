"""Matching strangers: who of those waiting sit down together, and when."""

from __future__ import annotations

from collections.abc import Sequence, Set
from enum import StrEnum
from itertools import permutations
from random import Random
from typing import Any, NamedTuple, TypeAlias

from engine import seating, turns
from engine.game import Game
from engine.lobby import Lobby
from engine.match import Match
from engine.occasion import MATCHED
from engine.phrase import Refusal
from engine.place import Books, Display, Place
from engine.seat import Seat
from engine.table import MIN_SEATS, Table
from engine.terms import Terms

OFFER_SECONDS = 30
# Once someone has taken computers, the others have this long to come along.
GATHER_SECONDS = 15
WAIT_SECONDS = 10 * 60

WORLD = Place(0, 0, books=Books.WORLD, displays=(Display.DMS, Display.PRIVATE))

Blocks: TypeAlias = Set[tuple[int, int]]
"""Who has blocked whom."""


class Offer(StrEnum):
    """Where someone stands on playing with computers."""

    NOT_MADE = "not_made"
    MADE = "made"
    DECLINED = "declined"
    ACCEPTED = "accepted"


class Ticket(NamedTuple):
    """One person's place in a game's queue. It is not `queued` until they have entered."""

    player: int
    game: str
    since: float
    rating: int = 0
    offer: Offer = Offer.NOT_MADE
    answered_at: float = 0
    queued: bool = False

    @property
    def ends_at(self) -> float:
        """Someone who accepts computers at the last moment still gets their table."""
        extended = self.answered_at + 2 * GATHER_SECONDS if self.offer is Offer.ACCEPTED else 0
        return max(self.since + WAIT_SECONDS, extended)


def terms_of(game: str) -> Terms:
    return Terms(game, hints=False, solo_clock=False)


def next_group(
    queue: Sequence[Ticket], seats: int, now: float, blocks: Blocks = frozenset()
) -> list[Ticket]:
    """A full table if there is one, or else those who have accepted computers, or nobody."""
    if len(queue) >= seats and (group := _full_table(queue, seats, blocks)):
        return group
    accepted = [ticket for ticket in queue if ticket.offer is Offer.ACCEPTED]
    answered = all(ticket.offer in (Offer.ACCEPTED, Offer.DECLINED) for ticket in queue)
    due = answered or now >= _first_accepted(queue) + GATHER_SECONDS
    return _willing(accepted, seats, blocks) if due else []


def for_rematch(old: Table, asker: int, blocks: Blocks) -> Table:
    """The table without those who would not sit with the asker, or with each other."""
    others = (player for player in old.players if player != asker)
    kept = [asker]
    # Whoever has blocked someone here is the one who is left in peace.
    for player in sorted(others, key=lambda player: any(by == player for by, _ in blocks)):
        if _agree([*kept, player], blocks):
            kept.append(player)
    seats = tuple(seat for seat in old.seats if seat.player in (None, *kept))
    if len(seats) < MIN_SEATS:
        raise Refusal("no-rematch")
    return old.with_match(seats=seats)


def to_offer(queue: Sequence[Ticket], now: float) -> list[Ticket]:
    """Those who have waited long enough, or everyone once a table with computers is gathering."""
    gathering = any(ticket.offer is Offer.ACCEPTED for ticket in queue)
    unasked = (ticket for ticket in queue if ticket.offer is Offer.NOT_MADE)
    return [ticket for ticket in unasked if gathering or now >= ticket.since + OFFER_SECONDS]


def next_wake(queue: Sequence[Ticket]) -> float:
    """When time alone next changes something in a queue that is not empty."""
    offers = (each.since + OFFER_SECONDS for each in queue if each.offer is Offer.NOT_MADE)
    return min(_first_accepted(queue) + GATHER_SECONDS, *offers, *(each.ends_at for each in queue))


def deal_in(
    table_id: int, game: Game[Any], people: Sequence[Seat], rng: Random, now: float
) -> Table:
    """Computers fill the table, and seats are drawn by lot."""
    host, terms = people[0].player, terms_of(game.name)
    assert host is not None
    company = [*people, *[Seat(level=terms.level)] * (game.max_seats - len(people))]
    rng.shuffle(company)
    table = Table(table_id, WORLD, terms, Lobby(host), Match(), now, occasion=MATCHED)
    return turns.deal(seating.seat_all(table, game, company, now), game, rng, now)


def rename(table: Table, player: int, old: str, new: str) -> Table:
    """Stop showing strangers the `old` name, and so in any rematch too."""
    seat = table.find(player)
    if not table.occasion.hides_names or seat is None or table.seats[seat].name != old:
        return table
    return table.with_seat(seat, name=new)


def _full_table(queue: Sequence[Ticket], seats: int, blocks: Blocks) -> list[Ticket]:
    """Someone for whom blocks leave no table holds up nobody else."""
    closest = _closest(queue, seats)
    if _agree([ticket.player for ticket in closest], blocks):
        return closest
    for first in sorted(queue, key=lambda ticket: ticket.since):
        nearest = sorted(queue, key=lambda t: (t != first, abs(t.rating - first.rating)))
        if len(group := _willing(nearest, seats, blocks)) == seats:
            return group
    return []


def _willing(tickets: Sequence[Ticket], seats: int, blocks: Blocks) -> list[Ticket]:
    """Each in turn who would sit with all those before."""
    group: list[Ticket] = []
    for ticket in tickets:
        if len(group) < seats and _agree([each.player for each in (*group, ticket)], blocks):
            group.append(ticket)
    return group


def _agree(players: Sequence[int], blocks: Blocks) -> bool:
    return not any(pair in blocks for pair in permutations(players, 2))


def _closest(queue: Sequence[Ticket], seats: int) -> list[Ticket]:
    """The narrowest range of ratings that takes in whoever has waited longest."""
    first, *others = sorted(queue, key=lambda ticket: ticket.since)
    # Among equal ratings, those who came first stand nearest.
    below = sorted((t for t in others if t.rating < first.rating), key=lambda t: -t.rating)
    above = sorted((t for t in others if t.rating >= first.rating), key=lambda t: t.rating)
    groups = ([first, *below[:n], *above[: seats - 1 - n]] for n in range(seats))
    return min((group for group in groups if len(group) == seats), key=_spread)


def _spread(group: Sequence[Ticket]) -> int:
    return max(ticket.rating for ticket in group) - min(ticket.rating for ticket in group)


def _first_accepted(queue: Sequence[Ticket]) -> float:
    moments = (ticket.answered_at for ticket in queue if ticket.offer is Offer.ACCEPTED)
    return min(moments, default=float("inf"))

"""Who is dealt in with whom, against a search of every group."""

from collections import Counter
from itertools import combinations
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from data.games import GAMES
from engine import matching
from engine.matching import Offer, Ticket
from engine.seat import Seat

NOW = 1000
FIELDS = st.tuples(
    st.integers(NOW - 599, NOW),
    st.integers(900, 1100),
    st.sampled_from(Offer),
    st.integers(NOW - 20, NOW),
)
QUEUES = st.lists(FIELDS, min_size=1, max_size=9, unique_by=lambda fields: fields[0]).map(
    lambda rows: [Ticket(player, "daidi", *row) for player, row in enumerate(rows)]
)
SEATS = st.sampled_from([4, 5])


def spread(group):
    return max(each.rating for each in group) - min(each.rating for each in group)


@given(QUEUES, SEATS)
def test_a_full_table_has_the_longest_waiter_and_the_closest_ratings(queue, seats):
    group = matching.next_group(queue, seats, NOW)
    if len(queue) < seats:
        accepted = [each for each in queue if each.offer is Offer.ACCEPTED]
        assert group in ([], accepted)
        return
    first = min(queue, key=lambda each: each.since)
    assert len(set(group)) == seats and first in group and set(group) <= set(queue)
    assert spread(group) == min(spread(g) for g in combinations(queue, seats) if first in g)


@given(QUEUES, SEATS)
def test_nothing_falls_due_before_the_next_wake_and_something_does_then(queue, seats):
    def due(now):
        late = any(now >= each.ends_at for each in queue)
        return late or matching.next_group(queue, seats, now) or matching.to_offer(queue, now)

    if not due(NOW):
        wake = matching.next_wake(queue)
        assert wake > NOW and not due(wake - 0.01) and due(wake)


def test_equals_are_served_in_the_order_that_they_came():
    queue = [Ticket(player, "daidi", since=-player) for player in range(7)]
    assert {each.player for each in matching.next_group(queue, 4, 0)} == {6, 5, 4, 3}


def test_accepting_at_the_last_moment_outlasts_the_gathering():
    late = Ticket(1, "daidi", 0, offer=Offer.ACCEPTED, answered_at=599)
    queue = [late, Ticket(2, "daidi", 590, offer=Offer.MADE)]
    wake = matching.next_wake(queue)
    assert wake < late.ends_at and matching.next_group(queue, 4, wake) == [late]


def test_every_seat_is_as_likely_as_another():
    rng, people = Random(1), [Seat("Ann", 1), Seat("Ben", 2)]
    tables = [matching.deal_in(1, GAMES["zebra"], people, rng, 0) for _ in range(500)]
    seats = Counter(table.seat_of(1) for table in tables)
    assert all(70 < seats[number] < 130 for number in range(5))
    assert all(len({seat.colour for seat in table.seats}) == 5 for table in tables)

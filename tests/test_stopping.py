"""Nobody can cancel their own loss, by any way of ending a table."""

from contextlib import suppress
from random import Random

import pytest

from data.games import DAIDI
from data.tables import decode, encode
from engine import hosting, seating, stopping, turns
from engine.phrase import Refusal
from engine.place import Books
from engine.table import Ending, Phase
from tests.test_tables import dealt, person, played_out, refused


def anything_but_moderating(table, rng):
    player, other = rng.randint(1, 4), rng.randint(1, 4)
    return rng.choice(
        [
            lambda: stopping.stop(table, table.host, 0, moderator=False),
            lambda: stopping.stop(table, player, 0, moderator=False),
            lambda: stopping.lose_channel(table, 0),
            lambda: stopping.abandon(table, 0),
            lambda: hosting.kick(table, player, other, 0, moderator=False),
            lambda: seating.leave(table, player, 0),
            lambda: seating.join(table, DAIDI, person(player), 0),
            lambda: seating.expel(table, player, 0),
            lambda: seating.forget(table, player, 0),
            lambda: turns.time_out(table, DAIDI, 0),
        ]
    )()


@pytest.mark.parametrize("books", [Books.SERVER, Books.GROUP, Books.WORLD])
def test_a_deal_begun_in_shared_books_is_scored_whatever_its_players_do(books):
    for seed in range(40):
        rng = Random(seed)
        players = rng.choice([(1, None), (1, 2), (1, 2, 3, None)])
        table = dealt(*players, books=books, deals=rng.choice((1, 3)))
        for _ in range(12):
            with suppress(Refusal):
                table = anything_but_moderating(table, rng)
            assert table.phase is Phase.PLAYING or table.match.scores, seed
        table = played_out(decode(table.id, 0, encode(table)))
        assert len(table.match.scores) == 1 and table.place.books is books


def test_a_host_stops_the_last_deal_only_once_alone_and_then_it_is_played_out():
    table = dealt(1, 2)
    assert refused(stopping.stop, table, 1, 0, moderator=False) == "moderator-only"
    table = stopping.stop(seating.leave(table, 2, 0), 1, 0, moderator=False)
    assert table.match.deserted and played_out(table).ending is Ending.FINISHED


@pytest.mark.parametrize(
    ("go", "why"), [(seating.leave, "already-left"), (seating.expel, "removed")]
)
def test_a_hosts_powers_end_with_their_seat_even_if_nobody_takes_them_over(go, why):
    table = go(dealt(1, None, deals=3), 1, 0)
    assert table.host == 1
    assert refused(stopping.stop, table, 1, 0, moderator=False) == why
    assert refused(hosting.kick, table, 1, 2, 0, moderator=False) == why


@pytest.mark.parametrize("end", [stopping.lose_channel, stopping.abandon])
def test_a_table_with_nothing_at_stake_simply_ends(end):
    between_deals = played_out(dealt(1, 2, deals=3))
    assert (
        end(between_deals, 0).ending is end(dealt(1, 2, books=Books.NONE), 0).ending is Ending.GONE
    )

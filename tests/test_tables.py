"""Whatever people do at a table, in whatever order, it stays whole and can be stored."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from data.games import GAMES
from data.tables import decode, encode
from engine import seating, turns
from engine.game import Level
from engine.phrase import Refusal
from engine.table import Phase, Place, Seat, Table, Terms


def anything(table, game, rng, now):
    """What some person, or the table's own timer, does next."""
    player, roll = rng.randint(1, 6), rng.random()
    if roll < 0.25 or (table.phase is Phase.LOBBY and roll < 0.6):
        colour = rng.choice(("", *game.colours))
        return seating.join(table, game, Seat(f"P{player}", player, colour=colour), now)
    if table.phase is Phase.LOBBY and roll < 0.9:
        return seating.add_computer(table, game, Level.EASY, now)
    if table.phase is Phase.LOBBY:
        return turns.begin(table, game, player, rng, now)
    if roll < 0.27:
        return seating.leave(table, player, now)
    if table.phase is Phase.BETWEEN_DEALS:
        return turns.deal_again(table, game, rng, now)
    seat = rng.choice(table.waiting)
    if roll < 0.3 and not any(table.seats[seat].autopilot for seat in table.waiting):
        return turns.time_out(table, game, now)
    move = rng.choice(table.deal.legal(seat))
    if table.seats[seat].autopilot:
        return turns.play_for(table, table, [(seat, move)], now)
    return turns.play(table, table.seats[seat].player, move, now, table.decision)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("name", GAMES)
def test_a_table_reaches_its_end_and_reads_back_at_every_step(name, seed):
    game, rng = GAMES[name], Random(seed)
    table = Table(1, Place(2, 3), Terms(name, deals=1 + seed % 2), 1, (), 0.0)
    table = seating.join(table, game, Seat("P1", 1), 0.0)
    for now in range(3000):
        before = table
        with suppress(Refusal):
            table = anything(table, game, rng, float(now))
        assert decode(table.id, table.version, encode(table)) == table
        assert len(set(table.players)) == len(table.players) <= len(table.seats) <= game.max_seats
        assert not game.colours or len({seat.colour for seat in table.seats}) == len(table.seats)
        assert table.deserted or not table.seats[table.seat_of(table.host)].away
        assert before.phase is Phase.LOBBY or table.players == before.players
        if table.phase is Phase.OVER:
            break
    assert table.phase is Phase.OVER
    assert len(table.scores) == table.number


def test_the_delay_before_an_automatic_pass_varies_and_ends_before_any_nudge():
    table = Table(1, Place(2, 3), Terms("daidi", turn_seconds=15), 1, (), 0.0, salt="secret")
    delays = [turns.auto_pass_at(replace(table, decision=number)) for number in range(200)]
    assert 1 < min(delays) < 3 < 7 < max(delays) < turns.nudge_at(table) < table.deadline

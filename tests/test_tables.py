"""Whatever people do at a table, in whatever order, it stays whole and can be stored."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from data.games import DAIDI, GAMES
from data.tables import decode, encode
from engine import hosting, seating, stopping, turns
from engine.game import Level
from engine.lobby import Lobby
from engine.match import Match
from engine.occasion import HOSTED, MATCHED, NightRound
from engine.phrase import Refusal
from engine.place import Books, Place
from engine.seat import Consent, Seat
from engine.table import Dealt, Ending, Phase, Table
from engine.terms import Terms


def person(player, **more):
    return Seat(f"P{player}", player, avatar=f"/{player}.png", **more)


def in_the_lobby(table, game, rng, now):
    player, other = rng.choice((table.host, rng.randint(1, 6))), rng.randint(2, 9)
    colour = rng.choice(("", *game.colours))
    return rng.choice(
        [
            *[lambda: seating.join(table, game, person(other, colour=colour), now)] * 4,
            lambda: seating.join(table, game, person(rng.choice(table.players)), now),
            lambda: hosting.add_computer(table, game, player, now),
            lambda: seating.amend(table, player, now, stake=rng.randint(1, 3)),
            lambda: hosting.invite(table, game, [person(other)], now),
            lambda: hosting.shuffle(table, player, rng, now),
            lambda: hosting.remove_computer(table, player, rng.randrange(5), now),
            lambda: hosting.kick(table, player, other, now, moderator=False),
            lambda: turns.begin(table, game, player, rng, now),
        ]
    )()


def anything(table, game, rng, now):
    """What some person, or the table's own timer, does next."""
    if table.phase is Phase.LOBBY:
        return in_the_lobby(table, game, rng, now)
    player, roll = rng.randint(1, 9), rng.random()
    if roll < 0.1:
        return seating.join(table, game, person(player), now)
    if roll < 0.2:
        return seating.leave(table, player, now)
    if roll < 0.21:
        return hosting.kick(table, None, player, now, moderator=True)
    if table.phase is Phase.BETWEEN_DEALS:
        return turns.deal_again(table, game, rng, now)
    seat = rng.choice(table.waiting)
    if roll < 0.24 and not any(table.seats[seat].autopilot for seat in table.waiting):
        return turns.time_out(table, game, now)
    move = rng.choice(table.deal.legal(seat))
    if table.seats[seat].autopilot:
        return turns.play_for(table, table, [(seat, move)], now)
    return turns.play(table, table.seats[seat].player, move, now, table.decision)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("name", GAMES)
def test_a_table_reaches_its_end_and_reads_back_at_every_step(name, seed):
    game, rng = GAMES[name], Random(seed)
    table = Table(1, Place(2, 3), Terms(name, deals=1 + seed % 3), Lobby(1), Match(), 0.0)
    table = seating.join(table, game, person(1), 0.0)
    earned = {}
    for now in range(3000):
        before = table
        with suppress(Refusal):
            table = anything(table, game, rng, float(now))
        assert decode(table.id, table.version, encode(table)) == table
        here = [*table.players, *(seat.player for seat in table.match.next_up)]
        assert len(set(here)) == len(here)
        assert len(table.seats) <= game.max_seats
        assert not game.colours or len({seat.colour for seat in table.seats}) == len(table.seats)
        assert table.host in table.match.company or not table.match.present
        assert not any(
            each in table.match.present or table.match.is_next_up(each)
            for each in table.lobby.barred
        )
        if table.match.number > before.match.number:
            assert table.match.present == table.players != ()
            assert all(seat.consent is Consent.AGREED for seat in table.seats)
        elif before.match.number:
            assert table.players == before.players
        if len(table.match.scores) > len(before.match.scores):
            for seat, score in zip(table.seats, table.match.scores[-1], strict=True):
                earned[seat.player] = earned.get(seat.player, 0) + score
        if table.phase is Phase.OVER:
            break
    assert table.phase is Phase.OVER
    assert len(table.match.scores) == table.match.number
    assert table.match.number == table.terms.deals or not (
        table.match.present or table.match.next_up
    )
    earned.pop(None, None)
    assert {seat.player: total for _, seat, total in table.match.standings if seat.player} == earned


def lobby(*players, books=Books.SERVER, occasion=HOSTED, **terms):
    """None is a computer."""
    table = Table(
        1,
        Place(2, 3, books=books),
        Terms("daidi", **terms),
        Lobby(1),
        Match(),
        0,
        occasion=occasion,
    )
    seats = [person(player) if player else Seat(level=Level.EASY) for player in players]
    return seating.seat_all(table, DAIDI, seats, 0)


def dealt(*players, **options):
    return turns.deal(lobby(*players, **options), DAIDI, Random(1), 0)


def played_out(table):
    while table.phase is Phase.PLAYING:
        [seat] = table.waiting
        table = turns.apply(table, seat, DAIDI.weakest(table.deal.view(seat)), 0)
    return table


def next_deal(table):
    return turns.deal_again(played_out(table), DAIDI, Random(2), 0)


def refused(action, *arguments, **options):
    with pytest.raises(Refusal) as caught:
        action(*arguments, **options)
    return caught.value.reason


def test_a_newcomer_takes_a_leavers_seat_first_and_someone_returning_their_own():
    table = next_deal(seating.leave(dealt(1, None, 2, 3, deals=5), 2, 0))
    table = seating.join(seating.leave(table, 3, 0), DAIDI, person(4), 0)
    table = next_deal(seating.join(table, DAIDI, person(2), 0))
    assert [seat.player for seat in table.seats] == [1, None, 2, 4]
    assert [table.match.holder(2, deal).player for deal in (1, 2, 3)] == [2, None, 2]


def test_whoever_loses_a_seat_to_its_returning_owner_goes_on_waiting():
    table = seating.join(seating.leave(dealt(1, 2, deals=5), 2, 0), DAIDI, person(3), 0)
    assert refused(seating.join, table, DAIDI, person(4), 0) == "table-full"
    table = next_deal(seating.join(table, DAIDI, person(2), 0))
    assert (table.players, table.match.is_next_up(3)) == ((1, 2), True)


def test_joining_in_a_break_starts_it_again_once_for_each_person():
    table = seating.join(played_out(dealt(1, None, deals=2)), DAIDI, person(2), 7)
    assert table.since == 7
    table = decode(table.id, 0, encode(seating.leave(table, 2, 8)))
    again = seating.join(table, DAIDI, person(2), 9)
    assert (again.since, again.match.is_next_up(2)) == (7, True)
    assert seating.join(table, DAIDI, person(3), 9).since == 9


def test_forgetting_reaches_former_seats_and_those_next_up():
    table = next_deal(seating.leave(dealt(1, 2, deals=5), 2, 0))
    table = seating.join(table, DAIDI, person(2), 0)
    for player in (2, 1):
        table = seating.forget(table, player, 0)
        assert f"P{player}" not in encode(table)
        assert f"/{player}.png" not in encode(table)


@pytest.mark.parametrize("kind", [{"occasion": NightRound(1, 1)}, {"occasion": MATCHED}])
def test_an_arranged_table_has_no_newcomers_and_no_host_but_takes_its_own_back(kind):
    table = dealt(1, 2, deals=3, **kind)
    assert refused(stopping.stop, table, 1, 0, moderator=False) == "arranged"
    assert refused(hosting.kick, played_out(table), 1, 2, 0, moderator=False) == "arranged"
    assert stopping.stop(table, 9, 0, moderator=True).ending is Ending.VOIDED
    table = next_deal(seating.leave(table, 2, 0))
    assert refused(seating.join, table, DAIDI, person(3), 0) == "no-newcomers"
    assert next_deal(seating.join(table, DAIDI, person(2), 0)).players == (1, 2)


def test_strangers_keep_their_aliases_in_a_rematch():
    old = played_out(dealt(1, 2, occasion=MATCHED))
    table = seating.rematch(old, GAMES[old.terms.game], 2, Seat("Real", 2, avatar="/real.png"), 0)
    table = seating.join(table, DAIDI, Seat("Real too", 1, avatar="/real.png"), 0)
    assert table.seats == (person(1), person(2))
    assert seating.is_ready(table, DAIDI)


@pytest.mark.parametrize(
    ("players", "books", "ending"),
    [
        ((1, None), Books.OWN, Ending.VOIDED),
        ((1, None), Books.NONE, Ending.VOIDED),
        ((1, None), Books.SERVER, Ending.FINISHED),
        ((1, None), Books.GROUP, Ending.FINISHED),
        ((1, 2), Books.SERVER, Ending.FINISHED),
    ],
)
def test_the_hosts_stop_voids_no_deal_that_others_would_see_scored(players, books, ending):
    table = played_out(stopping.stop(dealt(*players, books=books, deals=5), 1, 0, moderator=False))
    assert (table.ending, len(table.match.scores)) == (ending, ending is Ending.FINISHED)


def test_the_delay_before_an_automatic_pass_varies_and_ends_before_any_nudge():
    table = Table(
        1,
        Place(2, 3),
        Terms("daidi", turn_seconds=15),
        Lobby(1),
        Match(),
        0.0,
        Dealt(salt="secret"),
    )
    delays = [turns.auto_pass_at(replace(table, decision=number)) for number in range(200)]
    assert 1 < min(delays) < 3 < 7 < max(delays) < turns.nudge_at(table) < table.deadline

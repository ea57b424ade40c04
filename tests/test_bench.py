"""More people than seats, and matches that are played to a limit."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from data.games import DAIDI, GAMES
from data.tables import decode, encode
from data.words import Words
from engine import hosting, match_seats, seating, stopping, turns
from engine.game import MAX_STAKE, Level
from engine.lobby import Lobby
from engine.match import Match
from engine.occasion import MATCHED, NightRound
from engine.phrase import Refusal
from engine.place import Place
from engine.result import result_of
from engine.seal import seal
from engine.seat import Consent, Seat
from engine.table import Ending, Phase, Table
from engine.terms import MAX_PEOPLE, Rotation, Terms
from screens.panel import MAX_TEXT
from screens.table import details
from screens.table.scene import Scene
from tests.test_tables import person, refused

LOSER, IN_TURN = Rotation


def lobby(people, game="daidi", **terms):
    table = Table(1, Place(2, 3), Terms(game, **{"deals": 20, **terms}), Lobby(1), Match(), 0)
    for player in range(1, people + 1):
        table = seating.join(table, GAMES[game], person(player), 0)
    return table


def begun(people, **terms):
    table = lobby(people, **terms)
    return turns.begin(table, GAMES[table.terms.game], 1, Random(1), 0)


def rigged(table, hands, *moves):
    """The first seat leads, and each move is its player's own."""
    record = {"game": "daidi", "rules": table.terms.rules, "stake": table.terms.stake}
    [deal] = DAIDI.replay({**record, "hands": hands, "leader": 0})
    table = table.with_deal(deal)
    for move in moves:
        table = turns.play(table, table.seats[table.waiting[0]].player, move, 0)
    return table


def won_by_first_seat(table):
    """The second seat loses most, then the fourth, then the third."""
    return rigged(table, ["AS", "3C 4C 5C", "3H", "3S 4S"][: len(table.seats)], "AS")


def next_deal(table):
    return turns.deal_again(won_by_first_seat(table), DAIDI, Random(1), 0)


def bench(table):
    return tuple(seat.player for seat in table.match.next_up)


@pytest.mark.parametrize(
    ("rotate", "people", "seated", "waiting"),
    [
        (LOSER, 4, (1, 2, 3, 4), ()),
        (LOSER, 5, (1, 5, 3, 4), (2,)),
        (LOSER, 6, (1, 5, 3, 6), (2, 4)),
        (LOSER, 8, (1, 5, 7, 6), (8, 2, 4, 3)),
        (IN_TURN, 5, (5, 2, 3, 4), (1,)),
        (IN_TURN, 6, (5, 6, 3, 4), (1, 2)),
        (IN_TURN, 8, (5, 6, 7, 8), (1, 2, 3, 4)),
    ],
)
def test_as_many_change_places_as_are_waiting(rotate, people, seated, waiting):
    table = next_deal(begun(people, rotate=rotate))
    assert (table.players, bench(table)) == (seated, waiting)


@pytest.mark.parametrize("people", range(5, MAX_PEOPLE + 1))
def test_in_turn_everyone_plays_as_often_as_the_others(people):
    table, played = begun(people, rotate=IN_TURN), Counter()
    for _ in range(2 * people):
        played.update(table.players)
        table = next_deal(table)
    assert played == dict.fromkeys(range(1, people + 1), 8)


def test_a_lobby_with_a_bench_takes_eight_and_waits_for_its_host():
    table = lobby(8, rotate=LOSER)
    assert not seating.is_ready(table, DAIDI)
    assert refused(seating.join, table, DAIDI, person(9), 0) == "bench-full"
    assert refused(seating.join, table, DAIDI, person(8), 0) == "already-next-up"
    assert refused(turns.begin, table, DAIDI, 5, Random(1), 0) == "host-deals"
    table = seating.leave(table, 2, 0)
    assert (table.players, bench(table)) == ((1, 5, 3, 4), (6, 7, 8))


def test_nobody_waits_in_a_lobby_while_a_computer_has_a_seat():
    table = seating.add_computer(lobby(3, rotate=LOSER), DAIDI, Level.EASY, 0)
    table = seating.join(table, DAIDI, person(4), 0)
    assert (table.players, bench(table)) == ((1, 2, 3, 4), ())


def test_the_bench_agrees_to_new_terms_too():
    table = seating.amend(lobby(5, rotate=LOSER), 1, 0, stake=9)
    for player in (2, 3, 4):
        table = seating.join(table, DAIDI, person(player), 0)
    assert refused(turns.begin, table, DAIDI, 1, Random(1), 0) == "not-all-agreed"
    assert turns.begin(seating.join(table, DAIDI, person(5), 0), DAIDI, 1, Random(1), 0).deal


def test_a_leavers_seat_is_filled_before_anyone_is_benched():
    table = seating.leave(begun(5, rotate=LOSER), 3, 0)
    assert (next_deal(table).players, bench(next_deal(table))) == ((1, 2, 5, 4), ())


def test_the_host_runs_the_table_from_the_bench_until_leaving_it():
    table = next_deal(begun(5, rotate=IN_TURN))
    assert (table.host, bench(table)) == (1, (1,))
    assert refused(turns.play, table, 1, "pass", 0) == "waiting-for-seat"
    assert stopping.stop(table, 1, 0, moderator=False).match.closing
    assert seating.leave(table, 1, 0).host == seating.forget(table, 1, 0).host == 5


def test_the_lead_does_not_pass_to_whoever_takes_the_winners_seat():
    def leader(rotate):
        table = next_deal(begun(5, rotate=rotate, rules={"winner_leads": True}))
        return table.deal.layout.leader

    assert (leader(LOSER), leader(IN_TURN)) == (0, None)


def test_a_full_table_names_the_way_in_and_the_host_can_open_it():
    def advice(table):
        return Words().say(seating.why_not_join(table, 5).phrase)

    table = begun(4)
    assert "The host can turn on `rotate`" in advice(table)
    assert "in a rematch, its host can turn on `rotate`" in advice(begun(4, deals=1))
    assert refused(lambda: hosting.set_rotation(table, 2, 0, to=LOSER)) == "host-only"
    assert (
        refused(lambda: hosting.set_rotation(begun(4, deals=1), 1, 0, to=LOSER)) == "no-next-deal"
    )
    table = seating.join(hosting.set_rotation(table, 1, 0, to=LOSER), DAIDI, person(5), 0)
    assert hosting.set_rotation(table, 1, 0, to=LOSER) == table
    assert refused(lambda: hosting.set_rotation(table, 1, 0, to=None)) == "bench-in-use"
    assert next_deal(table).players == (1, 5, 3, 4)


@pytest.mark.parametrize("occasion", [NightRound(1, 1), MATCHED])
def test_an_arranged_table_gets_no_bench(occasion):
    table = replace(begun(4), occasion=occasion)
    assert refused(lambda: hosting.set_rotation(table, 1, 0, to=LOSER)) == "arranged"


def test_a_rematch_keeps_the_bench_and_takes_its_turn():
    old = hosting.kick(begun(7, rotate=LOSER, deals=1), 1, 7, 0, moderator=False)
    table = seating.rematch(won_by_first_seat(old), GAMES[old.terms.game], 2, person(2), 0)
    assert (table.host, table.players, bench(table)) == (2, (1, 5, 3, 6), (2, 4))
    for player in (1, 4):
        table = seating.join(table, DAIDI, person(player), 0)
    assert turns.begin(table, DAIDI, 2, Random(1), 0).players == (1, 2, 4)


def test_a_match_ends_once_losses_reach_the_limit_whatever_the_stake():
    table = begun(4, until=12, stake=5, rules={"penalty": "3"})
    table = next_deal(table)
    assert [(seat.player, lost) for _, seat, lost in table.match.losers] == [
        (2, 6),
        (4, 2),
        (3, 1),
        (1, 0),
    ]
    assert won_by_first_seat(table).ending is Ending.FINISHED
    assert won_by_first_seat(table.with_match(voided=(1,))).phase is Phase.BETWEEN_DEALS
    assert won_by_first_seat(begun(4, until=100, deals=1)).ending is Ending.FINISHED


def test_losses_follow_a_person_to_the_bench_and_back():
    table = next_deal(next_deal(begun(5, rotate=LOSER, until=6)))
    assert table.players == (1, 2, 3, 4)
    assert won_by_first_seat(table).ending is Ending.FINISHED


def test_someone_who_is_out_may_leave_and_keep_their_win():
    table = begun(3, rules={"play_on": True})
    table = seating.leave(rigged(table, ["AS", "3C", "3H 4H"], "AS"), 1, 0)
    assert not (table.holds_cards(1) or table.unattended)
    table = seating.leave(table, 3, 0)
    for move in ("pass", "pass", "3C"):
        table = turns.apply(table, table.waiting[0], move, 0)
    result = result_of(table, DAIDI)
    assert (result.outcome.places, result.played_for, result.won(0)) == ((1, 2, 3), (2,), True)


def test_nobody_who_is_out_waits_for_computers():
    table = lobby(1, rules={"play_on": True})
    for _ in range(2):
        table = seating.add_computer(table, DAIDI, Level.EASY, 0)
    table = turns.begin(table, DAIDI, 1, Random(1), 0)
    assert not table.unattended and rigged(table, ["AS", "3C", "3H"], "AS").unattended


def test_the_seal_covers_the_cards_that_a_redeal_leaves():
    redealt = 0
    for seed in range(60):
        plain, table = (
            turns.deal(lobby(4, rules=rules), DAIDI, Random(seed), 0)
            for rules in ({}, {"redeal": True})
        )
        redealt += plain.deal.hands != table.deal.hands
        [replayed] = DAIDI.replay(table.deal.record())
        assert replayed.hands == table.deal.hands
        assert seal(replayed, table.dealt.salt) == table.dealt.seal
    assert redealt


def test_the_score_sheet_of_eight_long_names_at_the_highest_stake_fits_a_message():
    table = lobby(0, rotate=IN_TURN, until=100, stake=MAX_STAKE)
    for player in range(1, 9):
        table = seating.join(table, DAIDI, Seat(f"{player}".ljust(32, "W"), player), 0)
    table = turns.begin(table, DAIDI, 1, Random(1), 0)
    for _ in range(10):
        table = next_deal(table)
    text = details.sheet(Scene.of(table, None, "en"), 0).text
    assert len(text) <= MAX_TEXT and all(f"**{player}W" in text for player in range(1, 9))


def anything(table, game, rng, now):
    player = rng.choice((table.host, *rng.sample(range(1, 11), 3)))
    acts = [
        *[lambda: seating.join(table, game, person(player), now)] * 12,
        *[lambda: seating.leave(table, player, now)] * 2,
        lambda: hosting.set_rotation(table, player, now, to=rng.choice([None, *Rotation])),
        lambda: hosting.add_computer(table, game, player, now),
        lambda: seating.amend(table, player, now, stake=rng.randint(1, 3)),
        lambda: hosting.invite(table, game, [person(player)], now),
        lambda: turns.begin(table, game, player, rng, now),
    ]
    if rng.random() < 0.01:
        return rng.choice((seating.expel, seating.forget))(table, player, now)
    if table.phase is Phase.LOBBY or rng.random() < 0.5:
        return rng.choice(acts)()
    if table.phase is Phase.BETWEEN_DEALS:
        return turns.deal_again(table, game, rng, now)
    for _ in range(12):
        for seat in table.waiting:
            table = turns.apply(table, seat, rng.choice(table.deal.legal(seat)), now)
    return table


def check_whole(table, game):
    match = table.match
    people = [seat.player for seat in match.line_up if seat.player]
    assert len(set(people)) == len(people) <= MAX_PEOPLE
    assert len(table.seats) <= game.max_seats
    assert not game.colours or len({seat.colour for seat in table.seats}) == len(table.seats)
    assert table.host in match.company or not match.present
    assert not set(table.lobby.barred) & set(match.company)
    assert all(seat.name for seat in match.next_up)
    assert decode(table.id, table.version, encode(table)) == table


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("name", GAMES)
def test_whatever_people_do_each_keeps_their_own_score_and_place_in_line(name, seed):
    game, rng = GAMES[name], Random(seed)
    rules = {"play_on": True} if name == "daidi" and seed % 4 > 1 else {}
    table = lobby(5, name, rotate=list(Rotation)[seed % 2], deals=4, rules=rules, until=60)
    earned = Counter()
    while table.phase is not Phase.OVER:
        before = table
        with suppress(Refusal):
            table = anything(table, game, rng, 0)
        if table is not before:
            check_whole(table, game)
        if table.match.number > before.match.number:
            assert all(seat.consent is Consent.AGREED for seat in table.match.line_up)
            assert set(table.match.company) == set(before.match.company)
            assert not (bench(table) and any(seat.level for seat in table.seats))
            if before.match.number and before.terms.rotate and bench(before):
                assert bench(before)[0] in table.players
        if len(table.match.scores) > len(before.match.scores):
            for seat, score in zip(table.seats, table.match.scores[-1], strict=True):
                earned[seat.player] += score
    earned.pop(None, None)
    assert {seat.player: total for _, seat, total in table.match.standings if seat.player} == earned
    assert not match_seats.has_next_deal(table)
    if table.match.company:
        again = seating.rematch(
            table, GAMES[table.terms.game], 2, person(table.match.company[-1]), 0
        )
        check_whole(again, game)
        assert set(table.match.company) <= again.match.named

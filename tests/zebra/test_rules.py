import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from data.games import ZEBRA
from engine.game import Level
from engine.phrase import Refusal
from engine.zebra.cards import BETS, Face, Gamble, PointCard, Side, Special
from tests.zebra.games import after, random_game, say

CASES_FILE = Path(__file__).parents[1] / "cases" / "zebra.jsonl"
CASES = [json.loads(line) for line in CASES_FILE.read_text(encoding="utf-8").splitlines()]
EVERY_TABLE = range(32)


def told(deal):
    return [say(phrase) for phrase in ZEBRA.narrate(deal, ["Ann", "Bob"])]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    deals = []
    try:
        for deal in ZEBRA.replay(case):
            deals.append(deal)
        report = ZEBRA.report(deals[-1])
    except Refusal:
        report = {"refused": len(deals) - 1}
    assert {key: report.get(key) for key in case["expect"]} == case["expect"]


def test_the_decks_are_those_of_the_rules():
    specials, points, gambles = ZEBRA.decks
    assert Counter(specials) == dict.fromkeys(Special, 4)
    assert sorted(points) == sorted((value, side) for value in range(1, 6) for side in Side)
    assert " ".join(map(str, gambles)) == "+1 +1 +2 +3 ×2 ×2 −1 −1 −2 −3"


def test_a_bet_may_be_replaced_until_the_last_player_is_ready():
    deal = after().apply(0, "W8").apply(0, "B3")
    assert (deal.pending, deal.waiting, deal.decision) == ({0: "B3"}, (1,), 0)
    deal = deal.apply(1, "W1")
    assert (deal.record()["moves"], deal.pending) == ([["B3", "W1"]], {})
    assert "W8" in deal.legal(0)


@pytest.mark.parametrize(
    ("bet", "cause"),
    [
        ("B1", "white 8 and black 1 are one card"),
        ("double", "You have played your Double"),
        ("change", "You were not dealt a Colour change"),
    ],
)
def test_a_card_not_in_the_hand_is_refused_with_what_is_left(bet, cause):
    with pytest.raises(Refusal) as refused:
        after("W8 W1", "double W2").apply(0, bet)
    message = say(refused.value.phrase)
    assert cause in message
    assert message.endswith("⚪1/⚫8, ⚪2/⚫7, ⚪3/⚫6, ⚪4/⚫5, ⚪5/⚫4, ⚪6/⚫3, ⚪7/⚫2, 12")


def test_two_colour_changes_reverse_the_point_card_twice():
    rules, specials = {"colour_change": "point_card"}, ["change 12", "change 12"]
    deal = after("change W8", "B2 change", rules=rules, specials=specials)
    assert deal.view(None).scores == (2, 0)


def test_with_the_colour_shown_a_value_stays_hidden_until_its_card_is_taken():
    rules = {"shown": "colour", "unclaimed": "carry"}
    assert after("W1 W1", "W2 W2", rules=rules).view(None).carried == (Face(None, Side.BLACK),)
    taken = after("W1 W1", "W2 W2", "W8 W3", "W7 W4", rules=rules).view(None)
    assert [past.point for past in taken.rounds] == [(5, Side.BLACK), (2, Side.WHITE)]
    assert not taken.carried


def test_a_round_is_told_with_its_bets_totals_and_taker():
    assert told(after("W8 B4")) == [
        "Zebra! Round 1, first bets. POINT card: 5 (colour hidden)",
        "Ann: white 8 → ⚪8 ⚫0",
        "Bob: black 4 → ⚪0 ⚫4",
    ]
    assert told(after("W8 B4", "B5 change")) == [
        "Zebra! Round 1 is over. POINT card: black 5",
        "Ann: white 8, black 5 → ⚪8 ⚫5",
        "Bob: black 4, Colour change → ⚪4 ⚫0",
        "Ann takes it with 5 on black: ⚫5 −3 = 2 (POINT card, then GAMBLE card)",
    ]
    assert told(after("B8 B7", "B2 B3"))[-1] == "A tie at 10 on black. Nobody takes the card."
    carried = after("W8 W7", "W2 W3", rules={"unclaimed": "carry"})
    assert told(carried)[-1] == "Nobody has anything on black. The card waits for the next taker."


def test_the_weakest_bet_spends_the_least():
    assert ZEBRA.weakest(after().view(0)) in ("W4", "B4")


@pytest.mark.parametrize("seed", EVERY_TABLE)
def test_a_time_out_spends_no_special_card_while_a_plain_one_is_left(seed):
    for deal in random_game(seed):
        for seat in deal.waiting:
            plain = set(deal.legal(seat)) - {"W12", "B12", "double", "change"}
            assert ZEBRA.weakest(deal.view(seat)) in (plain or deal.legal(seat))


@pytest.mark.parametrize("seed", EVERY_TABLE)
def test_a_bet_is_offered_exactly_when_it_is_accepted(seed):
    for deal in random_game(seed):
        seat, accepted = deal.decision % deal.seats, []
        for code in BETS:
            try:
                deal.apply(seat, code)
                accepted.append(code)
            except Refusal:
                pass
        assert sorted(accepted) == sorted(deal.legal(seat))


@pytest.mark.parametrize("seed", EVERY_TABLE)
def test_every_game_ends_with_empty_hands_and_replays_from_its_record(seed):
    *_, end = random_game(seed)
    assert end.decision == 10
    assert not any(end.hand(seat) for seat in range(end.seats))
    assert {end.outcome.scores[seat] for seat in end.outcome.winners} == {max(end.outcome.scores)}
    *earlier, replayed = ZEBRA.replay(json.loads(json.dumps(end.record())))
    assert replayed == end
    for deal in [*earlier[1:], end]:
        assert all(say(phrase) for phrase in ZEBRA.narrate(deal, list("ABCDE")[: end.seats]))


def with_other_secrets(deal, seat, rng):
    """The same game as far as this seat can tell, with all that is hidden from it changed."""

    def specials(other):
        played = [r[other].card for r in deal.reveals if isinstance(r[other].card, Special)]
        return (*played, *rng.choices(list(Special), k=2 - len(played)))

    def point(number, card):
        past = deal.rounds[number].point if number < len(deal.rounds) else None
        face = past or (deal.rules.face(card) if number == len(deal.rounds) else Face(None, None))
        return PointCard(face.value or card.value % 5 + 1, face.side or card.side.other)

    drawn = sum(len(past.pairs) for past in deal.rounds)
    twin = replace(
        deal,
        specials=tuple(deal.specials[s] if s == seat else specials(s) for s in range(deal.seats)),
        points=tuple(point(number, card) for number, card in enumerate(deal.points)),
        gambles=deal.gambles[:drawn] + (Gamble("x", 9),) * (5 - drawn),
        rounds=(),
        first=(),
        bets=(),
    )
    *_, twin = ZEBRA.replay({**twin.record(), "moves": deal.record()["moves"]})
    for other, code in deal.pending.items():
        twin = twin.apply(other, code if other == seat else rng.choice(twin.legal(other)))
    return twin


@pytest.mark.parametrize("seed", EVERY_TABLE)
def test_views_hide_what_is_hidden(seed):
    rng = Random(seed)
    for deal in list(random_game(seed))[:-1]:
        seat = rng.choice([None, *range(deal.seats)])
        twin = with_other_secrets(deal, seat, rng)
        assert twin != deal
        assert twin.view(seat) == deal.view(seat)


@pytest.mark.parametrize("seed", EVERY_TABLE)
def test_computers_bet_legally_and_alike_whatever_is_hidden(seed):
    for deal in list(random_game(seed))[:-1:3]:
        seat = deal.waiting[0]
        twin = with_other_secrets(deal, seat, Random(seed))
        for level in Level:
            bet = ZEBRA.choose(level, deal.view(seat), Random(seed))
            assert bet in deal.legal(seat)
            assert bet == ZEBRA.choose(level, twin.view(seat), Random(seed))

"""`python bot.py advise`."""

import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from cli.main import main
from data.games import DAIDI
from engine.daidi.cards import write_cards
from engine.daidi.question import read_question
from tests.players.deals import odd_deal, on_turn, random_turns

POSITION = {
    "game": "daidi",
    "rules": {"preset": "classic"},
    "seat": 2,
    "dealt": [13, 13, 13, 13],
    "first": 1,
    "hand": "4C 4H 5D 7S 8D 9C 9H JD QC KH KS AD 2C",
    "moves": ["3D 3H"],
}


@pytest.fixture
def advise(monkeypatch, capsys):
    def ask(data, level="easy"):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = main(["advise", "--level", level])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return ask


def line(**changes):
    return json.dumps({**POSITION, **changes}).encode() + b"\n"


def test_each_line_is_answered_before_the_next_is_sent():
    command = [sys.executable, Path(__file__).parents[2] / "bot.py", "advise", "--level", "expert"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for move, answers in (("3D 3H", {"4C 4H", "9C 9H", "KH KS", "pass"}), ("2S", {"pass"})):
            process.stdin.write(line(moves=[move]))
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["move"] in answers
    assert process.returncode == 0


def test_a_position_gives_the_very_view_that_the_seat_has_at_a_table():
    for seed in range(25):
        dealt = odd_deal(seed)
        for deal in random_turns(dealt, seed):
            view, record = on_turn(deal), deal.record()
            question = {
                "rules": record["rules"],
                "moves": record["moves"],
                "seat": view.seat,
                "hand": write_cards(view.hand[::-1]),
                "dealt": list(dealt.position.counts),
                "first": dealt.position.turn,
                "free_lead": "leader" in record,
            }
            assert read_question(question, DAIDI.presets) == view


@pytest.mark.parametrize(("hand", "pile"), [("5D 9C", 0), ("5D 9C KH", 46)])
def test_hands_that_were_set_up_have_a_pile_only_if_the_moves_show_one(hand, pile):
    question = {"seat": 1, "first": 0, "dealt": [3, 2], "hand": hand, "moves": ["3D", "pass", "4D"]}
    assert read_question(question, DAIDI.presets).position.pile == pile


def test_a_byte_order_mark_crlf_blank_lines_and_lower_case_change_nothing(advise):
    untidy = b"\xef\xbb\xbf" + line().lower().replace(b"\n", b"\r\n") + b"\r\n" + line().strip()
    assert advise(untidy, "Easy") == (0, [{"move": "4C 4H"}] * 2)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"hello\n", "not JSON"),
        (b"\xff\xfe\n", "not JSON"),
        pytest.param(b"[" * 2_000_000 + b"\n", "at most 100,000 characters", id="overlong"),
        (line(game="zebra"), '"game" must be "daidi"'),
        (line(rules={"preset": "moon"}), '"preset" is one of'),
        (line(seat=4), '"seat" must be a seat from 0 to 3'),
        (line(first=None), '"first" is missing'),
        (line(seat=3), "the turn of seat 2"),
        (line(dealt=[13]), "2 to 4 seats"),
        (line(dealt=[14, 13, 13, 13]), "up to 52 cards"),
        (line(dealt=["many", 13]), "whole number"),
        (line(hand=""), '"hand" is empty'),
        (line(hand="4C 4X"), "no card"),
        (line(hand="4C 4H"), "should hold 13"),
        (line(moves=["3D 4C"]), "4C is in"),
        (line(moves=["3D 5H"]), "is not a pair"),
        (line(moves=["pass"]), "cannot pass"),
        (line(first=0, moves=["6D", "3D"]), "does not beat"),
        (line(dealt=[13, 1, 13, 13]), "plays 2 cards, but holds 1"),
        (line(dealt=[13, 2, 13, 13]), "deal is over"),
    ],
)
def test_a_bad_line_gets_its_cause_and_the_next_is_still_answered(advise, bad, cause):
    status, [error, answer] = advise(bad + line())
    assert cause in error["error"]
    assert (status, answer) == (1, {"move": "4C 4H"})


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"seat": 0, "first": 0, "dealt": [4, 2], "hand": "3D 3S 9H AS", "moves": []},
        {"seat": 0, "first": 0, "dealt": [3, 49], "hand": "3D 3S 9H", "moves": []},
    ],
)
def test_the_master_answers_with_a_legal_move_and_the_same_one_again(advise, changes):
    status, [answer, again] = advise(line(**changes) * 2, "master")
    view = read_question({**POSITION, **changes}, DAIDI.presets)
    assert (status, answer) == (0, again)
    assert answer["move"] in [write_cards(move) or "pass" for move in view.legal()]

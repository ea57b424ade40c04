import io
import json
from pathlib import Path

import pytest

from cli.main import main

LINES = (Path(__file__).parents[1] / "cases" / "sheets.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.fixture
def score(monkeypatch, capsys):
    def run(text, *options):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        status = main(["score", "-", *options])
        said = capsys.readouterr()
        return status, json.loads(said.out) if "--json" in options else said.out + said.err

    return run


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_worked_cases(score, case):
    options = "--rules", case["rules"], "--stake", str(case["stake"]), "--json"
    status, report = score(case["text"], *options)
    if "error_line" in case["expect"]:
        assert (status, report["line"]) == (1, case["expect"]["error_line"])
    else:
        chips = {name: each["chips"] for name, each in report["players"].items()}
        assert (status, chips) == (0, case["expect"]["chips"])


def test_zebra_has_points(score):
    players = {
        "Ann": {"deals": 2, "wins": 2, "points": 11},
        "Bo": {"deals": 2, "wins": 1, "points": 3},
    }
    report = {"deals": 2, "players": players}
    assert score("Ann,Bo\n7,-1\n4,4", "--game", "zebra", "--json") == (0, report)


def test_a_table_for_a_person_whichever_way_the_dates_go(score):
    assert score("Club\nDate,Ann,阿明\n1/2/2024,10,0", "--rules", "penalty=10") == (
        0,
        "Player  Deals  Wins  Chips\n"
        "阿明        1     1    +20\n"
        "Ann         1     0    -20\n"
        "\nDeals: 1\n"
        "Rules: 1 a card, ×2 from 10 cards, only the winner is paid\n"
        "Lines with no deal: 1\n",
    )


def test_what_cannot_be_totalled_is_named(score, capsys):
    assert score("Ann,Bo\n0,0") == (1, "Line 2: Only one player can have 0 cards left.\n")
    status, report = score("Ann,Bo\n0,1", "--rules", "moon", "--json")
    assert (status, report["line"]) == (1, None) and "moon" in report["error"]
    assert main(["score", "no-such-file"]) == 1
    assert "no-such-file cannot be read" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        score("", "--stake", "0")

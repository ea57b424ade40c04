import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cli.main import main
from cli.replay import _replay

CASES = Path(__file__).parent.parent / "cases"
RECORD = {"game": "daidi", "stake": 2, "hands": ["3D 3S", "4C 2S 9H"], "moves": ["3D 3S"]}
REPORT = {"turn": None, "legal": [], "hands": ["", "4C 9H 2S"], "payouts": [6, -6]}


@pytest.fixture
def replay(tmp_path, capsys):
    def replay(content, *flags):
        path = tmp_path / "records"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["replay", str(path), *flags])
        out = capsys.readouterr().out
        return status, [json.loads(line) for line in out.splitlines()] if flags else out

    return replay


@pytest.mark.parametrize(
    "path", sorted({*CASES.glob("*.jsonl")} - {CASES / "sheets.jsonl"}), ids=lambda path: path.name
)
def test_a_file_of_cases_gives_a_line_for_each(replay, path):
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    status, reports = replay(path.read_bytes(), "--json")
    assert status == any("refused" in case["expect"] for case in cases)
    for case, report in zip(cases, reports, strict=True):
        assert set(case["expect"]) <= set(report)
        assert report.get("refused") == case["expect"].get("refused")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_however_it_was_saved(replay, encoding, newline):
    laid_out = json.dumps(RECORD, indent=2).replace("\n", newline)
    assert replay(laid_out.encode(encoding), "--json") == (0, [REPORT])
    two = newline.join([json.dumps(RECORD), "", json.dumps(RECORD), ""])
    assert replay(two.encode(encoding), "--json") == (0, [REPORT, REPORT])


def test_it_goes_on_past_a_bad_record(replay):
    refused = RECORD | {"moves": ["3D", "3S"]}
    lines = ["{broken", json.dumps(refused), json.dumps(RECORD)]
    status, [broken, illegal, good] = replay("\n".join(lines), "--json")
    assert (status, good) == (1, REPORT)
    assert broken["error"].startswith("not JSON")
    assert illegal == {"refused": 1, "reason": "3♠ is not in your hand."}


def test_a_broken_record_is_placed_by_its_line_in_the_file(replay):
    text = "\n".join([json.dumps(RECORD), "", '{"game": "daidi" "moves": []}'])
    _, [_, broken] = replay(text, "--json")
    assert broken == {"error": "not JSON: Expecting ',' delimiter: line 3 column 18"}
    assert "The record on line 3:\nNot a valid record" in replay(text)[1]


def test_a_file_of_something_else_is_given_up_on(replay):
    status, reports = replay('{"level": "info"}\n' * 100_000, "--json")
    assert (status, len(reports)) == (1, 101)
    assert reports[-1]["error"].startswith("stopped at line 101")


def test_a_person_is_told_of_the_first_invalid_records_and_a_program_of_each(replay):
    text = '{"game": "poker"}\n' * 300 + json.dumps(RECORD)
    status, story = replay(text)
    assert (status, story.count("Not a valid record")) == (1, 20)
    assert "Seat 1 pays Seat 0 6" in story and "300 records are not valid" in story
    assert replay(text, "--json")[1][300:] == [REPORT]


def test_it_tells_the_deal_to_a_person(replay):
    status, story = replay(json.dumps(RECORD))
    assert status == 0
    assert "Seat 0 played 3♠ 3♦" in story
    assert "Seat 1 pays Seat 0 6" in story


def test_a_deal_that_is_won_unplayed_is_told_too(replay):
    hands = ["4C 5C", "3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD 2H"]
    _, story = replay(json.dumps({"game": "daidi", "rules": {"dragon": True}, "hands": hands}))
    assert "dragon" in story.lower() and "Seat 0 pays Seat 1 2" in story


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not JSON"),
        ("[]", "a JSON object"),
        ("[" * 5000, "nested at most"),
        (json.dumps(RECORD | {"note": "x" * 200_000}), "at most 100,000"),
        (json.dumps(RECORD | {"format": 2}), "format 2"),
        (json.dumps(RECORD | {"game": "poker"}), '"poker"'),
        (json.dumps(RECORD | {"stake": 1_000_001}), '"stake"'),
        (json.dumps(RECORD | {"hands": ["3D", "3D"]}), "3D is dealt 2 times"),
        (json.dumps(RECORD | {"rules": {"bombs": "maybe"}}), '"bombs"'),
    ],
    ids=range(9),
)
def test_an_invalid_record_names_the_cause(replay, text, cause):
    status, [report] = replay(text, "--json")
    assert status == 1
    assert cause in report["error"]


def test_a_missing_file_is_named(capsys):
    assert main(["replay", "no-such-file"]) == 1
    assert "no-such-file cannot be read" in capsys.readouterr().out


ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "3D", "pass", "\ud800"]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["preset", "bombs", "hand_size", "suits"]), inner)
    ),
)
KEYS = st.sampled_from([*RECORD, "rules", "pile", "leader", "format", "salt"])


@given(st.dictionaries(KEYS, ANYTHING, max_size=2))
def test_any_record_is_replayed_or_refused(changes):
    report = _replay(json.dumps(RECORD | changes), [])
    assert report.keys() & {"error", "refused", "turn"}

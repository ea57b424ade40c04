import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from data.games import ZEBRA
from data.zebra import load_decks
from engine.game import BadRecord
from engine.phrase import Refusal
from engine.zebra.cards import BETS
from engine.zebra.phrases import name_bet
from engine.zebra.typed import parse_bet, readings
from tests.zebra.games import RECORD, after, say

fuzz = settings(max_examples=300, deadline=None, derandomize=True, database=None)

SPELLINGS = {
    "W8": "W8|w8|8w|white 8|8 white|WHITE8| White  8 |ｗ８|ｗｈｉｔｅ　８|w-8|8, colour: white"
    "|8 color white|white eight|⚪️8|白8|白色 8|白八|白の８|ﾎﾜｲﾄ8|putih 8|\ufeffw8"
    "|White 8 → ⚪14 ⚫0",
    "B3": "b3|black 3|3 on black|黑3|黒３|くろ3|hitam tiga|3 hitam|⚫ 3",
    "B12": "b12|black twelve|黑十二|12 Black",
    "double": "double|DOUBLE|x2|×2|2x|雙倍|加倍|ダブル|ganda|double white",
    "change": "change|Colour change|color change|colour-change|ColorChange|變色|换色"
    "|カラーチェンジ|ganti warna",
}


@pytest.mark.parametrize("code", SPELLINGS)
def test_a_bet_is_understood_however_it_is_typed(code):
    texts = SPELLINGS[code].split("|")
    assert {text: parse_bet(text).code for text in texts} == dict.fromkeys(texts, code)


@pytest.mark.parametrize(
    ("card", "colour", "code"),
    [
        ("8", "white", "W8"),
        ("８", "Black", "B8"),
        ("w8", "white", "W8"),
        ("double", "black", "double"),
        ("⚪8/⚫1", "black", "B1"),
        ("black 1 / white 8", "white", "W8"),
    ],
)
def test_the_colour_may_be_given_apart(card, colour, code):
    assert parse_bet(card, colour).code == code


def test_a_bet_can_be_typed_as_the_bot_writes_it():
    assert [parse_bet(say(name_bet(bet))).code for bet in BETS.values()] == list(BETS)


def test_a_number_alone_may_be_either_side():
    assert [bet.code for bet in readings("8")] == ["W8", "B8"]


@pytest.mark.parametrize(
    ("card", "colour", "reason"),
    [
        ("8", "", "zebra-which-side"),
        ("12", "", "zebra-which-side"),
        ("white 8/black 1", "", "zebra-which-side"),
        ("", "", "zebra-no-card"),
        ("white", "", "zebra-no-card"),
        ("w9", "", "zebra-no-such-number"),
        ("0", "white", "zebra-no-such-number"),
        ("white -3", "", "zebra-not-a-bet"),
        ("w8", "black", "zebra-two-colours"),
        ("w8 b5", "", "zebra-one-card"),
        ("double 8", "", "zebra-one-card"),
        ("red 8", "", "zebra-not-a-bet"),
        ("8", "red", "zebra-not-a-bet"),
        ("8", "7", "zebra-not-a-bet"),
        ("8" * 201, "", "too-long"),
    ],
)
def test_what_is_no_bet_is_refused_with_its_cause(card, colour, reason):
    with pytest.raises(Refusal) as refused:
        parse_bet(card, colour)
    assert refused.value.reason == reason


pieces = st.sampled_from([*"wb18290 /-→白²٣", "white", "black", "double", "change", "12"])
typed = st.text() | st.lists(pieces | st.characters(), max_size=6).map("".join)


@fuzz
@given(typed, st.just("") | typed)
def test_any_text_is_a_bet_or_a_worded_refusal(card, colour):
    try:
        assert parse_bet(card, colour) in BETS.values()
    except Refusal as refusal:
        assert say(refusal.phrase)


def test_a_record_may_be_typed_loosely():
    loose = after(
        "w8 ｂ２",
        rules={"shown": "Color", "color_change": "point_card", "unclaimed": None, "other": 1},
        specials=["12, DOUBLE", " change  change"],
        points="5b 2w 1b 3w 4w",
        gambles="−3 ×2 +1 +2 -1",
    )
    assert loose == after("W8 B2", rules={"shown": "colour", "colour_change": "point_card"})


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"specials": ["12 12"]}, "2 to 5 seats"),
        ({"specials": ["12 12"] * 6}, "2 to 5 seats"),
        ({"specials": ["12", "12 12"]}, "must name 2 cards"),
        ({"specials": ["12 joker", "12 12"]}, "'joker' is not a SPECIAL card"),
        ({"points": "5B"}, '"points" must list at least 5'),
        ({"points": "5R 1W 1B 2W 2B"}, "not a POINT card"),
        ({"gambles": None}, '"gambles" is missing'),
        ({"gambles": "/2 +1 +1 +2 +3"}, "not a GAMBLE card"),
        ({"rules": {"shown": "both"}}, '"shown" is value or colour'),
        ({"moves": [["W8"]]}, "must list 2 bets"),
        ({"moves": ["W8", "B2"]}, "must list 2 bets"),
        ({"moves": [["W8", "W9"]]}, "is not a bet"),
    ],
)
def test_a_bad_record_names_its_fault(fault, cause):
    with pytest.raises(BadRecord, match=cause):
        next(ZEBRA.replay(RECORD | fault))


def test_decks_too_small_for_a_full_table_stop_the_launch(tmp_path):
    decks = tmp_path / "decks.toml"
    decks.write_text("specials = '12 double change'")
    with pytest.raises(SystemExit, match='toml: "specials" must list at least 10'):
        load_decks(decks)


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | typed | st.sampled_from(list(BETS)),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("shown") | typed, inner),
    max_leaves=6,
)
moves = st.lists(st.lists(st.sampled_from(list(BETS)), min_size=2, max_size=2), max_size=4)


@fuzz
@given(st.sampled_from([*RECORD, "rules", "moves"]), values, moves)
def test_any_record_replays_or_is_refused_with_a_cause(key, value, moves):
    try:
        assert list(ZEBRA.replay({**RECORD, "moves": moves, key: value}))
    except BadRecord as error:
        assert '"' in str(error)
    except Refusal as refusal:
        assert say(refusal.phrase)

from random import Random

import pytest

from data.games import DAIDI, DESCRIPTIONS
from data.words import LANGUAGES, Words
from engine.game import Outcome, Payment
from engine.phrase import Refusal
from engine.sheets.rows import read_line, read_row

CLASSIC = DESCRIPTIONS["daidi"].scoring_of({}, 1)
ZEBRA = DESCRIPTIONS["zebra"].scoring_of({}, 1)


@pytest.mark.parametrize(
    "line",
    [
        "0 3* 7t 11",
        " 0,3*,7t,11, ",
        "0, 3 *, 7 T, 11.",
        "０　３＊　７ｔ　１１",
        "０、３★、７ｔ、１１。",
        "0/3*/7t/11",
        "0.3*.7t.11",
        "0. 3*. 7t. 11",
        "0️⃣ 3️⃣*️⃣ 7t 11\u200b",
        "0.0; 3*; 7t; 11.00",
        "零 3* 7t 十一",
    ],
)
def test_a_line_as_keyboards_give_it(line):
    assert str(read_line(CLASSIC, line, 4)) == "0 3* 7t 11"


@pytest.mark.parametrize(
    "text", ["−1200", "－１２００", "ー1200", "- 1200", "-1,200", "(1,200.00)"]
)
def test_a_negative_number_however_it_is_written(text):
    assert read_row(CLASSIC, ["+1200", text]).outcome.scores == (1200, -1200)


@pytest.mark.parametrize(
    ("texts", "reason"),
    [
        ("1|3|7", "no-winner"),
        ("0|0|7", "two-winners"),
        ("0|3|7|14", "too-many-cards"),
        ("0|3|19", "too-many-cards"),
        ("0|27", "too-many-cards"),
        ("0t|3t", "two-takers"),
        ("0", "seats"),
        ("0|1|2|3|4", "seats"),
        ("0||3", "blank"),
        ("0|-|3", "blank"),
        ("5|-4", "sum"),
        ("5*|-5", "marked-score"),
        ("0|7.5", "not-a-number"),
        ("0|7,5", "not-a-number"),
        ("0|7?", "not-a-number"),
        ("0|1 2", "not-a-number"),
        ("0|7tt", "not-a-number"),
        ("1.000|-1.000", "dot"),
        ("0|1" + "*" * 9, "too-many-stars"),
        ("1000000000|-1000000000", "too-large"),
    ],
)
def test_a_row_that_cannot_be_a_deal_is_refused_with_its_cause(texts, reason):
    with pytest.raises(Refusal, match=f"^row-{reason}$") as refused:
        read_row(CLASSIC, texts.split("|"))
    assert len({Words(each).say(refused.value.phrase) for each in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize("line", ["", "0 3 7", "0 3 7 11 2", "0-3-7-11"])
def test_a_line_has_one_entry_for_each_player(line):
    with pytest.raises(Refusal, match="row-count"):
        read_line(CLASSIC, line, 4)


def test_the_fullest_hands_whatever_the_hand_size():
    scoring = DESCRIPTIONS["daidi"].scoring_of({"hand_size": 13}, 1)
    assert read_line(scoring, "0 26", 2).outcome.scores == (26, -26)
    assert read_line(scoring, "0 17 18", 3).outcome.scores == (35, -17, -18)


def test_the_arithmetic_is_there_to_be_shown():
    row = read_line(DESCRIPTIONS["daidi"].scoring_of({"preset": "hong_kong"}, 5), "0* 3 11**", 3)
    shown = [(x.cards, x.stake, x.multiplier, x.doublings, x.chips) for x in row.losses]
    assert shown == [(0, 5, 1, 0, 0), (3, 5, 1, 1, 30), (11, 5, 2, 3, 880)]


def test_chips_that_are_worked_out_still_make_payments():
    paid = (Payment(2, 0, 10), Payment(2, 1, 10))
    assert read_line(CLASSIC, "10 10 -20", 3).outcome == Outcome((0, 1), (10, 10, -20), paid)


def test_zebra_points_move_no_chips_and_a_tie_shares_the_win():
    assert read_line(ZEBRA, "7 -1 0 7 3", 5).outcome == Outcome((0, 3), (7, -1, 0, 7, 3))
    with pytest.raises(Refusal, match="marked-score"):
        read_line(ZEBRA, "7* 1", 2)


def test_a_row_scores_as_the_same_deal_does_at_a_table():
    rng = Random(1)
    for _ in range(30):
        rules = {"penalty": rng.choice(["flat", "3/6"]), "pays": rng.choice(["winner", "everyone"])}
        seats, stake = rng.randint(2, 4), rng.randint(1, 9)
        deal = DAIDI.deal(rules | {"hand_size": 13, "draw_on_pass": False}, seats, stake, rng)
        while deal.outcome is None:
            deal = deal.apply(seat := deal.waiting[0], rng.choice(deal.legal(seat)))
        left = [str(len(deal.view(seat).hand)) for seat in range(seats)]
        assert (
            read_row(DESCRIPTIONS["daidi"].scoring_of(rules, stake), left).outcome == deal.outcome
        )


def test_any_row_is_refused_or_balances_and_reads_back():
    rng, accepted = Random(2), 0
    scoring = DESCRIPTIONS["daidi"].scoring_of({"pays": "everyone", "penalty": "double_at_8"}, 3)
    for _ in range(5000):
        texts = rng.choices(["0", "0*", "0t", "2", "2t", "4", "9**", "-2", "-4", "x", "14"], k=3)
        try:
            row = read_row(scoring, texts)
        except Refusal:
            continue
        accepted += 1
        owed = list(row.outcome.scores)
        for payer, payee, chips in row.outcome.payments:
            owed[payer] += chips
            owed[payee] -= chips
        assert owed == [0, 0, 0]
        assert read_line(scoring, str(row), 3) == row
    assert accepted > 500

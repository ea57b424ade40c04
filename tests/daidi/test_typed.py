"""Cards and house rules as people type them."""

import re
from collections import defaultdict
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.games import DAIDI
from data.words import LANGUAGES, Words
from engine.daidi.cards import DECK, read_cards, show, write_cards, write_move
from engine.daidi.deal import Deal
from engine.daidi.naming import name_play
from engine.daidi.rules import CLASSIC, Rules
from engine.daidi.typed import meanings
from engine.daidi.typed_rules import complete_rules, parse_rules
from engine.phrase import Refusal
from screens.daidi.wording import play_label

HAND = "3D 3S 4C 5C 5H 5S 6H 7D 7H 8C 8D 10H JS AS 2C"
VIEW = Deal.laid_out(CLASSIC, map(read_cards, (HAND, "KD")), leader=0).view(0)


def read(text):
    return [write_move(CLASSIC.ranking.sort(move)) for move in meanings(text, VIEW)]


@pytest.mark.parametrize(
    ("move", "ways"),
    [
        ("3D", "3d|D3|3♦|♦3|3♦️|3♢|3 d|3:diamonds:|３Ｄ|three of diamonds|方塊3|方块３|階磚3|`3d`"),
        ("10H", "10h|Th|h10|hT|10|t|ten of hearts|10❤️|10 :heart:|紅心10|红桃10|ハートの10"),
        ("AS", "as|A|ace|the ace of spades|黑桃A|A♤|\u200bA♠\u00a0"),
        ("3D 3S", "3s 3d|3d,3s|3d, 3s|3d3s|d3s3|3d s3|3ds|33|3 3|3♦+3♠|3 d 3 s|pair 3s 3d|３、３"),
        ("7D 7H", "77|pair of 7s|a pair of sevens|Pair of 7's|pair 7|7 pair|two 7s|一對7|对7"),
        ("5C 5H 5S", "555|triple 5s|three 5s|three fives|three of a kind|三條5"),
        ("5C 5H 5S 8D 8C", "55588|88555|full house, 5s over 8s|fullhouse 5 8"),
        ("3D 4C 5H 6H 7D", "3d 4 5h 6 7d|7D6H5H4C3D|3♦ 4♣ 5♥ 6♥ 7♦ · straight, 3 to 7"),
        ("AS", "an ace|an ace of spades|as sekop|sekop as|スペードのエース"),
        ("7D 7H", "sevens|7's|2 sevens|2 7s|two sevens"),
        ("5C 5H 5S", "3 5s|3 of a kind|tris 5|三张 5"),
        ("3D 3S 5C 5H 5S", "three 5s and two 3s|5s over 3s|葫蘆 5 帶 3|5と3のフルハウス"),
        ("7H", "a seven of hearts|a 7 of hearts|爱心7"),
        ("pass", "過牌|pass|PASS| Pass. |p|過|不要|パス|lewat|ｐａｓｓ"),
    ],
)
def test_ordinary_ways_of_typing_mean_the_same(move, ways):
    assert {way: read(way) for way in ways.split("|")} == {way: [move] for way in ways.split("|")}


def test_all_the_plays_that_fit_are_offered():
    assert read("55") == read("pair of 5s") == ["5C 5H", "5C 5S", "5H 5S"]
    assert read("5s 5") == ["5C 5S", "5H 5S"]
    assert len(read("34567")) == 2 * 3 * 2
    assert len(read("full house")) == 3


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "no-cards"),
        (" , ", "no-cards"),
        ("11d", "not-a-card"),
        ("3x", "not-a-card"),
        ("99", "no-such-cards"),
        ("pair of kings", "no-such-cards"),
        ("full house 8s over 5s", "no-such-cards"),
        ("two pair", "four-cards"),
        ("3d" * 101, "too-long"),
    ],
)
def test_text_that_names_no_cards_is_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        read(text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_legal_play_reads_back_from_its_code_its_faces_and_its_label(language):
    view = Deal.laid_out(CLASSIC, [Random(1).sample(DECK, 20)], leader=0).view(0)
    for play in view.plays():
        label = play_label(play, CLASSIC, Words(language))
        for text in (write_cards(play.cards), show(play.cards).replace(" ", ""), label):
            assert [set(move) for move in meanings(text, view)] == [set(play.cards)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_name_of_a_play_means_the_plays_of_that_name(language):
    hand = read_cards("3D 3C 3H 3S 4H 5H 6H 7H 7D 9H 10D 10S KH AC 2S")
    view = Deal.laid_out(CLASSIC, [hand], leader=0).view(0)
    named = defaultdict(list)
    for play in view.plays():
        named[Words(language).say(name_play(play, CLASSIC))].append(play.cards)
    assert {name: meanings(name, view) for name in named} == named


@pytest.mark.parametrize(
    ("hand", "text"),
    [
        ("3C 3S 4D 9H", "pair 3 of diamonds"),
        ("3S 5S 9S JS KS 5H", "flush 5 of hearts"),
        ("3H 7H 9H JH KH KS", "flush ks"),
        ("3H 7H 9H JH KH", "flush, 9 high"),
        ("3H 7H 9H JH KH", "straight 3 7 9 j k"),
    ],
)
def test_other_cards_are_never_played_in_place_of_those_named(hand, text):
    with pytest.raises(Refusal, match="no-such-cards"):
        meanings(text, Deal.laid_out(CLASSIC, [read_cards(hand)], leader=0).view(0))


def test_a_plural_is_a_pair_or_a_triple():
    assert read("fives") == ["5C 5H", "5C 5S", "5H 5S", "5C 5H 5S"]


def test_a_run_that_is_no_straight_is_refused_as_such():
    [move] = meanings("straight 23456", VIEW)
    with pytest.raises(Refusal, match="not-a-straight"):
        VIEW.check(move)


PIECES = [
    *"3710tjqa2dchs♦♠ ,:'·=_",
    "pair",
    "of",
    "full house",
    "two",
    "三",
    "bombs",
    "on",
    "capsa",
]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_read_or_refused_in_words(text):
    readers = (
        lambda: [VIEW.check(move) for move in meanings(text, VIEW)],
        lambda: [parse_rules(text, DAIDI.presets, {})],
    )
    for reader in readers:
        try:
            assert reader()
        except Refusal as refusal:
            assert Words().say(refusal.phrase)
    with suppress(Refusal):
        assert all(isinstance(way, str) for way in complete_rules(text, DAIDI.presets))


@pytest.mark.parametrize(
    "text",
    [
        "hong_kong bombs=on",
        "Hong Kong, bombs",
        "bombs = TRUE; hong-kong",
        "preset=hongkong bombs:yes",
        "ｈｏｎｇ＿ｋｏｎｇ　ｂｏｍｂｓ＝ｏｎ",
    ],
)
def test_rules_are_a_preset_and_single_settings(text):
    assert parse_rules(text, DAIDI.presets, {"triples": False}) == Rules(
        straights="hong_kong",
        last_card=True,
        penalty="double_at_10",
        winner_leads=True,
        two_of_spades=False,
        draw_on_pass=False,
        bombs=True,
    )


def test_single_settings_go_over_the_servers_rules():
    rules = parse_rules(
        "straights=hong kong suits=cshd hand size=17", DAIDI.presets, {"bombs": True}
    )
    assert rules == Rules(straights="hong_kong", suits="CSHD", hand_size=17, bombs=True)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("texas", "unknown-setting"),
        ("bombs=maybe", "bad-setting"),
        ("suits", "bad-suits"),
        ("taiwan capsa", "two-presets"),
        ("preset=texas", "unknown-preset"),
    ],
)
def test_bad_rules_are_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        parse_rules(text, DAIDI.presets, {})


@pytest.mark.parametrize("language", ["zh-TW", "zh-CN", "ja"])
@pytest.mark.parametrize("text", ["德州", "preset=德州", "同牌型=也許", "penalty=1/99"])
def test_a_refusal_names_the_choices_in_the_readers_words(language, text):
    with pytest.raises(Refusal) as refused:
        parse_rules(text, DAIDI.presets, {})
    said = Words(language).say(refused.value.phrase)
    assert "、" in said and not re.search("[a-z]", said)


def test_completion_finishes_the_last_word_and_offers_only_what_parses():
    assert complete_rules("hon", DAIDI.presets)[0] == "hong_kong"
    assert complete_rules("hong_kong bo", DAIDI.presets)[0] == "hong_kong bombs=on"
    for start in ("", "taiwan", "bombs=on "):
        ways = complete_rules(start, DAIDI.presets)
        assert len({parse_rules(way, DAIDI.presets, {}) for way in ways}) > 10

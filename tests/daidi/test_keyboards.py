"""Cards, bets and rules, as phone keyboards in each of our languages leave them."""

from random import Random

import pytest

from data.games import DAIDI
from data.words import LANGUAGES, Words
from engine.daidi.rules import SETTINGS, read_rules
from engine.daidi.typed_rules import complete_rules, parse_rules, read_choices
from engine.phrase import Refusal
from engine.zebra.typed import parse_bet
from screens.daidi.wording import choices_label
from tests.daidi.test_typed import read

INVISIBLE = "\u200b\u200d\u200e\u200f\u202a\u202c\u2066\u2069\u061c\u00ad\ufe0e\ufe0f\ufeff\u3164"
QUOTES = ("“”", "‘’", "「」", "『』", "（）", "【】", "«»", '""', "''", "｢｣")
ENDINGS = (".", ". ", "。", "｡", "！", "?", "…", "，", "、", "～", "〜", " ", "\u3000", "!!")


def rules(text):
    return parse_rules(text, DAIDI.presets, {})


def fumbled(text, rng):
    text = rng.choice((str, str.upper, str.title, str.capitalize))(text)
    text = text.replace(" ", rng.choice((" ", "  ", ". ", "\u00a0", "\u3000")))
    text = text.replace(",", rng.choice(",，、・")).replace("'", rng.choice("'’‘´"))
    text = text.replace("-", rng.choice("-–—‑−ー"))
    if rng.random() < 0.3:
        text = "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text)
    if rng.random() < 0.5:
        text = text.join(rng.choice(QUOTES))
    text += rng.choice(ENDINGS)
    return "".join(char + rng.choice(INVISIBLE) * (rng.random() < 0.2) for char in text)


@pytest.mark.parametrize(
    ("reader", "texts"),
    [
        (read, "3d|7d,7h|sevens|7's|two sevens|pair of 7s|three of a kind|3-4-5-6-7|pass|10♥"),
        (read, "full house 5s over 8s|方塊3|一對7|過|不出|ハートの10|パス|as sekop|lewat"),
        (parse_bet, "w8|white 8|black-1|double|x2|change|白8|黑,一|加倍|くろ 3|ダブル|putih dua"),
        (rules, "hong-kong bombs=on|taiwan online,dragon|penalty=11/13|two of spades: off"),
        (
            rules,
            "香港|台灣 炸彈=關|经典,一条龙|プソイ,ドス ボムなし|klasik tanpa tris|hand size 17",
        ),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_what_a_keyboard_adds_changes_nothing(reader, texts):
    rng = Random(1)
    for text in texts.split("|"):
        clean = reader(text)
        for typed in (fumbled(text, rng) for _ in range(40)):
            assert reader(typed) == clean, ascii(typed)


def test_keycaps_and_unconverted_kana_are_read():
    assert read("7️⃣7️⃣") == read("77")
    assert read("🔟♥️") == read("はーとの１０") == read("ﾊｰﾄの10") == ["10H"]
    assert read("7’sのペア") == read("‘7d’ ‘h7’") == ["7D 7H"]
    assert read("ぱす") == ["pass"]
    assert parse_bet("⚪️8️⃣") == parse_bet("ほわいと８") == parse_bet("W8")
    assert parse_bet("✖️2") == parse_bet("double")


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        ("香港", {"preset": "hong_kong"}),
        ("台灣規則", {"preset": "taiwan"}),
        ("臺灣線上一條龍", {"preset": "taiwan_online", "dragon": True}),
        ("顺子：香港，没有炸弹", {"straights": "hong_kong", "bombs": False}),
        ("bombs no triples", {"bombs": True, "triples": False}),
        ("bombs=no triples", {"bombs": False, "triples": True}),
        ("bombs no", {"bombs": False}),
        ("no flushes and bombs", {"flush": "off", "bombs": True}),
        ("bombs taiwan", {"bombs": True, "preset": "taiwan"}),
        ("straights=taiwan capsa", {"straights": "taiwan", "preset": "capsa"}),
        ("penalty=9、12、15, dragon", {"penalty": "9/12/15", "dragon": True}),
        ("ペナルティ＝１０・１３ 2上がり", {"penalty": "double_at_10", "two_finish": True}),
        ("ペナルティ=10, 2残り=あり", {"penalty": "10", "twos_held": True}),
        ("penalty=double at 8 pays=everyone", {"penalty": "double_at_8", "pays": "everyone"}),
    ],
)
def test_rules_are_read_in_each_language(text, chosen):
    assert read_choices(text, DAIDI.presets) == chosen


@pytest.mark.parametrize(
    "text",
    ["penalty=13/10", "penalty=2.5", "penalty=-10", "penalty", "bombs=", "bombson", "no pays", "="],
)
def test_forgiveness_stops_short_of_guessing(text):
    with pytest.raises(Refusal):
        rules(text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_preset_setting_and_value_can_be_typed_as_it_is_shown(language):
    settings = [{name: value} for name in SETTINGS for value in SETTINGS[name]]
    presets = [{"preset": name} for name in DAIDI.presets]
    rng = Random(language)
    mixes = [rng.choice(presets) | rng.choice(settings) | rng.choice(settings) for _ in range(60)]
    for chosen in presets + settings + mixes:
        label = choices_label(chosen, Words(language))
        assert rules(label) == read_rules(chosen, DAIDI.presets), label


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("香", ["hong_kong"]),
        ("taiwan", ["taiwan", "taiwan_online"]),
        ("台灣 一條", ["taiwan dragon=on", "taiwan dragon=off"]),
        ("two of sp", ["two_of_spades=off", "two_of_spades=on"]),
        ("capsa pays=ev", ["capsa pays=everyone"]),
        ("penalty=9/12", ["penalty=9/12"]),
    ],
)
def test_completion_follows_any_language(typed, first):
    assert complete_rules(typed, DAIDI.presets)[: len(first)] == first

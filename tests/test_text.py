"""Names in a line of text, and the length of a message."""

import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from screens.panel import Button, Menu, Option, Panel
from screens.text import distinct, escape, fit, inline, legible, length, printable

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
AWKWARD = "aAlI1 (2)*\\`♥אב٣\u0301\u200d\u200b\u202e\u2068\u2069\u3164\ufe0f🦓陳"
names = st.lists(st.text(AWKWARD, max_size=32) | st.text(max_size=32), max_size=5)


def apart(*given):
    return [fit(name, 100) for name in distinct(given, "Someone")]


@pytest.mark.parametrize(
    "name",
    [
        *("\u3164", "\u2800\u2800", "\u115f\u1160", "\uffa0", "\u200b\u200d\u2060", "\u17b5"),
        *("\u0301\u0302", "\ufe0f", "\u034f \u0489", "\U0001d159", "\U000e0041", " \n"),
    ],
)
def test_a_name_that_shows_nothing_is_replaced(name):
    assert printable(name) == ""
    assert apart(name, "Ann") == ["Someone", "Ann"]


@pytest.mark.parametrize(
    "name", ["Nguyễn Thị", "陳大文", "น้ำผึ้ง", "श्रीकृष्ण", FAMILY, "❤️\u200d🔥 Mei", "1️⃣", "ಠ_ಠ"]
)
def test_an_ordinary_name_is_left_alone(name):
    assert apart(name, "Ann") == [name, "Ann"]


def test_marks_do_not_pile_up_over_other_lines():
    assert printable("Z" + "\u0301" * 15 + "a" + "\u0316\u200b" * 8) == (
        "Z" + "\u0301" * 3 + "a" + "\u0316" * 3
    )


def test_a_right_to_left_name_is_isolated_from_its_line():
    one, two = distinct(["דנה", "محمد 2"], "Someone")
    assert fit(escape(f"{one}, {two}"), 99) == "\u2068דנה\u2069, \u2068محمد 2\u2069"
    assert inline("\u2069\u202eדנה\u2068") == "\u2068דנה\u2069"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *(("Ann", "Ann"), ("Ann", "ANN"), ("Ann", "Аnn"), ("Ann", "Ａｎｎ"), ("Ann", "𝐀𝐧𝐧")),
        *(("Bill", "BiII"), ("Tom", "T0rn"), ("Ann", "Ann\u0323"), ("Bo Li", "BoLi"), ("口", "ロ")),
    ],
)
def test_names_that_look_alike_get_their_places(one, other):
    assert apart(one, "Cy", other) == [f"{one} (1)", "Cy", f"{other} (3)"]


def test_a_name_cannot_pass_for_one_that_was_given_its_place():
    assert apart("Ann", "Ann", "Ann (2)") == ["Ann (1)", "Ann (2)", "Ann (2) (3)"]
    assert apart("Someone", "\u3164") == ["Someone (1)", "Someone (2)"]
    assert distinct(["Ann", "Ann"], "", start=11) == ("Ann (11)", "Ann (12)")


@settings(derandomize=True, deadline=None)
@given(names)
def test_any_names_are_visible_apart_and_closed_even_when_they_give_way(given):
    text = "\n".join(f"{escape(name)} 10♥" for name in distinct(given, "Someone"))
    for limit in (2000, 28 * len(given)):
        sent = fit(text, limit)
        assert length(sent) <= limit
        shown = [line.removesuffix(" 10♥") for line in sent.split("\n") if line]
        assert sent.count(" 10♥") == len(set(shown)) == len(given)
        for name in shown:
            assert printable(name)
            outside = re.sub("\u2068[^\u2068\u2069]*\u2069", "", name)
            kinds = set(map(unicodedata.bidirectional, outside))
            assert not kinds & {"R", "AL", "AN", "RLO", "FSI", "PDI"}
            assert not re.search(r"(?<!\\)[*`]", name.replace("\\\\", ""))


def test_long_names_give_way_to_cards_and_turns():
    [name] = distinct(["🦓" * 32], "Someone")
    line = f"{escape(name)} played `10♥`\n"
    assert Panel(line).payload()["content"] == "🦓" * 15 + "… played `10♥`\n"
    crowded = Panel(line * 60 + "Your turn").payload()["content"]
    assert length(crowded) <= 2000
    assert crowded.count("… played `10♥`") == 60
    assert crowded.endswith("Your turn")


def test_every_part_of_a_message_is_counted_in_utf16_and_cut_between_emoji():
    long = FAMILY * 200
    menu = Menu("m", long, (Option(long, "v", long),))
    payload = Panel(long, ((Button(long, "b"),), menu)).payload()
    [button], [menu] = (row["components"] for row in payload["components"])
    [option] = menu["options"]
    parts = (payload["content"], button["label"], menu["placeholder"], option["label"])
    for text, limit in zip((*parts, option["description"]), (2000, 80, 150, 100, 100), strict=True):
        assert text == FAMILY * ((limit - 1) // 11) + "…"


def test_cards_are_put_in_code_once():
    text = legible("\\`10♥ J♠ beats `3♦ 4♦`, not A♠\ufe0f\n```\n5♣\n```")
    assert text == legible(text) == "\\``10♥ J♠` beats `3♦ 4♦`, not A♠\ufe0f\n```\n5♣\n```"


def test_a_panel_notifies_only_those_it_lists():
    def mentions(**whom):
        return Panel("<@1> <@2> <@&3> @everyone", **whom).payload()["allowed_mentions"]

    assert mentions() == {"parse": [], "users": []}
    assert mentions(ping=1, pings=(2, 1), roles=(3,)) == {
        "parse": [],
        "users": ["1", "2"],
        "roles": ["3"],
    }

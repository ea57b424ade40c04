"""Every language says all that English does, with the same placeholders and cases."""

import re

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from data.words import ENGLISH, LANGUAGES, LOCALES, Words
from engine.zebra.cards import BETS
from engine.zebra.phrases import name_bet
from engine.zebra.typed import parse_bet

# Languages count differently, so each has its own cases of these.
PLURALS = {"zero", "one", "two", "few", "many", "other"}

# Each word that a catalogue has settled on, and those that must not creep in beside it.
TERMS = {
    "zh-TW": {
        "積分": "等級分|評分",
        "傳送": "發送",
        "排行榜": "榜單",
        "牌桌": "等候室|等候桌|大廳",
        "桌主": "房主",
    },
    "zh-CN": {
        "等级分": "评分",
        "排行榜": "榜单",
        "牌桌": "等候室|等候桌|大厅",
        "房主": "桌主",
    },
    "ja": {
        "ゲーム": "ディール",
        "卓": "テーブル|ロビー",
        "CPU": "コンピュータ",
        "ランキング": "順位表",
        "よわい": "かんたん|イージー",
        "標準": "既定|デフォルト",
    },
    "id": {
        "aku": r"\bsaya\b",
        "kamu": r"\banda\b",
        "bot": "komputer",
        "channel": "saluran|kanal",
        "thread": r"\butas",
        "file": "berkas",
        "klasemen": r"\bpapan",
    },
}


class Parts(Visitor):
    def __init__(self):
        self.found = set()

    def visit_VariableReference(self, node):
        self.found.add(f"${node.id.name}")

    def visit_MessageReference(self, node):
        self.found.add(node.id.name)

    def visit_Variant(self, node):
        if isinstance(node.key, ast.Identifier) and node.key.name not in PLURALS:
            self.found.add(f"[{node.key.name}]")
        self.generic_visit(node)

    def visit_TextElement(self, node):
        self.found.update(re.findall(r"`(/[a-z]+)", node.value))


def outline(source):
    """Each key, with its placeholders, its cases and the commands that it names."""
    keys = {}
    for entry in parse(source).body:
        if isinstance(entry, ast.Message):
            assert entry.id.name not in keys
            parts = Parts()
            parts.visit(entry)
            keys[entry.id.name] = parts.found
    return keys


def source_of(language):
    return "\n".join(path.read_text("utf-8") for path in (LOCALES / language).glob("*.ftl"))


def test_the_five_languages_are_there():
    assert {"en", "id", "ja", "zh-CN", "zh-TW"} <= set(LANGUAGES)


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != ENGLISH])
def test_no_key_or_placeholder_is_missing_or_spare(language):
    assert outline(source_of(language)) == outline(source_of(ENGLISH))


@pytest.mark.parametrize("language", TERMS)
def test_one_thing_goes_by_one_word(language):
    # Commands and options keep the names that they were registered with.
    said = re.sub(r"^name-.*", "", source_of(language), flags=re.MULTILINE)
    for word, others in TERMS[language].items():
        assert word in said
        assert re.findall(f".*(?:{others}).*", said, re.IGNORECASE) == [], word


def test_the_outline_sees_placeholders_cases_and_commands():
    source = "pays = { $name } { $kind ->\n  [one] a\n *[pair] { $cards } `/settle`\n}\n"
    assert outline(source) == {"pays": {"$name", "$kind", "[pair]", "$cards", "/settle"}}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_bet_can_be_typed_as_each_language_names_it(language):
    for bet in BETS.values():
        assert parse_bet(Words(language).say(name_bet(bet))) == bet

"""The words in which people type cards, and everyday turns of phrase put more plainly."""

from __future__ import annotations

import re
from enum import Enum, auto
from typing import TypeAlias

from engine.daidi.plays import Kind
from engine.keyboard import spellings
from engine.phrase import Refusal, Typed


class Rank(int): ...


class Suit(int): ...


class Link(Enum):
    """Small words that tell how the ranks beside them are meant."""

    TO = auto()
    OVER = auto()
    HIGH = auto()


Word: TypeAlias = Rank | Suit | Kind | Link | None

PASSES = set(spellings("pass p skip 過 过 過牌 过牌 不要 不出 パス lewat pas"))

_RANKS = (
    "3 three 三", "4 four 四", "5 five 五", "6 six 六", "7 seven 七", "8 eight 八", "9 nine 九",
    "10 t ten 十", "j jack ジャック", "q queen クイーン ratu", "k king キング raja",
    "a ace エース", "2 two deuce 二 老二",
)  # fmt: skip
_SUITS = (
    "d diamond diamonds ♦ ♢ ◆ ◇ 🔶 方塊 方块 方片 階磚 阶砖 紅磚 红砖 菱形 方 ダイヤ wajik",
    "c club clubs ♣ ♧ ☘ 🍀 梅花 草花 梅 クラブ クローバー keriting",
    "h heart hearts ♥ ♡ ❤ 紅心 红心 紅桃 红桃 愛心 爱心 心 ハート hati",
    "s spade spades ♠ ♤ 黑桃 葵扇 黑 スペード sekop",
)
SUIT_WORDS = {name: Suit(suit) for suit, names in enumerate(_SUITS) for name in spellings(names)}
_OTHERS: dict[Word, str] = {
    Kind.SINGLE: "single 單張 单张 satuan",
    Kind.PAIR: "pair pairs double 一對 一对 對子 对子 對 对 ペア pasang",
    Kind.TRIPLE: "triple triples trips 三條 三条 三張 三张 スリーカード tris",
    Kind.STRAIGHT: "straight 順子 顺子 ストレート seri",
    Kind.FLUSH: "flush 同花 フラッシュ",
    Kind.FULL_HOUSE: "fullhouse 葫蘆 葫芦 フルハウス",
    Kind.FOUR_OF_A_KIND: "quads 鐵支 铁支 四條 四条 金剛 金刚 フォーカード piting",
    Kind.STRAIGHT_FLUSH: "straightflush 同花順 同花顺 ストレートフラッシュ",
    Link.TO: "to 到 ~ sampai",
    Link.OVER: "over 帶 带",
    Link.HIGH: "high 最大 ハイ tertinggi",
    None: "of and the with suit の と dan",
}


def _vocabulary() -> dict[str, Word]:
    words: dict[str, Word] = {}
    for rank, names in enumerate(_RANKS):
        for name in spellings(names):
            plurals = (name + "s", name + "es") if len(name) > 2 else (name + "'s",)
            words |= dict.fromkeys((name, *plurals), Rank(rank))
    words |= SUIT_WORDS
    for word, names in _OTHERS.items():
        words |= dict.fromkeys(spellings(names), word)
    return words


_WORDS = _vocabulary()
_WORD = re.compile("|".join(sorted(map(re.escape, _WORDS), key=len, reverse=True)))
_GAPS = re.compile(r"[\s,.;:+&/|()\[\]\"`*-]+|(?<!\w)'|'(?!s)|_(?=suit)")

_SHORT = "(?:10|[2-9tjqka])"
_SPELT = "(?:three|four|five|six|seven|eight|nine|ten|jack|queen|king|ace|two|deuce)"
# "7s" may be several sevens or the seven of spades. The others can only be plurals.
S_AFTER_RANK = re.compile(r"(?<=\b[2-9tjqka])s\b|(?<=\b10)s\b")
PLURAL = re.compile(rf"{_SHORT}'s|{_SPELT}e?s")
_SEVERAL = rf"({_SHORT}(?='?s\b)|{_SPELT}(?=e?s\b))(?:'|e)?s"
_TIMES = {"two": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}


def _counted(match: re.Match[str]) -> str:
    times = _TIMES[match[1]]
    return " ".join([match[2]] * times + ["quads"] * (times == 4))


_PLAINER = (
    (r"(three|3)[ -]of[ -]a[ -]kind", "triple"),
    (r"(four|4)[ -]of[ -]a[ -]kind", "quads"),
    (r"(?<=full)[ -](?=house)|(?<=straight)[ -](?=flush)", ""),
    # An "a" is an ace, except where only the article makes sense.
    (r"\ba (?=pair|triple|single|straight|flush|full)", ""),
    (rf"(^|(?<=and )|(?<=with ))an? (?={_SPELT}$|\w+ of )", ""),
    # In Indonesian "as" is an ace of any suit.
    (r"\bas (?=wajik|keriting|hati|sekop)", "a "),
    (r"\b(wajik|keriting|hati|sekop) as\b", r"\1 a"),
    (rf"\b(two|three|four) {_SEVERAL}", _counted),
    (rf"^([234]) (?!\1s){_SEVERAL}$", _counted),
)


def plainer(text: str) -> str:
    """Such as "5 5 5" for "three fives". The text has been through `keyboard.plain`."""
    if re.fullmatch("(two|2) pairs?", text):
        raise Refusal("four-cards")
    for pattern, replacement in _PLAINER:
        text = re.sub(pattern, replacement, text)
    return text


def chunks(text: str) -> list[list[Word]]:
    """The words of each stretch between spaces and marks. Raises Refusal for an unknown one."""
    return [_words(chunk) for chunk in _GAPS.split(text) if chunk]


def _words(chunk: str) -> list[Word]:
    found = _WORD.findall(chunk)
    if "".join(found) != chunk:
        raise Refusal("not-a-card", text=Typed(chunk[:20]))
    return [_WORDS[word] for word in found]

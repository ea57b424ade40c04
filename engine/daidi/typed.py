"""Cards as people type them: `3d`, `♦3`, `three of diamonds`, `方塊3`, `77`, `pair of 7s`."""

from __future__ import annotations

import re
from collections import Counter
from itertools import groupby
from typing import NamedTuple, TypeAlias

from engine.daidi.cards import DECK, PASS, Card, Cards
from engine.daidi.plays import Kind, Play
from engine.daidi.position import View
from engine.keyboard import plain
from engine.phrase import Refusal, Typed

# Autocomplete names a play after this, and Discord may send the whole label back.
ASIDE = "·"

PASSES = {"pass", "p", "skip", "過", "过", "不要", "不出", "パス", "lewat", "pas"}

_RANKS = (
    "3 three 三", "4 four 四", "5 five 五", "6 six 六", "7 seven 七", "8 eight 八", "9 nine 九",
    "10 t ten 十", "j jack", "q queen", "k king", "a ace", "2 two deuce 二",
)  # fmt: skip
_SUITS = (
    "d diamond diamonds ♦ ♢ ◆ ◇ 🔶 方塊 方块 方片 階磚 阶砖 紅磚 方 ダイヤ wajik",
    "c club clubs ♣ ♧ ☘ 🍀 梅花 草花 梅 クラブ クローバー keriting",
    "h heart hearts ♥ ♡ ❤ 紅心 红心 紅桃 红桃 愛心 心 ハート hati",
    "s spade spades ♠ ♤ 黑桃 葵扇 黑 スペード sekop",
)
_KINDS = {
    Kind.SINGLE: "single 單張 单张",
    Kind.PAIR: "pair pairs double 一對 一对 對子 对子 對 对 ペア pasang",
    Kind.TRIPLE: "triple triples trips three_of_a_kind 三條 三条 スリーカード",
    Kind.STRAIGHT: "straight 順子 顺子 ストレート",
    Kind.FLUSH: "flush 同花 フラッシュ",
    Kind.FULL_HOUSE: "full_house 葫蘆 葫芦 フルハウス",
    Kind.FOUR_OF_A_KIND: "four_of_a_kind quads 鐵支 铁支 四條 四条 フォーカード",
    Kind.STRAIGHT_FLUSH: "straight_flush 同花順 同花顺 ストレートフラッシュ",
}
_COUNTS = {"two": Kind.PAIR, "three": Kind.TRIPLE, "four": Kind.FOUR_OF_A_KIND}


class _Rank(int): ...


class _Suit(int): ...


_Word: TypeAlias = _Rank | _Suit | Kind | None


def _vocabulary() -> dict[str, _Word]:
    words: dict[str, _Word] = dict.fromkeys(["of", "and", "the", "over", "with", "suit", "の"])
    for rank, names in enumerate(_RANKS):
        for name in names.split():
            plurals = (name + "s", name + "es") if len(name) > 2 else (name + "'s",)
            words |= dict.fromkeys((name, *plurals), _Rank(rank))
    for suit, names in enumerate(_SUITS):
        words |= dict.fromkeys(names.split(), _Suit(suit))
    for kind, names in _KINDS.items():
        words |= dict.fromkeys(names.split(), kind)
    return words


_WORDS = _vocabulary()
_WORD = re.compile("|".join(sorted(map(re.escape, _WORDS), key=len, reverse=True)))
_GAPS = re.compile(r"[\s,.;:+&/|、。()\[\]\"`*-]+|_(?=suit)")
_ARTICLE = re.compile(r"\ba (?=pair|triple|single|straight|flush|full)")
_PHRASE = re.compile(r"(three|four)[ -]of[ -]a[ -]kind|full[ -]?house|straight[ -]flush")
_COUNTED = re.compile(r"(two|three|four) (\d+|[jqka]|[a-z]{3,})'?s")


class Wish(NamedTuple):
    """One card that was asked for. Its rank or its suit may have been left open."""

    rank: int | None
    suit: int | None

    def fits(self, card: Card) -> bool:
        return self.rank in (None, card.rank) and self.suit in (None, card.suit)


class Request(NamedTuple):
    wishes: tuple[Wish, ...]
    kind: Kind | None = None

    def pick(self, cards: Cards) -> Cards | None:
        """A different one of these cards for each wish, the highest that will do."""
        picked: list[Card] = []
        for wish in sorted(self.wishes, key=lambda wish: (wish.rank is None, wish.suit is None)):
            fitting = [card for card in cards if wish.fits(card) and card not in picked]
            if not fitting:
                return None
            picked.append(fitting[-1])
        return tuple(picked)

    def begins(self, play: Play) -> bool:
        """Whether this could be the start of a request for that play."""
        return self.kind in (None, play.kind) and self.pick(play.cards) is not None

    def names(self, play: Play) -> bool:
        if self.kind is None or len(self.wishes) >= len(play.cards):
            return len(self.wishes) == len(play.cards) and self.begins(play)
        if self.kind in (Kind.FULL_HOUSE, Kind.FOUR_OF_A_KIND) and self.wishes:
            [(deciding, _)] = Counter(card.rank for card in play.cards).most_common(1)
            return self.wishes[0].rank in (None, deciding) and self.begins(play)
        return self.begins(play)


def meanings(text: str, view: View) -> list[Cards]:
    """The legal moves that fit the text, or else the nearest illegal one, for the rules to refuse.

    Raises Refusal if the text names no cards of this hand.
    """
    if plain(text).strip(".! ") in PASSES:
        return [PASS]
    request = read_request(text)
    exact = [DECK[4 * r + s] for r, s in request.wishes if r is not None and s is not None]
    if len(exact) == len(request.wishes) >= _size(request.kind):
        return [tuple(exact)]
    if legal := [play.cards for play in view.plays() if request.names(play)]:
        return legal
    if request.kind is None:
        nearest = request.pick(view.hand)
    else:
        held = filter(request.names, reversed(view.position.rules.ranking.plays(view.hand)))
        nearest = next((play.cards for play in held), None)
    if nearest is None:
        raise Refusal("no-such-cards", text=Typed(text.strip()[:40]))
    return [nearest]


def read_request(text: str) -> Request:
    text = _ARTICLE.sub("", plain(text).partition(ASIDE)[0].strip())
    text = _PHRASE.sub(lambda m: re.sub("[ -]|(?<=full)(?=house)", "_", m[0]), text)
    chunks = [_words(chunk) for chunk in _GAPS.split(text) if chunk]
    kind = next((word for chunk in chunks for word in chunk if isinstance(word, Kind)), None)
    if kind is None and (counted := _COUNTED.fullmatch(text)) and type(chunks[1][0]) is _Rank:
        kind, chunks = _COUNTS[counted[1]], chunks[1:]
    wishes = _wishes([[w for w in chunk if isinstance(w, _Rank | _Suit)] for chunk in chunks])
    if not wishes and kind is None:
        raise Refusal("no-cards")
    if kind and len(wishes) < _size(kind):
        # In "pair of 7s" the s is a plural, not a suit.
        plural = {_WORDS.get(chunk[:-1]) for chunk in _GAPS.split(text) if chunk.endswith("s")}
        wishes = [
            Wish(wish.rank, None) if wish.rank in plural - {None} else wish for wish in wishes
        ]
    return Request(tuple(wishes), kind)


def _size(kind: Kind | None) -> int:
    return 1 if kind is None else kind.value if kind <= Kind.TRIPLE else 5


def _words(chunk: str) -> list[_Word]:
    found = _WORD.findall(chunk)
    if "".join(found) != chunk:
        raise Refusal("not-a-card", text=Typed(chunk[:20]))
    return [_WORDS[word] for word in found]


def _wishes(chunks: list[list[_Rank | _Suit]]) -> list[Wish]:
    """`3d` and `d3` each stand alone. Loose words, as in `3 d 4 c`, are read in a run."""
    wishes: list[Wish] = []
    for whole, run in groupby(filter(None, chunks), lambda chunk: len(set(map(type, chunk))) > 1):
        for words in run if whole else [[word for chunk in run for word in chunk]]:
            wishes += _paired(words)
    return wishes


def _paired(words: list[_Rank | _Suit]) -> list[Wish]:
    """Each word of the sort that comes first goes with those that follow it: `3ds`, `♠345`."""
    groups: list[list[int]] = []
    for word in words:
        if type(word) is type(words[0]):
            groups.append([word])
        else:
            groups[-1].append(word)
    pairs = [(lead, other) for lead, *rest in groups for other in rest or [None]]  # type: ignore[list-item]
    return [Wish(*pair) if type(words[0]) is _Rank else Wish(*pair[::-1]) for pair in pairs]

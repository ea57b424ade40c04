"""Bets as people type them."""

from __future__ import annotations

import re

from engine.game import MAX_TYPED
from engine.keyboard import spellings, tidy
from engine.phrase import Refusal, Typed
from engine.zebra.cards import BETS, CHANGE, DOUBLE, Bet, Side

# Autocomplete shows a bet's totals after this, and Discord may send the whole label back.
ASIDE = "→"

_SPELLINGS: dict[Side | Bet | int | None, str] = {
    Side.WHITE: "w white 白 しろ シロ ホワイト putih ⚪ ⬜ ○",
    Side.BLACK: "b black 黑 黒 くろ クロ ブラック hitam ⚫ ⬛ ●",
    DOUBLE: "double x2 ×2 2x 2× 加倍 雙倍 双倍 翻倍 ダブル 2倍 ganda dobel",
    CHANGE: "change 變色 变色 換色 换色 チェンジ 色替え 色変え ganti tukar 🔄",
    1: "one 一 satu",
    2: "two 二 dua",
    3: "three 三 tiga",
    4: "four 四 empat",
    5: "five 五 lima",
    6: "six 六 enam",
    7: "seven 七 tujuh",
    8: "eight 八 delapan",
    12: "twelve 十二",
    None: "bet card colour color on 色 の カラー kartu warna",
}
_MEANINGS = {word: meaning for meaning, words in _SPELLINGS.items() for word in spellings(words)}
# A known word, a number, a minus sign, or any other character that is not punctuation.
_WORD = re.compile(
    "|".join(sorted(_MEANINGS, key=len, reverse=True))
    + r"|[0-9]+|(?<!\S)-(?=[0-9])|[^\s,.:;=_'\"`()\[\]/·-]"
)


def plain(text: str) -> str:
    """Without what a keyboard adds, however long it is."""
    return tidy(text)


def parse_bet(card: str, colour: str = "") -> Bet:
    """The one bet that is meant. Raises Refusal."""
    bet, *others = readings(card, colour)
    if others:
        raise Refusal("zebra-which-side")
    return bet


def readings(card: str, colour: str = "") -> list[Bet]:
    """The bets that may be meant: two when no side is named, or else one. Raises Refusal."""
    if card in BETS and not colour:
        return [BETS[card]]
    if max(len(card), len(colour)) > MAX_TYPED:
        raise Refusal("too-long", limit=MAX_TYPED)
    words, chosen = _read(card), set(_read(colour))
    if not chosen <= set(Side):
        raise _not_a_bet(colour)
    named = [word for word in words if isinstance(word, Side)]
    match [word for word in words if not isinstance(word, Side)]:
        case []:
            raise Refusal("zebra-no-card")
        case [Bet() as special]:
            return [special]
        case [int(number)]:
            sides = [side for side in Side if side in chosen or side in named]
            if len(sides) > 1:
                raise Refusal("zebra-two-colours")
            return [_bet(side, number) for side in sides or Side]
        case [int(one), int(other)] if sorted(named) == sorted(Side) and one + other == 9:
            # A whole card, as hands show it: white 8 / black 1.
            bets = map(_bet, named, (one, other))
            return [bet for bet in bets if not chosen or bet.side in chosen]
    raise Refusal("zebra-one-card")


def _read(text: str) -> list[Side | Bet | int]:
    meanings: list[Side | Bet | int] = []
    for word in _WORD.findall(plain(text).partition(ASIDE)[0]):
        if word in _MEANINGS:
            if (meaning := _MEANINGS[word]) is not None:
                meanings.append(meaning)
        elif word.isdecimal():
            meanings.append(int(word))
        else:
            raise _not_a_bet(text)
    return meanings


def _bet(side: Side, number: int) -> Bet:
    if bet := BETS.get(f"{side.letter}{number}"):
        return bet
    raise Refusal("zebra-no-such-number", text=str(number)[:30])


def _not_a_bet(text: str) -> Refusal:
    return Refusal("zebra-not-a-bet", text=Typed(text.strip()[:30]))

"""Keeping users' text as text in a Discord message."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache

from data.words import Words
from engine.phrase import Typed

_MARKUP = re.compile(r"[\\*_~`|<>\[\]]|^[#+-]|(?<=\d)\.(?!\S)|:(?=//|\w+:)|(?i:\.(?=gg/))")
# A suit in someone's name is marked as an emoji, and so is never taken for a card.
_AS_EMOJI = "\ufe0f"
_BARE_SUIT = re.compile(f"[♦♣♥♠](?!{_AS_EMOJI})")
_CARD = f"(?:10|[2-9JQKA])?{_BARE_SUIT.pattern}"
_CARDS = re.compile(f"{_CARD}(?: {_CARD})*")
_JOINER = "\u200d"  # Part of many emoji.


def printable(text: str) -> str:
    """One line, without the controls that could reverse or hide what follows."""
    line = " ".join(text.split())
    return "".join(c for c in line if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf"))


@lru_cache(maxsize=4096)
def escape(text: str) -> str:
    # discord.utils.escape_markdown lets links, channel mentions and timestamps through.
    text = _MARKUP.sub(r"\\\g<0>", printable(text)).replace("@", "@\u200b")
    return _BARE_SUIT.sub(rf"\g<0>{_AS_EMOJI}", text)


@cache
def speaking(language: str) -> Words:
    """Words for the text of a message."""
    return Words(language, escape)


@cache
def labelling(language: str) -> Words:
    """Words for labels and alt text, which Discord shows as they are."""
    return Words(language, printable)


def legible(text: str) -> str:
    """Cards in code spans. Left bare, ♠ and ♣ become emoji that vanish on a dark theme."""
    return _CARDS.sub(r"`\g<0>`", text)


def chips(amount: int, name: str, words: Words) -> str:
    """Such as "3 chips", or with a server's own `name` for them."""
    if name:
        return words("chips-named", amount=amount, name=Typed(name))
    return words("chips", amount=amount)


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)

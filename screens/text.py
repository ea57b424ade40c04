"""Keeping users' text as text in a Discord message, and a message within Discord's limits."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

import regex

from data.look_alikes import look_of
from data.words import Words
from engine.phrase import Typed

LONGEST_NAME = 32
SHORTEST_NAME = 16
"""In a crowded message a long name gives way, down to this length."""

_MARKUP = re.compile(r"[\\*_~`|<>\[\]]|^[#+-]|(?<=\d)\.(?!\S)|:(?=//|\w+:)|(?i:\.(?=gg/))")

# A suit in someone's name is marked as an emoji, and so is never taken for a card.
_AS_EMOJI, _AS_TEXT = "\ufe0f", "\ufe0e"
_BARE_SUIT = re.compile(f"[♦♣♥♠](?![{_AS_EMOJI}{_AS_TEXT}])")
_CARD = f"(?:10|[2-9JQKA])?{_BARE_SUIT.pattern}"
_CARDS_OUTSIDE_CODE = re.compile(rf"\\[\\`]|(`+).+?\1|(?P<cards>{_CARD}(?: {_CARD})*)", re.DOTALL)

_BLANK = regex.compile(r"[\s\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159]+")
# Of the characters that show nothing, emoji need the joiner and their selector.
_UNSEEN = regex.compile(r"(?![\u200d\ufe0f])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]")
_MARK = r"[\p{Mn}\p{Me}\u200d]"
# No script stacks more than three marks, and one with no letter would sit on our own text.
_STRAY_MARKS = regex.compile(rf"(?<=^| )[\p{{M}}\u200d]+|(?<={_MARK}{{3}}){_MARK}+")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")
_LETTER = regex.compile(r"\\?\X")

# Unicode's isolates: what stands between them cannot reorder the line around it. They also show
# `fit` which parts of a message are long names.
_OPEN, _CLOSE = "\u2068", "\u2069"
_ISOLATED = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")


def printable(text: str) -> str:
    """One line, with nothing that hides, reverses or overflows. Empty if nothing would show."""
    return _visible(text).strip()


def distinct(
    names: Sequence[str], nameless: str, start: int = 1, longest: int = LONGEST_NAME
) -> tuple[Typed, ...]:
    """Names to show together. Those that look alike get their place in the list: "Ann (2)".

    A name that would not show at all becomes `nameless`. Places are counted from `start`.
    """
    shown = [_name(name, longest) or nameless for name in names]
    looks = [look_of(_cut(name, SHORTEST_NAME)) for name in shown]
    alike = Counter(looks)
    tags = [f" ({place})" for place in range(start, start + len(names))]
    needed = [tag if alike[look] > 1 else "" for look, tag in zip(looks, tags, strict=True)]
    # Someone may be called "Ann (2)" already.
    if len({look + look_of(tag) for look, tag in zip(looks, needed, strict=True)}) < len(names):
        needed = tags
    return tuple(
        Typed(_isolate(name, length(name) > SHORTEST_NAME) + tag)
        for name, tag in zip(shown, needed, strict=True)
    )


@lru_cache(maxsize=4096)
def inline(text: str) -> str:
    """Printable, and fit to stand in a line of ours. Names from `distinct` stay isolated."""
    parts = enumerate(_ISOLATED.split(text))
    return "".join(_isolate(_visible(part), number % 2 == 1) for number, part in parts).strip()


@lru_cache(maxsize=4096)
def escape(text: str) -> str:
    # discord.utils.escape_markdown lets links, channel mentions and timestamps through.
    return plain_suits(_MARKUP.sub(r"\\\g<0>", inline(text)).replace("@", "@\u200b"))


@cache
def speaking(language: str) -> Words:
    """Words for the text of a message."""
    return Words(language, escape)


@cache
def labelling(language: str) -> Words:
    """Words for labels and alt text, which Discord shows as they are."""
    return Words(language, inline)


@lru_cache(maxsize=2048)
def legible(text: str) -> str:
    """Cards in code spans. Left bare, ♠ and ♣ become emoji that vanish on a dark theme."""
    if not _BARE_SUIT.search(text):
        return text
    return _CARDS_OUTSIDE_CODE.sub(lambda at: f"`{at[0]}`" if at["cards"] else at[0], text)


def plain_suits(text: str) -> str:
    """Asks for suits as text and not as emoji, where there are no code spans."""
    return _BARE_SUIT.sub(rf"\g<0>{_AS_TEXT}", text)


def length(text: str) -> int:
    """In UTF-16 units, the strictest way that Discord may count: most emoji are two or more."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def fit(text: str, limit: int) -> str:
    """The text as it is sent. If it is too long, names give way first, and only then its end."""
    if _OPEN not in text and length(text) <= limit:
        return text
    for room in (limit, *range(LONGEST_NAME, SHORTEST_NAME - 1, -4)):
        fitted = _with_names_cut(text, room)
        if length(fitted) <= limit:
            return fitted
    return _cut(fitted, limit)


def chips(amount: int, name: str, words: Words) -> str:
    """Such as "3 chips", or with a server's own `name` for them."""
    if name:
        return words("chips-named", amount=amount, name=Typed(name))
    return words("chips", amount=amount)


def relative(moment: float) -> str:
    """Such as "in 40 seconds". The reader's client keeps it current, so it needs no edits."""
    return f"<t:{round(moment)}:R>"


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def _visible(text: str) -> str:
    text = _UNSEEN.sub("", _BLANK.sub(" ", text))
    return _BLANK.sub(" ", _STRAY_MARKS.sub("", text))


@lru_cache(maxsize=4096)
def _name(name: str, longest: int) -> str:
    return _cut(_BARE_SUIT.sub(rf"\g<0>{_AS_EMOJI}", printable(name)), longest)


def _isolate(text: str, always: bool = False) -> str:
    return f"{_OPEN}{text}{_CLOSE}" if always or _RIGHT_TO_LEFT.search(text) else text


def _with_names_cut(text: str, room: int) -> str:
    return _ISOLATED.sub(lambda name: _isolate(_cut(name[1], room)), text)


def _cut(text: str, limit: int) -> str:
    """Never inside an emoji, nor between a backslash and what it escapes."""
    if length(text) <= limit:
        return text
    kept, room = [], limit - 1
    for letter in _LETTER.findall(text):
        if (room := room - length(letter)) < 0:
            break
        kept.append(letter)
    return "".join(kept).rstrip() + "…"

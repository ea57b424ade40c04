"""Undoing what keyboards add to typed text."""

from __future__ import annotations

import re
import unicodedata

from engine.game import MAX_TYPED
from engine.phrase import Refusal

# What may stand between the words of a name, and makes no difference to it.
GAP = r"[\s_\-,.;'\"`()\[\]+&/|·*~]"

# Beside the format characters: variation selectors, the keycap's frame, and blank fillers.
_INVISIBLE = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef\u20e3\u034f\u115f\u1160\u2800]")
_MARKS = {
    "'": "‘’‚‛′ʼ´",
    '"': "“”„‟″«»‹›「」『』〝〞〟",
    "(": "【〔《〈〖",
    ")": "】〕》〉〗",
    "-": "‐‑‒–—―−",
    ",": "、・",
    ".": "。",
    "~": "〜",
    "×": "✕✖",
    "10": "🔟",
    "a": "🅰",
    "b": "🅱",
}
_PLAIN_MARKS = str.maketrans({mark: meant for meant, marks in _MARKS.items() for mark in marks})
# A Japanese keyboard's hyphen key gives the long vowel, which belongs only after kana.
_LONG_VOWEL = re.compile("(?<![ぁ-ヺー])ー")
# Two spaces become a full stop, and a sentence gets its flourish.
_FLOURISH = re.compile(r"\.+(?!\S)|[!?]|~+(?=[\W_]*$)")
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def plain(text: str) -> str:
    """The text as `tidy` leaves it. Raises Refusal if there is too much."""
    if len(text) > MAX_TYPED:
        raise Refusal("too-long", limit=MAX_TYPED)
    return tidy(text)


def tidy(text: str) -> str:
    """Lower case and single-spaced, with ASCII marks, and nothing full-width or invisible."""
    # Normalising takes some marks apart, and makes others out of their half-width forms.
    text = unicodedata.normalize("NFKC", text.translate(_PLAIN_MARKS)).translate(_PLAIN_MARKS)
    text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    text = _LONG_VOWEL.sub("-", _INVISIBLE.sub("", text))
    return " ".join(_FLOURISH.sub(" ", text).lower().split())


def name_key(name: str) -> str:
    """What is left of a name without its case, spaces and marks. Equal keys are one name."""
    return re.sub(GAP, "", tidy(name))


def spellings(words: str) -> list[str]:
    """Each of these words, also as a Japanese keyboard gives it before conversion."""
    return list(dict.fromkeys([*words.split(), *words.translate(_TO_HIRAGANA).split()]))

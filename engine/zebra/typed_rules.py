"""House rules as people type them: `carry`, `shown=colour point_card`, `standard`, `持ち越し`.

No two settings share a value, so a value needs no setting before it. `presets` may hold a server's
own, under whatever names it gave them.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping

from engine.game import Json
from engine.keyboard import GAP, name_key, plain, spellings
from engine.phrase import Phrase, Refusal, Typed
from engine.zebra.phrases import listed
from engine.zebra.rules import CHOICES, Rules

STANDARD = "standard"
PRESETS = {STANDARD: Rules().to_json()}
SETTING_OF = {value: setting for setting, values in CHOICES.items() for value in values}

_FILLER = ""
_SPELLINGS = {
    STANDARD: "classic usual standar 標準 标准",
    "shown": "terlihat 見える面 亮出面 公開面",
    "unclaimed": "tak_diambil 取り手なし 没人拿时 沒人拿時",
    "colour_change": "color_change ganti_warna 色チェンジ 变色对象 變色對象",
    "value": "value_shown nilai_terlihat 点数公開 亮分值 公開分數",
    "colour": "color colour_shown color_shown warna_terlihat 色公開 亮颜色 公開顏色",
    "discard": "dibuang 捨て札 弃掉 棄掉",
    "carry": "carry_over disimpan 持ち越し 累积 累積",
    "own_card": "change_own_card ganti_kartu_sendiri 自分の札を反転 变自己的牌 變自己的牌",
    "point_card": "change_point_card ganti_kartu_point pointを反転 变point牌 變point牌",
    _FILLER: "preset rules rule and with zebra 規則 规则 玩法 ルール aturan dan dengan",
}
_WORD = re.compile(f"(?:(?!{GAP})[^=:])+")


def parse_rules(text: str, presets: Mapping[str, Json], usual: Json) -> Rules:
    """Single settings go over the preset that is named, or else over the `usual` rules."""
    said = read_words(text, presets)
    named = {word for word in said if word in presets}
    if len(named) > 1:
        raise Refusal("zebra-two-presets")
    base = presets[named.pop()] if named else usual
    return Rules.from_json({**base, **{SETTING_OF[w]: w for w in said if w not in presets}})


def read_words(text: str, presets: Mapping[str, Json]) -> list[str]:
    """The presets and the values that were typed. Raises Refusal."""
    said, scanned = [], _scan(plain(text), presets)
    for typed, word in scanned:
        if word is None:
            choices = listed(map(name_choice, (*presets, *SETTING_OF)))
            raise Refusal("unknown-setting", text=Typed(typed[:30]), choices=choices)
        if word in CHOICES:
            typed, value = next(scanned, ("", None))
            if value is None or value not in CHOICES[word]:
                choices = listed(CHOICES[word])
                raise Refusal("bad-setting", setting=word, text=Typed(typed[:30]), choices=choices)
            word = value
        said += [word] if word != _FILLER else []
    return said


def complete_rules(text: str, presets: Mapping[str, Json]) -> Iterator[list[str]]:
    """Ways to finish the last word, or to go on after it. Raises Refusal."""
    *before, last = plain(text).split() or [""]
    try:
        said, begun = read_words(text, presets), ""
    except Refusal:
        said, begun = read_words(" ".join(before), presets), _key(last)
    if said and not begun:
        yield said
    settled = {SETTING_OF.get(word) for word in said}
    unusual = (value for _, *values in CHOICES.values() for value in values)
    for word in dict.fromkeys((*presets, *unusual, *SETTING_OF)):
        setting = SETTING_OF.get(word)
        ways = (*_ways(word), _key(f"{setting or ''}{word}"))
        if setting not in settled and any(begun in way for way in ways):
            yield [*said, word]


def name_choice(word: str) -> Phrase:
    """What a preset or a value is called. Each name can be typed back."""
    if word in SETTING_OF or word == STANDARD:
        return Phrase(f"zebra-choice-{word.replace('_', '-')}")
    return Phrase("preset-saved", name=Typed(word))


def _scan(text: str, presets: Iterable[str]) -> Iterator[tuple[str, str | None]]:
    """Each longest run of words that means something, or one word that does not."""
    known = {way: word for word in (*presets, *_SPELLINGS) for way in _ways(word)}
    words = _WORD.findall(text)
    while words:
        runs = (end for end in range(len(words), 0, -1) if "".join(words[:end]) in known)
        end = next(runs, 1)
        yield " ".join(words[:end]), known.get("".join(words[:end]))
        del words[:end]


def _ways(word: str) -> list[str]:
    return [_key(way) for way in (word, *spellings(_SPELLINGS.get(word, "")))]


def _key(name: str) -> str:
    return "".join(_WORD.findall(name_key(name)))

"""House rules as people type them: `hong_kong bombs=on`."""

from __future__ import annotations

import re

from engine.daidi.rules import SETTINGS, Presets, Rules, read_rules, spell
from engine.game import Json
from engine.keyboard import plain
from engine.phrase import Refusal, Typed


def parse_rules(text: str, presets: Presets, usual: Json) -> Rules:
    """Single settings go over the preset that is named, or else over the `usual` rules."""
    chosen: Json = {}
    for word in _words(text, presets):
        name, equals, value = word.partition("=")
        name = "preset" if word in presets else name
        if name == "preset":
            if chosen.setdefault("preset", value or word) != (value or word):
                raise Refusal("two-presets")
        elif name in SETTINGS:
            chosen[name] = value if equals else "on"
        else:
            choices = ", ".join((*presets, *SETTINGS))
            raise Refusal("unknown-setting", text=Typed(name[:30] or word[:30]), choices=choices)
    return read_rules(chosen if "preset" in chosen else {**usual, **chosen}, presets)


def complete_rules(text: str, presets: Presets) -> list[str]:
    """Ways to finish the last word, or to go on after it."""
    *done, last = _words(text, presets) or [""]
    settings = [f"{name}={spell(value)}" for name in SETTINGS for value in SETTINGS[name][::-1]]
    known = [word.lower() for word in (*presets, *settings)]
    finished = [" ".join((*done, last))] if last in known else []
    if finished:
        done, last = [*done, last], ""
    named = {word.partition("=")[0] for word in done}
    words = [
        *([] if named.intersection(presets) else presets),
        # Classic values come last, since Discord shows only the first 25.
        *sorted(settings, key=lambda word: word.endswith(_classic(word))),
    ]
    fitting = [w for w in words if last in w.lower() and w.partition("=")[0] not in named]
    return finished + [" ".join((*done, word)) for word in fitting]


def preset_of(rules: Rules, presets: Presets) -> str | None:
    return next((name for name in presets if read_rules({"preset": name}, presets) == rules), None)


def _classic(word: str) -> str:
    return "=" + spell(SETTINGS[word.partition("=")[0]][0])


def _words(text: str, presets: Presets) -> list[str]:
    text = re.sub(r" ?[=:] ?", "=", plain(text).replace("-", "_"))
    values = (str(value) for choices in SETTINGS.values() for value in choices)
    for name in (*presets, *SETTINGS, *values):
        if "_" in name:
            text = re.sub(name.replace("_", "[ _]?"), name, text)
    return re.findall(r"[^\s,;、\"']+", text)

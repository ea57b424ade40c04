"""Moves and house rules, in the words that panels use for them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, groupby, zip_longest

from data.games import DAIDI
from data.words import Words
from engine.daidi.cards import Cards
from engine.daidi.naming import name_play, show_play
from engine.daidi.plays import Play
from engine.daidi.rule_names import explained, preset_name, setting_name, value_name
from engine.daidi.rules import CLASSIC, Rules, Value, read_rules
from engine.daidi.typed import ASIDE
from engine.daidi.typed_rules import PRESET, preset_of
from engine.game import Json
from engine.phrase import Phrase
from screens.text import lines


def house_rules(rules: Json) -> Rules:
    return read_rules(rules, DAIDI.presets)


def move_label(move: Cards, rules: Rules, words: Words) -> str:
    play = rules.ranking.judge(move) if move else None
    return play_label(play, rules, words) if play else words("button-pass")


def play_label(play: Play, rules: Rules, words: Words) -> str:
    """The cards, and for five of them what they make."""
    cards = show_play(play, rules)
    return f"{cards} {ASIDE} {words.say(name_play(play, rules))}" if len(play.cards) == 5 else cards


def spread(plays: Sequence[Play], room: int) -> list[Play]:
    """As many plays as there is room for, with every kind among them, in their own order."""
    if len(plays) <= room:
        return list(plays)
    kinds = [list(alike) for _, alike in groupby(plays, lambda play: play.kind)]
    in_turn = [play for play in chain.from_iterable(zip_longest(*kinds)) if play]
    return sorted(in_turn[:room], key=lambda play: (play.kind, play.strength))


def rule(setting: str, value: Value, words: Words) -> str:
    return words.say(explained(setting, value))


def stake_line(rules: Rules, chips: str, words: Words) -> str:
    return words("daidi-stake-places" if rules.play_on else "daidi-stake", chips=chips)


def penalty_steps(rules: Rules, words: Words) -> str:
    return words("rules-comma").join(
        words("rule-penalty-step", times=rules.multiplier(cards), cards=cards)
        for cards in rules.steps
    )


def choices_label(chosen: Json, labels: Words) -> str:
    """Typed rules in the reader's language, in a form that can be typed back."""
    return ", ".join(
        labels.say(preset_name(value))
        if name == PRESET
        else f"{labels.say(setting_name(name))}={labels.say(value_name(value))}"
        for name, value in chosen.items()
    )


def rules_name(rules: Rules, words: Words) -> str:
    """Such as "Hong Kong rules"."""
    return words("rules-name", name=_preset_or_own(rules))


def summary(rules: Rules, words: Words) -> str:
    """How these rules differ from the classic game's."""
    if rules == CLASSIC:
        return rules_name(rules, words)
    changes = words("rules-semicolon").join(_changes(rules, words))
    return words("rules-house", name=_preset_or_own(rules), changes=changes)


def listed_summary(rules: Rules, words: Words) -> str:
    """The same with a line for each difference, for a page that has the room."""
    if len(changes := _changes(rules, words)) < 2:
        return summary(rules, words)
    heading = words("rules-house-listed", name=_preset_or_own(rules))
    return lines(heading, *(f"- {change}" for change in changes))


def _changes(rules: Rules, words: Words) -> list[str]:
    return [rule(name, value, words) for name, value in rules.in_force.differences().items()]


def _preset_or_own(rules: Rules) -> Phrase:
    preset = preset_of(rules, DAIDI.presets)
    return preset_name(preset) if preset else Phrase("preset-own")

"""House rules: what each setting may be, and the presets built from them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeAlias

from engine.daidi.plays import Play, Ranking, ranking
from engine.daidi.suit_orders import SUIT_ORDERS, read_suits
from engine.game import Json
from engine.keyboard import tidy
from engine.phrase import Refusal, Typed

Value: TypeAlias = str | int | bool
Presets: TypeAlias = Mapping[str, Mapping[str, Value]]

# The first value of each is the classic game's. `suits` takes any other order too, and `penalty`
# any other steps.
SETTINGS: dict[str, tuple[Value, ...]] = {
    "suits": ("DCHS", "CDHS", "CSHD"),
    "straights": ("in_order", "poker", "hong_kong", "taiwan", "all"),
    "flush": ("top_card", "suit", "off"),
    "same_kind": (False, True),
    "bombs": (False, True),
    "triples": (True, False),
    "lock_out": (False, True),
    "last_card": (False, True),
    "two_of_spades": (True, False),
    "draw_on_pass": (True, False),
    "hand_size": ("all", 13, 17, 21),
    "penalty": ("flat", "double_at_10", "double_at_8", "10", "11/13"),
    "winner_leads": (False, True),
    "twos_held": (False, True),
    "two_finish": (False, True),
    "careless_pays": (False, True),
    "pays": ("winner", "everyone"),
    "dragon": (False, True),
    "spare_card": (False, True),
    "redeal": (False, True),
    "play_on": (False, True),
}

# The card counts at which each card costs one stake more.
NAMED_PENALTIES = {"flat": (), "double_at_10": (10, 13), "double_at_8": (8, 10, 13)}
STEPS = range(2, 27)
MAX_STEPS = 3

_SWITCHES = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}


@dataclass(frozen=True)
class Rules:
    suits: str = "DCHS"
    straights: str = "in_order"
    flush: str = "top_card"
    same_kind: bool = False
    bombs: bool = False
    triples: bool = True
    lock_out: bool = False
    last_card: bool = False
    two_of_spades: bool = True
    draw_on_pass: bool = True
    hand_size: str | int = "all"
    penalty: str = "flat"
    winner_leads: bool = False
    twos_held: bool = False
    two_finish: bool = False
    careless_pays: bool = False
    pays: str = "winner"
    dragon: bool = False
    spare_card: bool = False
    redeal: bool = False
    play_on: bool = False

    @cached_property
    def in_force(self) -> Rules:
        """The rules that a deal is played by. Playing on for places sets five of them aside."""
        if not self.play_on:
            return self
        return replace(
            self,
            penalty="flat",
            twos_held=False,
            two_finish=False,
            careless_pays=False,
            dragon=False,
        )

    @cached_property
    def ranking(self) -> Ranking:
        return ranking(self.suits, self.straights, self.flush, self.triples)

    @cached_property
    def steps(self) -> tuple[int, ...]:
        """The card counts at which the penalty's multiplier rises by one."""
        if self.penalty in NAMED_PENALTIES:
            return NAMED_PENALTIES[self.penalty]
        return tuple(map(int, self.penalty.split("/")))

    def beats(self, play: Play, other: Play) -> bool:
        if play.kind == other.kind:
            return play.strength > other.strength
        if self.bombs and play.is_bomb:
            return play.kind > other.kind
        return len(other.cards) == 5 and not self.same_kind and play.kind > other.kind

    def cards_each(self, seats: int) -> int:
        share = 52 // seats
        return min(share, self.hand_size) if isinstance(self.hand_size, int) else share

    def out_to_end(self, seats: int) -> int:
        """How many players go out before a deal ends."""
        return seats - 1 if self.play_on else 1

    def multiplier(self, cards_left: int) -> int:
        return 1 + sum(cards_left >= step for step in self.steps)

    def cost(self, cards_left: int) -> int:
        """How many stakes a loser pays, before any doubling."""
        return cards_left * self.multiplier(cards_left)

    def differences(self) -> dict[str, Value]:
        """The settings that are not the classic game's, which is how a record states them."""
        chosen = {name: getattr(self, name) for name in SETTINGS}
        return {name: value for name, value in chosen.items() if value != SETTINGS[name][0]}


CLASSIC = Rules()


def spell(value: Value) -> str:
    """A setting's value as players type it."""
    return ("off", "on")[value] if isinstance(value, bool) else str(value)


def read_value(setting: str, given: object) -> Value:
    word = str(given).strip().lower().replace("-", "_")
    for value in SETTINGS[setting]:
        if spell(value).lower() in (word, _SWITCHES.get(word)):
            return value
    choices = ", ".join(map(spell, SETTINGS[setting]))
    if setting == "penalty" and (penalty := _read_steps(word)):
        return penalty
    if setting == "suits" and (order := read_suits(tidy(str(given)))) in SUIT_ORDERS:
        return order
    reason = f"bad-{setting}" if setting in ("penalty", "suits") else "bad-setting"
    raise Refusal(reason, setting=setting, text=Typed(str(given)[:30]), choices=choices)


def _read_steps(word: str) -> str | None:
    """Steps that have a name go by it, so that equal rules compare and are recorded alike."""
    if not re.fullmatch(r"\d\d?( ?/ ?\d\d?)*", word):
        return None
    steps = tuple(map(int, word.split("/")))
    if len(steps) > MAX_STEPS or list(steps) != [step for step in STEPS if step in steps]:
        return None
    named = (name for name, its in NAMED_PENALTIES.items() if its == steps)
    return next(named, "/".join(map(str, steps)))


def read_rules(chosen: Json, presets: Presets) -> Rules:
    """The `rules` object of a record: a preset, then single settings over it."""
    preset = str(chosen.get("preset") or "classic").lower()
    if preset not in presets:
        raise Refusal("unknown-preset", text=Typed(preset[:30]), choices=", ".join(presets))
    given = {**presets[preset], **chosen}
    settings: dict[str, Any] = {
        name: read_value(name, given[name]) for name in SETTINGS if given.get(name) is not None
    }
    return Rules(**settings)

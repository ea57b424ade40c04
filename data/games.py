"""The games, each described once. A new one is a line in `DESCRIPTIONS`."""

from __future__ import annotations

import tomllib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from data.daidi_expert import load_expert
from data.daidi_master import load_master
from data.zebra import load_zebra
from engine.daidi.game import DaiDi
from engine.daidi.rules import Presets, read_rules
from engine.daidi.typed_rules import parse_rules
from engine.game import Game, Json, Level
from engine.phrase import Phrase, Refusal
from engine.sheets.daidi import DaiDiScoring
from engine.sheets.rows import Scoring
from engine.sheets.zebra import ZebraScoring
from engine.zebra import rules as zebra


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


_RATINGS = _read("computer_ratings.toml")
# Until a game's computers have been measured, each counts as a newcomer.
_UNMEASURED = dict.fromkeys(Level, 1000)


class KeptRules(Protocol):
    """A server's usual rules, and those that it has saved under names."""

    @property
    def rules(self) -> Json: ...

    @property
    def saved_rules(self) -> dict[str, Json]: ...


class GameDescription(NamedTuple):
    """Its commands and screens hang from `cogs/<name>/cog.py`, and its words are in any
    catalogue file. `prepare` loads what it must not find missing in play.

    Its rules are set by a command's `options`, each with its choices if it has any, and `rules`
    reads those that were given.
    """

    game: Game[Any]
    for_chips: bool = False
    prepare: Callable[[], object] = lambda: None
    options: Mapping[str, Sequence[str]] = {}
    rules: Callable[[Json, KeptRules], Json] = lambda given, server: {}
    scoring: Callable[[Json, int], Scoring] | None = None

    def rules_of(self, options: Mapping[str, object], server: KeptRules) -> Json:
        """An option that was not given is None. Raises Refusal for one that this game has not."""
        given = {name: value for name, value in options.items() if value is not None}
        if self.for_chips:
            given.pop("stake", None)
        for name in given:
            if name not in self.options:
                raise self._lacks(name)
        return self.rules(given, server)

    def scoring_of(self, rules: Json, stake: int) -> Scoring:
        """The arithmetic of a deal of real cards. Raises Refusal for a game that has none."""
        if self.scoring is None:
            raise self._lacks("score")
        return self.scoring(rules, stake)

    def _lacks(self, option: str) -> Refusal:
        return Refusal("night-option", option=option, game=Phrase(f"game-{self.game.name}"))

    @property
    def computer_ratings(self) -> dict[Level, int]:
        measured = _RATINGS.get(self.game.name, _UNMEASURED)
        return {Level(level): points for level, points in measured.items()}


DAIDI = DaiDi(_read("daidi_presets.toml"), load_expert, load_master)
ZEBRA = load_zebra()


def presets_of(server: KeptRules) -> Presets:
    return {**DAIDI.presets, **server.saved_rules}


def _daidi_rules(given: Json, server: KeptRules) -> Json:
    return parse_rules(given.get("rules", ""), presets_of(server), server.rules).differences()


DESCRIPTIONS = {
    description.game.name: description
    for description in (
        GameDescription(
            DAIDI,
            for_chips=True,
            prepare=lambda: (DAIDI.expert, DAIDI.master),
            options={"rules": ()},
            rules=_daidi_rules,
            scoring=lambda rules, stake: DaiDiScoring(read_rules(rules, DAIDI.presets), stake),
        ),
        GameDescription(
            ZEBRA,
            options=zebra.CHOICES,
            rules=lambda given, _: zebra.Rules(**given).to_json(),
            scoring=lambda rules, stake: ZebraScoring(),
        ),
    )
}
GAMES: dict[str, Game[Any]] = {name: each.game for name, each in DESCRIPTIONS.items()}
HOUSE_GAME = DESCRIPTIONS[DAIDI.name]
"""The game for which a server keeps its usual rules and its presets."""

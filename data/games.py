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
from engine.daidi.rules import read_rules
from engine.daidi.typed_rules import parse_rules
from engine.game import Game, Json, Level
from engine.phrase import Phrase, Refusal
from engine.sheets.daidi import DaiDiScoring
from engine.sheets.rows import Scoring
from engine.sheets.zebra import ZebraScoring
from engine.zebra import rules as zebra
from engine.zebra import typed_rules as zebra_typed


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


_RATINGS = _read("computer_ratings.toml")
# Until a game's computers have been measured, each counts as a newcomer.
_UNMEASURED = dict.fromkeys(Level, 1000)


class Keeper(Protocol):
    """As much of a server's settings as holds rules. The `other_` ones go by game."""

    @property
    def rules(self) -> Json: ...

    @property
    def saved_rules(self) -> dict[str, Json]: ...

    @property
    def other_rules(self) -> dict[str, Json]: ...

    @property
    def other_saved_rules(self) -> dict[str, dict[str, Json]]: ...


class KeptRules(NamedTuple):
    """A server's usual rules for one game, and those that it has saved under names."""

    rules: Json
    saved_rules: dict[str, Json]


class GameDescription(NamedTuple):
    """Its commands and screens hang from `cogs/<name>/cog.py`, and its words are in any
    catalogue file. `prepare` loads what it must not find missing in play.

    Its rules are set by a command's `options`, each with its choices if it has any, and `rules`
    reads those that were given. The `presets` are those that every server has, and the
    `example` is a setting as it is typed.
    """

    game: Game[Any]
    for_chips: bool = False
    prepare: Callable[[], object] = lambda: None
    options: Mapping[str, Sequence[str]] = {}
    presets: Mapping[str, Json] = {}
    example: str = ""
    rules: Callable[[Json, Mapping[str, Json], Json], Json] = lambda given, presets, usual: {}
    scoring: Callable[[Json, int], Scoring] | None = None

    def rules_of(self, options: Mapping[str, object], server: Keeper) -> Json:
        """An option that was not given is None. Raises Refusal for one that this game has not."""
        given = {name: value for name, value in options.items() if value is not None}
        if self.for_chips:
            given.pop("stake", None)
        for name in given:
            if name not in self.options:
                raise self._lacks(name)
        return self.rules(given, self.presets_of(server), self.kept_by(server).rules)

    def presets_of(self, server: Keeper) -> dict[str, Json]:
        return {**self.presets, **self.kept_by(server).saved_rules}

    def kept_by(self, server: Keeper) -> KeptRules:
        if self is HOUSE_GAME:
            return KeptRules(server.rules, server.saved_rules)
        name = self.game.name
        return KeptRules(server.other_rules.get(name, {}), server.other_saved_rules.get(name, {}))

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


def _daidi_rules(given: Json, presets: Mapping[str, Json], usual: Json) -> Json:
    return parse_rules(given.get("rules", ""), presets, usual).differences()


def _zebra_rules(given: Json, presets: Mapping[str, Json], usual: Json) -> Json:
    """The option for a single setting goes over whatever was typed as `rules`."""
    typed = zebra_typed.parse_rules(given.get("rules", ""), presets, usual)
    return zebra.Rules.from_json({**typed.to_json(), **given}).to_json()


DESCRIPTIONS = {
    description.game.name: description
    for description in (
        GameDescription(
            DAIDI,
            for_chips=True,
            prepare=lambda: (DAIDI.expert, DAIDI.master),
            options={"rules": ()},
            presets={name: dict(rules) for name, rules in DAIDI.presets.items()},
            example="bombs",
            rules=_daidi_rules,
            scoring=lambda rules, stake: DaiDiScoring(read_rules(rules, DAIDI.presets), stake),
        ),
        GameDescription(
            ZEBRA,
            options={"rules": (), **zebra.CHOICES},
            presets=zebra_typed.PRESETS,
            example="carry",
            rules=_zebra_rules,
            scoring=lambda rules, stake: ZebraScoring(),
        ),
    )
}
GAMES: dict[str, Game[Any]] = {name: each.game for name, each in DESCRIPTIONS.items()}
HOUSE_GAME = DESCRIPTIONS[DAIDI.name]
"""The game that is meant where none is named, and whose rules a server kept first."""

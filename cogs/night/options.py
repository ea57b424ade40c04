"""The options of /night start that belong to one game, and the rules that they make."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from data.games import DAIDI, DESCRIPTIONS, ZEBRA
from data.saved_rules import presets_of
from data.servers import Server
from engine.daidi.typed_rules import parse_rules
from engine.game import Json, Level
from engine.phrase import Phrase, Refusal
from engine.zebra import rules as zebra


class _Options(NamedTuple):
    names: tuple[str, ...] = ()
    rules: Callable[[Json, Server], Json] = lambda given, server: {}
    has_master: bool = False


def _daidi_rules(given: Json, server: Server) -> Json:
    return parse_rules(given.get("rules", ""), presets_of(server), server.rules).differences()


_OPTIONS = {
    DAIDI.name: _Options(("rules",), _daidi_rules, has_master=True),
    ZEBRA.name: _Options(tuple(zebra.CHOICES), lambda given, _: zebra.Rules(**given).to_json()),
}


def rules_of(game: str, options: Mapping[str, object], server: Server) -> Json:
    """An option that was not given is None. Raises Refusal for one that this game has not."""
    given = {name: value for name, value in options.items() if value is not None}
    own = _OPTIONS.get(game, _Options())
    if DESCRIPTIONS[game].for_chips:
        given.pop("stake", None)
    for name in given:
        if name not in own.names:
            raise Refusal("night-option", option=name, game=Phrase(f"game-{game}"))
    return own.rules(given, server)


def level_of(game: str, name: str) -> Level:
    """Raises Refusal for a level that this game has not."""
    level = Level(name)
    if level is Level.MASTER and not _OPTIONS.get(game, _Options()).has_master:
        raise Refusal("night-option", option=f"level:{level}", game=Phrase(f"game-{game}"))
    return level

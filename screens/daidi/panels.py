"""Dai Di's panels, as the shared table asks for them."""

from __future__ import annotations

from typing import Any

from data.words import Words
from engine.daidi.cards import read_move
from engine.game import Json
from screens.daidi.hand import hand_panel
from screens.daidi.table import table_panel
from screens.daidi.wording import house_rules, move_label, rules_name, summary
from screens.panel import Row
from screens.table.scene import Scene

_DIFFERENCES_TOLD = 2


class DaiDiPanels:
    table = staticmethod(table_panel)
    hand = staticmethod(hand_panel)

    def terms(self, scene: Scene[Any]) -> str:
        terms, words = scene.table.terms, scene.words
        stake = words("daidi-stake", chips=scene.chips(terms.stake))
        rules = house_rules(terms.rules)
        # Many differences would bury the lobby, whose Rules button lists them all.
        told = summary if len(rules.differences()) <= _DIFFERENCES_TOLD else rules_name
        return f"{stake} · {told(rules, words)}"

    def lobby_rows(self, scene: Scene[Any]) -> tuple[Row, ...]:
        return ()

    def label(self, move: str, rules: Json, labels: Words) -> str:
        return move_label(read_move(move), house_rules(rules), labels)

    def echo(self, move: str, rules: Json, words: Words) -> str:
        if not read_move(move):
            return words("daidi-you-passed")
        return words("daidi-you-played", cards=self.label(move, rules, words))

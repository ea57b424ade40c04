"""Gamble Zebra's panels, as the shared table asks for them."""

from __future__ import annotations

from typing import Any

from data.words import Words
from engine.game import Json
from engine.zebra.cards import COLOURS, Bet
from engine.zebra.phrases import name_bet
from engine.zebra.rules import Rules
from screens.panel import Menu, Option, Row
from screens.table.scene import Scene
from screens.zebra.hand import hand_panel
from screens.zebra.table import table_panel
from screens.zebra.wording import bet_label, house_rules, rule


class ZebraPanels:
    table = staticmethod(table_panel)
    hand = staticmethod(hand_panel)

    def terms(self, scene: Scene[Any]) -> str:
        rules = Rules.from_json(scene.table.terms.rules)
        return house_rules(rules, scene.words) or rule(rules, "shown", scene.words)

    def lobby_rows(self, scene: Scene[Any]) -> tuple[Row, ...]:
        labels = scene.labels
        taken = {seat.colour for seat in scene.table.seats if seat.player is not None}
        free = tuple(Option(labels(f"colour-{c}"), c) for c in COLOURS if c not in taken)
        return (Menu(scene.custom_id("colour"), labels("zebra-choose-colour"), free),)

    def label(self, move: str, rules: Json, labels: Words) -> str:
        return bet_label(Bet.from_code(move), labels)

    def echo(self, move: str, rules: Json, words: Words) -> str:
        return words("zebra-you-bet", bet=name_bet(Bet.from_code(move)))

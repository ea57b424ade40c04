"""Gamble Zebra's panels, as the shared table asks for them."""

from __future__ import annotations

from typing import Any

from data.words import Words
from engine.game import Json
from engine.terms import Terms
from engine.zebra.cards import COLOURS, Bet
from engine.zebra.phrases import name_bet
from engine.zebra.rules import CHOICES, Rules
from engine.zebra.typed_rules import STANDARD, name_choice
from engine.zebra.view import View
from screens.panel import Menu, Option, Panel, Row
from screens.reader import Reader
from screens.table.panels import Panels, Taster
from screens.table.review import replay_buttons
from screens.table.scene import Scene
from screens.zebra.details import details_page, past_result
from screens.zebra.editor import editor
from screens.zebra.hand import hand_panel
from screens.zebra.moments import review
from screens.zebra.rules import rules_page
from screens.zebra.suggestions import suggest_rules
from screens.zebra.table import table_panel
from screens.zebra.tutorial import start_button
from screens.zebra.wording import bet_label, house_rules, rule, which_bet


class ZebraPanels(Panels[View]):
    table = staticmethod(table_panel)
    hand = staticmethod(hand_panel)
    details = staticmethod(details_page)
    past_deal = staticmethod(past_result)
    editor = staticmethod(editor)
    suggest_rules = staticmethod(suggest_rules)
    review = staticmethod(review)
    replay_buttons = staticmethod(replay_buttons)

    def terms(self, terms: Terms, chip_name: str, words: Words) -> str:
        rules = Rules.from_json(terms.rules)
        return house_rules(rules, words) or rule(rules, "shown", words)

    def house_rules(self, rules: Json, words: Words) -> str:
        return house_rules(Rules.from_json(rules), words) or words.say(name_choice(STANDARD))

    def rules_label(self, rules: Json, words: Words) -> str:
        unusual = [value for name, value in rules.items() if value != CHOICES[name][0]]
        return ", ".join(words.say(name_choice(word)) for word in unusual or [STANDARD])

    def rules(self, rules: Json, reader: Reader) -> Panel:
        return rules_page(Rules.from_json(rules), reader.words)

    def lobby_rows(self, scene: Scene[Any]) -> tuple[Row, ...]:
        labels = scene.labels
        taken = {seat.colour for seat in scene.table.seats if seat.player is not None}
        free = tuple(Option(labels(f"colour-{c}"), c) for c in COLOURS if c not in taken)
        return (Menu(scene.custom_id("colour"), labels("zebra-choose-colour"), free),)

    def label(self, move: str, rules: Json, labels: Words) -> str:
        return bet_label(Bet.from_code(move), labels)

    def echo(self, move: str, before: Scene[View]) -> str:
        view, bet = before.view, name_bet(Bet.from_code(move))
        return before.words(f"zebra-you-bet-{which_bet(view)}", bet=bet, round=view.round_number)

    def taster(self, labels: Words) -> Taster:
        return Taster((start_button(labels),))

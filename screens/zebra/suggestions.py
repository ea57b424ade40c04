"""What autocomplete offers for a bet and for rules: each value, with its label."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from data.games import DESCRIPTIONS, ZEBRA
from data.servers import Server
from data.words import Words
from engine.phrase import Refusal
from engine.zebra.cards import BETS, Bet, Side
from engine.zebra.phrases import name_totals
from engine.zebra.typed import ASIDE, plain, readings
from engine.zebra.typed_rules import complete_rules, name_choice
from engine.zebra.view import View
from screens.zebra.wording import bet_label

_LONGEST_CHOICE = 100
_LISTED = sorted(BETS.values(), key=lambda bet: ([*Side, None].index(bet.side), -bet.number))


def suggest_bets(views: Sequence[View], typed: str, colour: str, labels: Words) -> dict[str, str]:
    """The legal bets that fit, with their totals unless several tables could be meant."""
    legal = {bet for view in views for bet in view.legal()}
    offers = {}
    for bet in _LISTED:
        name = bet_label(bet, labels)
        other_side = colour and bet.side not in (colour, None)
        if bet in legal and not other_side and _fits(bet, name, typed):
            if len(views) == 1:
                name += f" {ASIDE} {labels.say(name_totals(views[0].totals_with(bet)))}"
            offers[bet.code] = name
    return offers


def suggest_rules(typed: str, server: Server, labels: Words) -> dict[str, str]:
    """Discord may send a label back in place of its value, so both can be read as rules."""
    offers = {}
    with suppress(Refusal):
        for way in complete_rules(typed, DESCRIPTIONS[ZEBRA.name].presets_of(server)):
            value, label = " ".join(way), ", ".join(labels.say(name_choice(word)) for word in way)
            if max(len(value), len(label)) <= _LONGEST_CHOICE:
                offers[value] = label
    return offers


def _fits(bet: Bet, name: str, typed: str) -> bool:
    """Whether the text is this bet, its side, or how its name or its code begins."""
    start = plain(typed).replace("color", "colour")
    if any(plain(text).startswith(start) for text in (name, *name.split(), bet.code)):
        return True
    for text in (typed, f"{typed} {bet.number}"):
        with suppress(Refusal):
            return bet in readings(text)
    return False

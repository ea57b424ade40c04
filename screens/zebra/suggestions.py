"""What autocomplete offers for /zebra bet: each value, with its label."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from data.words import Words
from engine.phrase import Refusal
from engine.zebra.cards import BETS, Bet, Side
from engine.zebra.phrases import name_totals
from engine.zebra.typed import ASIDE, plain, readings
from engine.zebra.view import View
from screens.zebra.wording import bet_label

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


def _fits(bet: Bet, name: str, typed: str) -> bool:
    """Whether the text is this bet, its side, or how its name or its code begins."""
    start = plain(typed).replace("color", "colour")
    if any(plain(text).startswith(start) for text in (name, *name.split(), bet.code)):
        return True
    for text in (typed, f"{typed} {bet.number}"):
        with suppress(Refusal):
            return bet in readings(text)
    return False

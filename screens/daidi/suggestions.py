"""What autocomplete offers: each value, with its label."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

from data.games import DAIDI, DESCRIPTIONS
from data.servers import Server
from data.words import Words
from engine.daidi.cards import PASS, write_move
from engine.daidi.naming import name_play
from engine.daidi.plays import Play
from engine.daidi.position import View
from engine.daidi.typed import Request as Wanted
from engine.daidi.typed import read_request
from engine.daidi.typed_rules import complete_rules, read_choices
from engine.keyboard import plain
from engine.phrase import Refusal
from screens.daidi.hand import why_not
from screens.daidi.wording import choices_label, play_label, spread
from screens.panel import MAX_OPTIONS, fit_label

_LONGEST_CHOICE = 100


def suggest_moves(views: Sequence[View], typed: str, labels: Words) -> dict[str, str]:
    """Legal plays that fit what is typed so far, of every kind, and `pass` whenever it is legal."""
    views = [view for view in views if view.on_turn]
    passing = any(why_not(view, PASS) is None for view in views)
    offers: dict[str, str] = {}
    for view in views:
        for play in _fitting(view, typed, labels, (MAX_OPTIONS - passing) // len(views)):
            offers[write_move(play.cards)] = play_label(play, view.position.rules, labels)
    if passing:
        offers["pass"] = labels("button-pass")
    return {move: fit_label(label, _LONGEST_CHOICE) for move, label in offers.items()}


def suggest_rules(typed: str, server: Server, labels: Words) -> dict[str, str]:
    """Discord may send a label back in place of its value, so both can be read as rules."""
    presets, offers = DESCRIPTIONS[DAIDI.name].presets_of(server), {}
    with suppress(Refusal):
        for way in complete_rules(typed, presets)[:MAX_OPTIONS]:
            label = choices_label(read_choices(way, presets), labels)
            if len(way) <= _LONGEST_CHOICE:
                offers[way] = label if len(label) <= _LONGEST_CHOICE else way
    return offers


def _fitting(view: View, typed: str, labels: Words, room: int) -> list[Play]:
    plays, typed = view.plays(), plain(typed)
    if not typed:
        return spread(plays, room)
    exact: list[Play] = []
    begun: list[Play] = []
    if request := _so_far(typed):
        exact = [play for play in plays if request.names(play)]
        begun = [play for play in plays if request.begins(play) and not request.names(play)]
    if not exact and not begun:
        rules = view.position.rules
        begun = [play for play in plays if typed in plain(labels.say(name_play(play, rules)))]
    exact = spread(exact, room)
    return exact + spread(begun, room - len(exact))


def _so_far(typed: str) -> Wanted | None:
    """A last 1 is on its way to being 10, and a last word may be half typed."""
    for text in (re.sub("1$", "10", typed), re.sub("[a-z]+$", "", typed)):
        with suppress(Refusal):
            return read_request(text)
    return None

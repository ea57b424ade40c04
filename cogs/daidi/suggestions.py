"""What autocomplete offers."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

from discord.app_commands import Choice

from cogs.request import Interaction, Request
from cogs.tree import choice
from data.saved_rules import presets_of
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
from screens.panel import MAX_OPTIONS

_LONGEST_CHOICE = 100


def suggest_moves(views: Sequence[View], typed: str, labels: Words) -> list[Choice[str]]:
    """Legal plays that fit what is typed so far, of every kind, and `pass` whenever it is legal."""
    views = [view for view in views if view.on_turn]
    passing = any(why_not(view, PASS) is None for view in views)
    offers: dict[str, str] = {}
    for view in views:
        for play in _fitting(view, typed, labels, (MAX_OPTIONS - passing) // len(views)):
            offers[write_move(play.cards)] = play_label(play, view.position.rules, labels)
    if passing:
        offers["pass"] = labels("button-pass")
    return [choice(label, move) for move, label in offers.items()]


async def suggest_rules(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Discord may send a label back in place of its value, so both can be read as rules."""
    request = Request.of(interaction)
    presets, choices = presets_of(await request.server()), []
    with suppress(Refusal):
        for way in complete_rules(typed, presets)[:MAX_OPTIONS]:
            label = choices_label(read_choices(way, presets), request.labels)
            if len(way) <= _LONGEST_CHOICE:
                choices.append(
                    Choice(name=label if len(label) <= _LONGEST_CHOICE else way, value=way)
                )
    return choices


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

"""What autocomplete offers."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

from discord.app_commands import Choice

from cogs.daidi.hand import why_not
from cogs.daidi.wording import play_label, spread
from cogs.panel import MAX_OPTIONS
from cogs.request import Interaction
from data.games import DAIDI
from data.words import Words
from engine.daidi.cards import PASS, write_move
from engine.daidi.naming import name_play
from engine.daidi.plays import Play
from engine.daidi.position import View
from engine.daidi.typed import Request, read_request
from engine.daidi.typed_rules import complete_rules
from engine.keyboard import plain
from engine.phrase import Refusal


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
    return [Choice(name=label, value=move) for move, label in offers.items()]


async def suggest_rules(_: Interaction, typed: str) -> list[Choice[str]]:
    try:
        ways = [way for way in complete_rules(typed, DAIDI.presets) if len(way) <= 100]
    except Refusal:
        return []
    return [Choice(name=way, value=way) for way in ways[:MAX_OPTIONS]]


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


def _so_far(typed: str) -> Request | None:
    """A last 1 is on its way to being 10, and a last word may be half typed."""
    for text in (re.sub("1$", "10", typed), re.sub("[a-z]+$", "", typed)):
        with suppress(Refusal):
            return read_request(text)
    return None

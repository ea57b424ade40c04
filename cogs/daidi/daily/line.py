"""The master's line through a daily deal: a page for each of its turns, and one for the end."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

from cogs.request import Request
from cogs.table.places import private_place
from engine.daidi.cards import Cards, show
from engine.daidi.challenge import SEATS, TERMS, Challenge
from engine.daidi.position import View
from engine.lobby import Lobby
from engine.match import Match
from engine.place import Books
from engine.seat import Seat
from engine.table import Dealt, Table
from screens.daidi import table
from screens.daidi.art import hand_picture, in_order
from screens.daidi.daily.buttons import LINE, daily_id
from screens.daidi.result import bare_result
from screens.daidi.wording import move_label
from screens.panel import Button, Panel
from screens.table.frame import signed
from screens.table.scene import Scene
from screens.text import lines


def line_panel(request: Request, day: date, challenge: Challenge, page: int) -> Panel:
    assert request.player is not None
    seats = challenge.seats_with(Seat(request.labels("daily-master")))
    ended = Table(
        0,
        private_place(request, Books.NONE),
        TERMS,
        Lobby(0),
        Match(seats),
        0,
        Dealt(challenge.line),
    )
    preferences = request.player.preferences
    scene = Scene.of(ended, challenge.seat, request.language, preferences=preferences)
    turns = list(challenge.line.turns_of(challenge.seat))
    page = max(0, min(page, len(turns)))
    if page == len(turns):
        panel = bare_result(scene)
    else:
        view, move = turns[page]
        panel = _turn(replace(scene, view=view, outcome=None), move)

    steps = {"«": 0, "‹": page - 1, "›": page + 1, "»": len(turns)}
    buttons = tuple(
        # Two buttons may lead to one page, and `n` keeps their ids apart.
        Button(arrow, daily_id(LINE, day, to, n), disabled=to == page or not 0 <= to <= len(turns))
        for n, (arrow, to) in enumerate(steps.items())
    )
    heading = scene.words(
        "daily-line", par=signed(challenge.par), page=page + 1, pages=len(turns) + 1
    )
    return panel._replace(text=lines(heading, panel.text), rows=(buttons,))


def _turn(scene: Scene[View], move: Cards) -> Panel:
    words, drawn, hand = scene.words, scene.preferences.pictures, show(in_order(scene))
    label = move_label(move, scene.view.position.rules, words)
    text = lines(
        "" if drawn else table.seat_lines(scene),
        table.last_moves(scene, SEATS - 1),
        table.to_beat(scene),
        "" if drawn else words("daily-line-hand", cards=hand),
        words("daily-line-plays", cards=label) if move else words("daily-line-passes"),
    )
    alt = scene.labels("daily-line-hand", cards=hand)
    return Panel(text, (), hand_picture(scene, frozenset(move)), alt)

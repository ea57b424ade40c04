"""The master's line through a daily deal: a page for each of its turns, and one for the end."""

from __future__ import annotations

from datetime import date

from msgspec.structs import replace

from engine.daidi.cards import Cards, show
from engine.daidi.challenge import SEATS, Challenge
from engine.daidi.position import View
from engine.seat import Seat
from screens.daidi import table
from screens.daidi.art import hand_picture, in_order
from screens.daidi.daily_buttons import LINE, daily_id
from screens.daidi.result import bare_result
from screens.daidi.wording import move_label
from screens.panel import Button, Panel
from screens.reader import Reader
from screens.table.frame import signed
from screens.table.scene import DealScene
from screens.text import lines


def line_panel(reader: Reader, day: date, challenge: Challenge, page: int) -> Panel:
    turns = list(challenge.line.turns_of(challenge.seat))
    page = max(0, min(page, len(turns)))
    seats = challenge.seats_with(Seat(reader.labels("daily-master")))
    end, seat = challenge.line, challenge.seat
    scene = DealScene(
        reader.language, reader.preferences, view=end.view(seat), seats=seats, seat=seat
    )
    if page == len(turns):
        panel = bare_result(replace(scene, outcome=end.outcome))
    else:
        view, move = turns[page]
        panel = _turn(replace(scene, view=view), move)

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


def _turn(scene: DealScene[View], move: Cards) -> Panel:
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

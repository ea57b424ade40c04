"""A finished try, in a few lines that name no card and no move."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from cogs.request import Request
from data.daily.tries import Result
from data.words import Words
from engine.daidi import daily
from engine.daidi.cards import DECK
from engine.daidi.challenge import SEATS
from engine.phrase import Typed
from messaging import clock
from screens.daidi.daily.buttons import BOARD, LINE, SHARE, daily_id, play_button
from screens.panel import Button, Panel, Style
from screens.table.frame import signed
from screens.text import labelling, lines, relative

_HAND = len(DECK) // SEATS


class Scorecard(NamedTuple):
    day: date
    result: Result
    par: int
    streak: int


def own_result(request: Request, card: Scorecard) -> Panel:
    labels, day = request.labels, card.day
    buttons = [Button(labels("button-daily-line"), daily_id(LINE, day))]
    if not request.in_bots_dm:
        share = Button(labels("button-daily-share"), daily_id(SHARE, day), Style.primary)
        buttons.insert(0, share)
    text = lines(_told(card, request.words), _next_deal(request, day))
    return Panel(text, (tuple(buttons), _ways_on(request, day)))


def no_result(request: Request, day: date) -> Panel:
    words = request.words
    text = lines(words("daily-title", day=str(day)), words("daily-unfinished"))
    return Panel(lines(text, _next_deal(request, day)), (_ways_on(request, day),))


def shared_result(card: Scorecard, name: Typed, words: Words) -> Panel:
    text = lines(words("daily-shared-by", name=name), _told(card, words))
    return Panel(text, ((play_button(labelling(words.language), card.day),),))


def _told(card: Scorecard, words: Words) -> str:
    score, left, in_time = card.result
    versus = "above" if score > card.par else "below" if score < card.par else "level"
    return lines(
        words("daily-title", day=str(card.day)),
        "🟩" * (_HAND - left) + "⬜" * left,
        words("daily-lost" if left else "daily-won", score=signed(score), cards=left),
        words("daily-par", par=signed(card.par), versus=versus, by=abs(score - card.par)),
        words("daily-streak", days=card.streak) if in_time else words("daily-late"),
    )


def _next_deal(request: Request, day: date) -> str:
    if clock.now() >= daily.ends_at(day):
        return ""
    return "-# " + request.words("daily-next", when=relative(daily.ends_at(day)))


def _ways_on(request: Request, day: date) -> tuple[Button, ...]:
    buttons = []
    if request.interaction.guild_id:
        buttons.append(Button(request.labels("button-daily-board"), daily_id(BOARD, day)))
    if clock.now() >= daily.ends_at(day):
        buttons.append(play_button(request.labels, day))
    return tuple(buttons)

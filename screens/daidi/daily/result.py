"""A finished try, in a few lines that name no card and no move."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from data.times.zones import name_zone
from data.words import Words
from engine.daidi import daily
from engine.daidi.cards import DECK
from engine.daidi.challenge import SEATS
from engine.occasion import Daily
from engine.phrase import Typed
from screens.daidi.daily_buttons import BOARD, LINE, REMIND, SHARE, daily_id, play_button
from screens.panel import Button, Panel, Style
from screens.reader import Reader
from screens.table.frame import signed
from screens.table.review import review_id
from screens.text import labelling, lines, relative
from service.dailies import Scorecard

_HAND = len(DECK) // SEATS


class Asking(NamedTuple):
    """Who asks for a result: their day, whether they are `reminded`, and where they are."""

    today: Daily
    reminded: bool
    in_server: bool
    alone: bool


def own_result(
    reader: Reader, day: date, card: Scorecard | None, asking: Asking, note: str = ""
) -> Panel:
    """An unfinished try has no `card`."""
    words, labels, today = reader.words, reader.labels, asking.today
    ways_on = [Button(labels("button-daily-board"), daily_id(BOARD, day))] * asking.in_server
    coming = ""
    if day < today.day:
        ways_on.append(play_button(labels, day))
    else:
        when = relative(daily.ends_at(day, today.zone))
        coming = "-# " + words("daily-next", when=when, zone=Typed(name_zone(today.zone)))
    switch = "off" if asking.reminded else "on"
    ways_on.append(Button(labels(f"button-daily-remind-{switch}"), daily_id(REMIND, day, switch)))
    if card is None:
        title = words("daily-title", day=str(day))
        return Panel(lines(note, title, words("daily-unfinished"), coming), (tuple(ways_on),))
    share = labels("button-daily-forward" if asking.alone else "button-daily-share")
    buttons = [Button(share, daily_id(SHARE, day), Style.primary)]
    if card.table_id:
        buttons.append(Button(labels("button-review"), review_id(card.table_id, 1)))
    buttons.append(Button(labels("button-daily-line"), daily_id(LINE, day)))
    text = lines(note, _told(card, words), "-# " + words("daily-key"), coming)
    return Panel(text, (tuple(buttons), tuple(ways_on)))


def reminder(reader: Reader, today: Daily, streak: int, *, last: bool) -> Panel:
    words, labels, day = reader.words, reader.labels, today.day
    text = lines(
        words("daily-title", day=str(day)),
        words("daily-reminder", when=f"<t:{round(daily.ends_at(day, today.zone))}:t>"),
        words("daily-streak", days=streak) if streak else "",
        "-# " + words("daily-reminder-last") if last else "",
    )
    stop = Button(labels("button-daily-remind-off"), daily_id(REMIND, day, "stop"))
    return Panel(text, ((play_button(labels, day, REMIND), stop),))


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

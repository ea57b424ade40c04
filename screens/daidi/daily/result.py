"""A finished try, in a few lines that name no card and no move."""

from __future__ import annotations

from datetime import date

from data.words import Words
from engine.daidi import daily
from engine.daidi.cards import DECK
from engine.daidi.challenge import SEATS
from engine.phrase import Typed
from screens.daidi.daily_buttons import BOARD, LINE, SHARE, daily_id, play_button
from screens.panel import Button, Panel, Style
from screens.reader import Reader
from screens.table.frame import signed
from screens.text import labelling, lines, relative
from service.dailies import Scorecard

_HAND = len(DECK) // SEATS


def own_result(
    reader: Reader, day: date, card: Scorecard | None, now: float, *, in_server: bool, alone: bool
) -> Panel:
    """An unfinished try has no `card`. Someone `alone` with the bot has nobody to share it with."""
    words, labels, over = reader.words, reader.labels, now >= daily.ends_at(day)
    coming = "" if over else "-# " + words("daily-next", when=relative(daily.ends_at(day)))
    board = (Button(labels("button-daily-board"), daily_id(BOARD, day)),) if in_server else ()
    ways_on = (*board, play_button(labels, day)) if over else board
    if card is None:
        title = words("daily-title", day=str(day))
        return Panel(lines(title, words("daily-unfinished"), coming), (ways_on,))
    share = Button(labels("button-daily-share"), daily_id(SHARE, day), Style.primary)
    line = Button(labels("button-daily-line"), daily_id(LINE, day))
    return Panel(lines(_told(card, words), coming), ((line,) if alone else (share, line), ways_on))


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

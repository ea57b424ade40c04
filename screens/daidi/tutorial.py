"""One scripted private deal that teaches the game. Its buttons carry all of its state."""

from __future__ import annotations

from typing import NamedTuple

from data.words import Words
from engine.daidi.cards import Cards, read_cards, read_move, show, write_move
from engine.daidi.deal import Deal
from engine.daidi.naming import name_play
from engine.daidi.position import View
from engine.daidi.rules import CLASSIC
from screens.daidi.art import on_felt
from screens.daidi.hand import why_not
from screens.daidi.pictures import HandPicture, PlaysPicture
from screens.panel import Button, Panel, Row, Style
from screens.reader import Reader
from screens.text import lines, paragraphs

PREFIX = "tutorial"


class Lesson(NamedTuple):
    """The move to learn, the choices that it hides among, and the coach's answer to it.

    With no choices, the move is built in the picker.
    """

    topic: str
    move: str
    choices: tuple[str, ...]
    answer: str = ""


_HANDS = ("3D 6C 6H 7D 8C 9S 10H JD KH 2S", "4C 4H 5D 5S 9D JC QC AS")
LESSONS = (
    Lesson("open", "3D", ("3D", "7D", "KH"), "QC"),
    Lesson("beat", "KH", ("8C", "6C 6H", "KH"), "AS"),
    Lesson("pass", "pass", ("JD", "pass"), "5D 5S"),
    Lesson("pair", "6C 6H", ("2S", "6C 6H", "7D 8C"), "pass"),
    Lesson("lead", "2S", ("7D 8C 9S 10H JD", "2S"), "pass"),
    Lesson("five", "7D 8C 9S 10H JD", ()),
)


def start_button(labels: Words) -> Button:
    return Button(labels("button-tutorial"), "help:tutorial", Style.success)


def lesson(reader: Reader, step: int, note: str = "", picked: int | None = None) -> Panel:
    """While the picker is open, `picked` has a bit for each card that is ticked."""
    view, words, labels = _after(step).view(0), reader.words, reader.labels
    four_colour = reader.preferences.four_colour
    if step == len(LESSONS):
        left = view.shown[1]
        text = words("tutorial-done", cards=show(left), count=len(left))
        start = Button(labels("button-tutorial-start"), f"{PREFIX}:start", Style.success)
        return Panel(text, ((start,),), PlaysPicture((left,), four_colour), show(left))

    ticked = tuple(card for card in view.hand if (picked or 0) >> card & 1)
    topic, rows = LESSONS[step].topic, _choices(step, labels)
    if picked is not None:
        topic, rows = "pick", _picker(step, view, ticked, labels)
    text = paragraphs(
        lines(
            words("tutorial-title", step=step + 1, steps=len(LESSONS)), words(f"tutorial-{topic}")
        ),
        words("daidi-hand", cards=show(view.hand)),
        note,
    )
    picture = HandPicture(view.hand, frozenset(ticked), on_felt(view.position), four_colour)
    return Panel(text, rows, picture, labels("daidi-hand-alt", cards=show(view.hand)))


def answer(reader: Reader, step: int, move: str) -> Panel:
    """The next lesson if the move is right, or else this one again."""
    if move == LESSONS[step].move:
        return lesson(reader, step + 1)
    view, cards, words = _after(step).view(0), read_move(move), reader.words
    if refusal := why_not(view, cards):
        why = words.say(refusal.phrase)
    else:
        why = words("tutorial-stranded" if view.strands(cards) else "tutorial-not-out")
    return lesson(reader, step, words("tutorial-try-again", why=why))


def _choices(step: int, labels: Words) -> tuple[Row, ...]:
    buttons = tuple(
        Button(
            show(read_move(move)) or labels("button-pass"),
            f"{PREFIX}:{step}:{move}",
            Style.primary,
        )
        for move in LESSONS[step].choices
    )
    pick = Button(labels("button-pick"), f"{PREFIX}:{step}:pick:0", Style.primary)
    return (buttons or (pick,),)


def _picker(step: int, view: View, ticked: Cards, labels: Words) -> tuple[Row, ...]:
    mask = sum(1 << card for card in ticked)
    cards = tuple(
        Button(
            str(card),
            f"{PREFIX}:{step}:pick:{mask ^ 1 << card:x}",
            Style.primary if card in ticked else Style.secondary,
        )
        for card in view.hand
    )
    target = f"{PREFIX}:{step}:{write_move(ticked)}"
    confirm = Button(labels("button-pick-first"), target, disabled=True)
    if play := CLASSIC.ranking.judge(ticked):
        label = labels("button-play", play=name_play(play, CLASSIC))
        confirm = Button(label, target, Style.success)
    return cards, (confirm,)


def _after(steps: int) -> Deal:
    deal = Deal.laid_out(CLASSIC, map(read_cards, _HANDS))
    for done in LESSONS[:steps]:
        deal = deal.apply(0, done.move)
        deal = deal.apply(1, done.answer) if done.answer else deal
    return deal

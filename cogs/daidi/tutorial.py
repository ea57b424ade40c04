"""One scripted private deal that teaches the game. Its buttons carry all of its state."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from cogs.ask import Ask
from cogs.daidi.hand import why_not
from cogs.daidi.table import on_felt
from cogs.daidi.wording import move_label
from cogs.panel import Button, Panel
from cogs.pictures.daidi import HandPicture, PlaysPicture
from cogs.text import legible, lines, paragraphs
from engine.daidi.cards import read_cards, read_move, show
from engine.daidi.deal import Deal
from engine.daidi.rules import CLASSIC

PREFIX = "tutorial"


class Lesson(NamedTuple):
    """The move to learn, the choices that it hides among, and the coach's answer to it."""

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
    Lesson("five", "7D 8C 9S 10H JD", ("7D 8C 9S 10H", "7D 8C 9S 10H JD")),
)


async def clicked(ask: Ask, parts: Sequence[str]) -> None:
    step, move = int(parts[0]), parts[1]
    if move == LESSONS[step].move:
        await ask.update(lesson(ask, step + 1))
        return
    refusal = why_not(_after(step).view(0), read_move(move))
    why = ask.words.say(refusal.phrase) if refusal else ask.words("tutorial-stranded")
    await ask.update(lesson(ask, step, ask.words("tutorial-try-again", why=why)))


def lesson(ask: Ask, step: int, note: str = "") -> Panel:
    view, words = _after(step).view(0), ask.words
    four_colour = bool(ask.player and ask.player.preferences.four_colour)
    if step == len(LESSONS):
        left = view.shown[1]
        text = words("tutorial-done", cards=show(left), count=len(left))
        return Panel(legible(text), (), PlaysPicture((left,), four_colour), show(left))
    buttons = tuple(
        Button(_label(ask, move), f"{PREFIX}:{step}:{move}", ButtonStyle.primary)
        for move in LESSONS[step].choices
    )
    text = paragraphs(
        lines(
            words("tutorial-title", step=step + 1, steps=len(LESSONS)),
            words(f"tutorial-{LESSONS[step].topic}"),
        ),
        words("daidi-hand", cards=show(view.hand)),
        note,
    )
    picture = HandPicture(view.hand, frozenset(), on_felt(view.position), four_colour)
    return Panel(
        legible(text), (buttons,), picture, ask.labels("daidi-hand-alt", cards=show(view.hand))
    )


def _label(ask: Ask, move: str) -> str:
    return show(read_move(move)) or move_label((), CLASSIC, ask.labels)


def _after(steps: int) -> Deal:
    deal = Deal.laid_out(CLASSIC, map(read_cards, _HANDS))
    for done in LESSONS[:steps]:
        deal = deal.apply(0, done.move)
        deal = deal.apply(1, done.answer) if done.answer else deal
    return deal

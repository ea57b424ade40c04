"""One scripted private deal that teaches the game. Its buttons carry all of its state."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from cogs.daidi.hand import why_not
from cogs.daidi.table import on_felt
from cogs.daidi.wording import move_label
from cogs.panel import Button, Panel
from cogs.pictures.daidi import HandPicture, PlaysPicture
from cogs.request import Request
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


async def clicked(request: Request, parts: Sequence[str]) -> None:
    step, move = int(parts[0]), parts[1]
    if move == LESSONS[step].move:
        await request.update(lesson(request, step + 1))
        return
    refusal = why_not(_after(step).view(0), read_move(move))
    why = request.words.say(refusal.phrase) if refusal else request.words("tutorial-stranded")
    await request.update(lesson(request, step, request.words("tutorial-try-again", why=why)))


def lesson(request: Request, step: int, note: str = "") -> Panel:
    view, words = _after(step).view(0), request.words
    four_colour = bool(request.player and request.player.preferences.four_colour)
    if step == len(LESSONS):
        left = view.shown[1]
        text = words("tutorial-done", cards=show(left), count=len(left))
        return Panel(legible(text), (), PlaysPicture((left,), four_colour), show(left))
    buttons = tuple(
        Button(_label(request, move), f"{PREFIX}:{step}:{move}", ButtonStyle.primary)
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
        legible(text), (buttons,), picture, request.labels("daidi-hand-alt", cards=show(view.hand))
    )


def _label(request: Request, move: str) -> str:
    return show(read_move(move)) or move_label((), CLASSIC, request.labels)


def _after(steps: int) -> Deal:
    deal = Deal.laid_out(CLASSIC, map(read_cards, _HANDS))
    for done in LESSONS[:steps]:
        deal = deal.apply(0, done.move)
        deal = deal.apply(1, done.answer) if done.answer else deal
    return deal

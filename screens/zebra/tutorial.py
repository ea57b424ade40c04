"""Three scripted private rounds that teach the game. Their buttons carry all of the state."""

from __future__ import annotations

from typing import NamedTuple

from data.games import ZEBRA
from data.words import Words
from engine.seat import Seat
from engine.zebra.cards import BETS
from engine.zebra.view import View
from screens.panel import Button, Panel, Style
from screens.reader import Reader
from screens.table.scene import DealScene
from screens.text import lines, paragraphs
from screens.zebra.hand import bet_button, hand_alt, hand_in_words
from screens.zebra.table import picture
from screens.zebra.wording import bet_label, stakes

PREFIX = "zebra-tutorial"
PLAY = "play"


class Lesson(NamedTuple):
    """The bet to learn, the choices that it hides among, and what the coach bets with it."""

    topic: str
    bet: str
    choices: tuple[str, ...]
    answer: str


_DEAL = {
    "specials": ["double change", "12 double"],
    "points": "5B 1W 4W 2B 3W",
    "gambles": "-1 x2 +1 +2 -2",
}
LESSONS = (
    Lesson("first", "W8", ("W1", "W8", "B1"), "B4"),
    Lesson("second", "B7", ("W7", "B3", "B7"), "W3"),
    Lesson("gamble", "W4", ("W4", "W7", "B8"), "W6"),
    Lesson("double", "double", ("W3", "double", "change"), "W2"),
    Lesson("tie", "B8", ("W1", "B8", "B6"), "B12"),
    Lesson("change", "change", ("W3", "B3", "change"), "W1"),
)


def start_button(labels: Words) -> Button:
    return Button(labels("button-zebra-tutorial"), f"{PREFIX}:start", Style.success)


def lesson(reader: Reader, step: int, tried: str = "") -> Panel:
    """The page for this step, or for the next if the bet that was `tried` here is right."""
    if tried and tried == LESSONS[step].bet:
        step, tried = step + 1, ""
    scene = _scene(step, reader)
    words, labels = scene.words, scene.labels
    if step == len(LESSONS):
        told = words("zebra-tutorial-done")
        buttons = [Button(labels("zebra-tutorial-play"), f"{PREFIX}:{PLAY}", Style.success)]
    else:
        told = lines(
            words("zebra-tutorial-title", step=step + 1, steps=len(LESSONS)),
            words(f"zebra-tutorial-{LESSONS[step].topic}"),
        )
        buttons = [
            bet_button(scene.view, BETS[code], f"{PREFIX}:{step}:", labels)
            for code in LESSONS[step].choices
        ]
    text = paragraphs(
        lines(hand_in_words(scene), stakes(scene).point),
        told,
        tried and _try_again(scene, step, tried),
    )
    return Panel(text, (tuple(buttons),), picture(scene), hand_alt(scene))


def _try_again(scene: DealScene[View], step: int, tried: str) -> str:
    white, black = scene.view.totals_with(BETS[tried])
    better = bet_label(BETS[LESSONS[step].bet], scene.words)
    return scene.words("zebra-tutorial-try-again", white=white, black=black, bet=better)


def _scene(step: int, reader: Reader) -> DealScene[View]:
    *_, deal = ZEBRA.replay({**_DEAL, "moves": [[x.bet, x.answer] for x in LESSONS[:step]]})
    seats = (
        Seat(reader.labels("zebra-tutorial-you"), colour="red"),
        Seat(reader.labels("zebra-tutorial-coach"), colour="blue"),
    )
    return DealScene(reader.language, reader.preferences, view=deal.view(0), seats=seats, seat=0)

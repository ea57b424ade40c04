"""A review's pages: bets that were clearly worse or better than another, and then the luck."""

from __future__ import annotations

from collections.abc import Container
from typing import NamedTuple

from data.games import ZEBRA
from data.words import Words
from engine.game import Json
from engine.phrase import Phrase
from engine.seat import Seat
from engine.zebra.cards import Bet
from engine.zebra.phrases import name_bet
from engine.zebra.players.advice import appraise
from engine.zebra.view import View
from screens.panel import Panel
from screens.reader import Reader
from screens.table.review import Page
from screens.table.scene import DealScene
from screens.text import lines
from screens.zebra.hand import hand_alt, hand_in_words
from screens.zebra.table import picture
from screens.zebra.wording import stakes, which_bet


class Moment(NamedTuple):
    """Two bets, of which the player made the `better` only if this was their `best` bet.

    The `gain` is in the chance of winning the game.
    """

    view: View
    better: Bet
    worse: Bet
    gain: float
    reason: Phrase
    best: bool

    @property
    def decision(self) -> int:
        return self.view.decision

    def label(self, labels: Words) -> str:
        view = self.view
        name = labels("button-review-bet", round=view.round_number, bet=2 if view.first else 1)
        return f"⭐ {name}" if self.best else name

    def draw(self, reader: Reader, seats: tuple[Seat, ...]) -> Panel:
        view, words = self.view, reader.words
        scene = DealScene(
            reader.language, reader.preferences, view=view, seats=seats, seat=view.seat
        )
        verdict = words(
            "zebra-review-best" if self.best else "zebra-review-slip",
            better=name_bet(self.better),
            worse=name_bet(self.worse),
            gain=round(100 * self.gain),
        )
        text = lines(
            words(f"zebra-review-{which_bet(view)}", round=view.round_number),
            hand_in_words(scene),
            *stakes(scene),
            verdict,
            words.say(self.reason),
            "-# " + words("zebra-review-basis"),
        )
        return Panel(text, (), picture(scene), hand_alt(scene))


class Luck(NamedTuple):
    """A game that was `flawless` has no slip to show before this."""

    told: list[Phrase]
    flawless: bool
    decision: None = None

    def label(self, labels: Words) -> str:
        return labels("button-review-luck")

    def draw(self, reader: Reader, seats: tuple[Seat, ...]) -> Panel:
        words = reader.words
        praise = words("zebra-review-no-slips") if self.flawless else ""
        return Panel(lines(words("zebra-review-luck"), *map(words.say, self.told), praise))


def review(record: Json, seat: int, unchosen: Container[int]) -> list[Page]:
    *_, end = ZEBRA.replay(record)
    slips, best, luck = appraise(ZEBRA.master, end, seat, unchosen)
    return [
        *(Moment(s.view, s.better, s.played, s.cost, s.reason, best=False) for s in slips),
        *([Moment(*best, best=True)] if best else []),
        Luck(luck, flawless=not slips),
    ]

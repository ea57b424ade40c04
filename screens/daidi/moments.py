"""A review's pages: each is one moment of the deal, as its player saw it."""

from __future__ import annotations

from collections.abc import Container
from typing import NamedTuple

from data.games import DAIDI
from data.words import Words
from engine.daidi.cards import Cards, show
from engine.daidi.players.advice import Appraisal, appraise, explain
from engine.daidi.players.master import Master
from engine.daidi.position import View
from engine.game import Json
from engine.phrase import Phrase
from engine.seat import Seat
from screens.daidi import table
from screens.daidi.art import hand_picture, in_order
from screens.daidi.wording import move_label
from screens.panel import Panel
from screens.reader import Reader
from screens.table.scene import DealScene
from screens.text import lines


class Moment(NamedTuple):
    """Two moves, of which the player made the `better` only if this was their `best` move.

    A deal that was `flawless` has no slip to show before that one.
    """

    view: View
    better: Cards
    worse: Cards
    chips: float
    reason: Phrase
    best: bool
    flawless: bool

    @property
    def number(self) -> int:
        """Counted over the player's own moves."""
        return 1 + sum(turn.seat == self.view.seat for turn in self.view.position.history)

    @property
    def decision(self) -> int:
        return len(self.view.position.history)

    def label(self, labels: Words) -> str:
        return labels(f"button-review-{'best' if self.best else 'slip'}", number=self.number)

    def draw(self, reader: Reader, seats: tuple[Seat, ...]) -> Panel:
        view, rules = self.view, self.view.position.rules
        scene = DealScene(
            reader.language, reader.preferences, view=view, seats=seats, seat=view.seat
        )
        words, drawn = scene.words, scene.preferences.pictures
        hand = {"cards": show(in_order(scene))}
        verdict = words(
            "review-best" if self.best else "review-slip",
            better=move_label(self.better, rules, words),
            worse=move_label(self.worse, rules, words),
            chips=f"{self.chips:,.1f}",
        )
        text = lines(
            words("review-moment", number=self.number),
            words("review-no-slips") if self.flawless else "",
            "" if drawn else table.stakes(scene),
            "" if drawn else table.seat_lines(scene),
            table.to_beat(scene),
            "" if drawn else words("daidi-hand", **hand),
            verdict,
            words.say(self.reason),
            "-# " + words("review-basis"),
        )
        picture = hand_picture(scene, frozenset(self.better))
        return Panel(text, (), picture, scene.labels("daidi-hand-alt", **hand))


def review(record: Json, seat: int, unchosen: Container[int]) -> list[Moment]:
    *_, end = DAIDI.replay(record)
    return moments_of(DAIDI.master, appraise(DAIDI.master, end.turns_of(seat, unchosen)))


def moments_of(master: Master, appraisal: Appraisal) -> list[Moment]:
    """The slips, worst first, and then the best move."""
    slips, best = appraisal
    pairs = [(slip.view, slip.better, slip.played, slip.cost, False) for slip in slips]
    pairs += [(*best, True)] if best else []
    return [
        Moment(view, better, worse, chips, explain(master, view, better, worse), is_best, not slips)
        for view, better, worse, chips, is_best in pairs
    ]

"""A review's pages: each is one moment of the deal, as its player saw it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.daidi.cards import Cards, show
from engine.daidi.players.advice import Appraisal, explain
from engine.daidi.players.master import Master
from engine.daidi.position import View
from engine.phrase import Phrase
from engine.seat import Seat
from screens.daidi import table
from screens.daidi.art import hand_picture, in_order
from screens.daidi.review import AGAIN, PAGE, review_id
from screens.daidi.wording import move_label
from screens.panel import Button, Panel, Style
from screens.reader import Reader
from screens.table.scene import DealScene
from screens.text import lines


class Moment(NamedTuple):
    """Two moves, of which the player made the `better` only if this was their `best` move."""

    view: View
    better: Cards
    worse: Cards
    chips: float
    reason: Phrase
    best: bool

    @property
    def number(self) -> int:
        """Counted over the player's own moves."""
        return 1 + sum(turn.seat == self.view.seat for turn in self.view.position.history)


def moments_of(master: Master, appraisal: Appraisal) -> list[Moment]:
    """The slips, worst first, and then the best move."""
    slips, best = appraisal
    pairs = [(slip.view, slip.better, slip.played, slip.cost, False) for slip in slips]
    pairs += [(*best, True)] if best else []
    return [
        Moment(view, better, worse, chips, explain(master, view, better, worse), is_best)
        for view, better, worse, chips, is_best in pairs
    ]


def moment_panel(
    reader: Reader, deal: tuple[int, int], seats: Sequence[Seat], moments: list[Moment], page: int
) -> Panel:
    """The `deal` is named by its table and its number there."""
    moment = moments[page]
    view, rules = moment.view, moment.view.position.rules
    # The picture shows who held each seat, not who had left it by the end.
    present = tuple(replace(seat, away=False) for seat in seats)
    scene = DealScene(reader.language, reader.preferences, view=view, seats=present, seat=view.seat)
    words, labels, drawn = scene.words, scene.labels, scene.preferences.pictures
    hand = {"cards": show(in_order(scene))}
    verdict = words(
        "review-best" if moment.best else "review-slip",
        better=move_label(moment.better, rules, words),
        worse=move_label(moment.worse, rules, words),
        chips=f"{moment.chips:,.1f}",
    )
    text = lines(
        words("review-moment", number=moment.number),
        words("review-no-slips") if moments[0].best else "",
        "" if drawn else table.stakes(scene),
        "" if drawn else table.seat_lines(scene),
        table.to_beat(scene),
        "" if drawn else words("daidi-hand", **hand),
        verdict,
        words.say(moment.reason),
        "-# " + words("review-basis"),
    )

    pages = tuple(
        Button(
            labels("button-review-best" if each.best else "button-review-slip", number=each.number),
            review_id(*deal, PAGE, place),
            Style.primary if place == page else Style.secondary,
            disabled=place == page,
        )
        for place, each in enumerate(moments)
    )
    target = review_id(*deal, AGAIN, len(view.position.history))
    again = Button(labels("button-try-again"), target, Style.success)
    rows = (pages if len(pages) > 1 else (), (again,))
    picture = hand_picture(scene, frozenset(moment.better))
    return Panel(text, rows, picture, labels("daidi-hand-alt", **hand))

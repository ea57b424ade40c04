"""A review's pages: each is one moment of the deal, as its player saw it."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from engine.daidi.cards import Cards, show
from engine.daidi.players.advice import Appraisal
from engine.daidi.players.reasons import contrast
from engine.daidi.position import View
from engine.phrase import Phrase
from screens.daidi import table
from screens.daidi.art import hand_picture, in_order
from screens.daidi.review import AGAIN, PAGE, review_id
from screens.daidi.wording import move_label
from screens.panel import Button, Panel, Style
from screens.table.scene import Scene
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


def moments_of(appraisal: Appraisal) -> list[Moment]:
    """The slips, worst first, and then the best move."""
    slips, best = appraisal
    pairs = [(view, better, played, cost, False) for view, played, better, cost in slips]
    pairs += [(*best, True)] if best else []
    return [
        Moment(view, better, worse, chips, contrast(view, better, worse), is_best)
        for view, better, worse, chips, is_best in pairs
    ]


def moment_panel(ending: Scene[View], moments: list[Moment], page: int) -> Panel:
    """The `ending` is the player's own scene of the finished deal."""
    moment = moments[page]
    view, rules = moment.view, moment.view.position.rules
    scene = replace(ending, view=view, outcome=None)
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

    deal = scene.table.id, scene.table.match.number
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

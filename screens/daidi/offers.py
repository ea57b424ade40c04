"""Which plays a hand offers as buttons, and which in menus. The picker reaches any others."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from engine.daidi.cards import RANKS, Cards, write_move
from engine.daidi.naming import show_play
from engine.daidi.plays import Kind, Play
from engine.daidi.position import View
from screens.daidi.wording import play_label, spread
from screens.panel import MAX_BUTTONS, MAX_OPTIONS, MAX_ROWS, Button, Menu, Option, Row, Style
from screens.table.scene import Scene

_ROWS = MAX_ROWS - 1
# Buttons for this many cards fill two lines on a phone.
_CARDS_ON_BUTTONS = 10
# How many plays of each size are offered against a play of that size.
_ANSWERS = {1: 4, 2: 3, 3: 2, 5: 2}


def play_rows(scene: Scene[View], plays: Sequence[Play]) -> list[Row]:
    """A row of likely plays, then menus with every single and pair, and bigger plays that fit."""
    if len(plays) <= MAX_BUTTONS and sum(len(play.cards) for play in plays) <= _CARDS_ON_BUTTONS:
        return [_buttons(scene, plays)] if plays else []
    quick = _likely(scene.view, plays)
    if len(plays) <= MAX_OPTIONS:
        return [_buttons(scene, quick), _menu(scene, 0, "all", plays)]

    small = [play for play in plays if play.kind <= Kind.PAIR]
    bigger = [play for play in plays if play.kind > Kind.PAIR]
    menus = [(_contents(page), page) for page in _pages(small)]
    if bigger:
        name = "bigger" if len(bigger) <= MAX_OPTIONS else "some"
        menus.append((name, spread(bigger, MAX_OPTIONS)))
    quick += [page[0] for _, page in menus if len(page) == 1 and page[0] not in quick]
    several = [menu for menu in menus if len(menu[1]) > 1][:_ROWS]
    rows: list[Row] = [_menu(scene, number, *menu) for number, menu in enumerate(several)]
    return [_buttons(scene, quick), *rows] if len(rows) < _ROWS else rows


def _likely(view: View, plays: Sequence[Play]) -> list[Play]:
    """The lowest few and the highest, which are most moves. In the lead, five cards too."""
    if out := [play for play in plays if len(play.cards) == len(view.hand)]:
        return out
    if to_beat := view.position.to_beat:
        size = len(to_beat.cards)
        answers = [play for play in plays if len(play.cards) == size] or list(plays)
        room = _ANSWERS[len(answers[0].cards)]
        return answers if len(answers) <= room else [*answers[: room - 1], answers[-1]]
    fives = [play for play in plays if len(play.cards) == 5]
    small = spread([play for play in plays if len(play.cards) < 5], 3)
    return [*small, _tidiest(fives, view.hand)] if fives else small


def _tidiest(fives: Sequence[Play], hand: Cards) -> Play:
    """The weakest of those that break up the fewest pairs and sets."""
    held = Counter(card.rank for card in hand)

    def broken(play: Play) -> int:
        ranks = [card.rank for card in play.cards]
        return sum(held[rank] > ranks.count(rank) for rank in set(ranks))

    return min(fives, key=broken)


def _pages(plays: Sequence[Play]) -> list[Sequence[Play]]:
    """As few as hold the plays, evenly filled."""
    count = -(-len(plays) // MAX_OPTIONS)
    return [plays[len(plays) * n // count : len(plays) * (n + 1) // count] for n in range(count)]


def _contents(page: Sequence[Play]) -> str:
    if page[0].kind is not page[-1].kind:
        return "small"
    return "singles" if page[0].kind is Kind.SINGLE else "pairs"


def _menu(scene: Scene[View], number: int, name: str, plays: Sequence[Play]) -> Menu:
    rules, labels = scene.view.position.rules, scene.labels
    options = tuple(
        Option(play_label(play, rules, labels), write_move(play.cards)) for play in plays
    )
    first, last = (RANKS[play.cards[0].rank] for play in (plays[0], plays[-1]))
    placeholder = labels("daidi-menu", menu=name, count=len(plays), first=first, last=last)
    return Menu(scene.custom_id("play", number), placeholder, options)


def _buttons(scene: Scene[View], plays: Sequence[Play]) -> tuple[Button, ...]:
    """The play that goes out stands out."""
    view = scene.view
    return tuple(
        Button(
            show_play(play, view.position.rules),
            scene.custom_id("play", write_move(play.cards)),
            Style.success if len(play.cards) == len(view.hand) else Style.primary,
        )
        for play in plays
    )

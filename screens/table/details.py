"""The private pages behind a table's Details button: the overview, the score sheet, a past deal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from engine.phrase import Refusal, Typed
from engine.place import Display
from engine.table import Phase
from engine.terms import MAX_PEOPLE
from screens.panel import Button, Menu, Option, Panel, Row
from screens.table import bench, frame
from screens.table.scene import MatchScene, Scene
from screens.text import lines, paragraphs

# With the longest names and the highest stakes, this many still fit one message.
_DEALS_A_PAGE = 10


def page(
    scene: MatchScene[Any], where: Sequence[str], *sections: str, buttons: Sequence[Button] = ()
) -> Panel:
    """`where` is the rest of the custom id, then a menu's value.

    `sections` and `buttons` are what the game adds to the overview.
    """
    match where:
        case ["sheet", number] if scene.match.scores:
            return sheet(scene, int(number))
        case ["deal", number]:
            return past_deal(scene, int(number))
    return _overview(scene, sections, buttons)


def _overview(scene: MatchScene[Any], sections: Sequence[str], own: Sequence[Button]) -> Panel:
    labels = scene.labels
    seats = (frame.seat_name(scene, number) for number in range(len(scene.seats)))
    text = paragraphs(
        lines(frame.title(scene), *seats, frame.next_up(scene)),
        frame.match(scene),
        *sections,
        lines(frame.unscored(scene), frame.seal(scene)),
    )
    buttons = [*own, Button(labels("button-rules"), frame.lasting_id(scene, "rules"))]
    if scene.terms.deals > 1 and scene.match.scores:
        buttons.insert(0, sheet_button(scene, len(scene.match.scores)))
    if isinstance(scene, Scene):
        buttons += bench.seats_button(scene)
    if scene.place and Display.GUEST in scene.place.displays and scene.phase is not Phase.OVER:
        # Only whoever installed the app has `leave` and `/preferences` there.
        leave = Button(labels("button-leave"), frame.lasting_id(scene, "leave"))
        preferences = Button(labels("button-preferences"), "preferences")
        return Panel(text, (tuple(buttons), (preferences, leave)))
    return Panel(text, (tuple(buttons),))


def sheet_button(scene: MatchScene[Any], deal: int) -> Button:
    """To the page of the score sheet that has this deal."""
    return _to_page(scene, scene.labels("button-sheet"), (deal - 1) // _DEALS_A_PAGE)


def sheet(scene: MatchScene[Any], number: int) -> Panel:
    """A line for each deal, under a line of names that is repeated when a column changes hands."""
    words, labels = scene.words, scene.labels
    pages = -(-len(scene.match.scores) // _DEALS_A_PAGE)
    number = max(0, min(number, pages - 1))
    deals = range(1, len(scene.match.scores) + 1)[number * _DEALS_A_PAGE :][:_DEALS_A_PAGE]
    width = max(
        len(frame.score(scene, score)) for deal in deals for score in scene.match.scores[deal - 1]
    ) + (not scene.terms.rotate)
    told, above = [], None
    for deal, columns in zip(deals, _columns(scene, deals), strict=True):
        names = [name for name, _ in columns]
        if names != above:
            new = (n for n, name in enumerate(names) if not above or name != above[n])
            told.append("-# " + " · ".join(words("seat", number=n + 1, name=names[n]) for n in new))
        told.append(_line(scene, deal, [score for _, score in columns], width))
        above = names
    heading = f"{frame.title(scene)} · {words('button-sheet')}"
    options = tuple(_option(scene, deal) for deal in deals)
    buttons = [overview_button(scene)]
    if number:
        buttons.append(_to_page(scene, labels("button-earlier"), number - 1))
    if number < pages - 1:
        buttons.append(_to_page(scene, labels("button-later"), number + 1))
    menu = Menu(frame.lasting_id(scene, "details", "deal"), labels("sheet-choose"), options)
    return Panel(paragraphs(heading, lines(*told), frame.match(scene)), (menu, tuple(buttons)))


def past_deal(scene: MatchScene[Any], deal: int, result: Panel | None = None) -> Panel:
    """One deal of the sheet: the game's own `result` for it, or else just the scores."""
    words = scene.words
    if not 1 <= deal <= len(scene.match.scores):
        raise Refusal("stale")
    if result is None:
        scores = zip(_holders(scene, deal), scene.match.scores[deal - 1], strict=True)
        totals = (
            words("match-total", name=name, total=frame.score(scene, n)) for name, n in scores
        )
        result = Panel(lines(*totals))
    heading = words("sheet-deal", number=deal)
    void = words("sheet-deal-void") if deal in scene.match.voided else ""
    rows: tuple[Row, ...] = (*result.rows, (sheet_button(scene, deal),))
    return result._replace(text=lines(f"**{heading}**", void, result.text), rows=rows)


def _holders(scene: MatchScene[Any], deal: int) -> list[Typed]:
    seats = range(len(scene.match.scores[deal - 1]))
    return [scene.name_of(seat, scene.match.holder(seat, deal)) for seat in seats]


def _columns(scene: MatchScene[Any], deals: range) -> list[Sequence[tuple[Typed, int | None]]]:
    """Each deal's names and scores. Where people take turns, each has a column, if all fit."""
    rows = [list(zip(_holders(scene, n), scene.match.scores[n - 1], strict=True)) for n in deals]
    names = dict.fromkeys(name for row in rows for name, _ in row)
    seated = {(seat, name) for row in rows for seat, (name, _) in enumerate(row)}
    # The books do not say whether a match had a bench, but people who change seats show it.
    if (scene.terms.rotate or len(seated) > len(names)) and len(names) <= MAX_PEOPLE:
        return [[(name, row.get(name)) for name in names] for row in map(dict, rows)]
    return list(rows)


def _line(scene: MatchScene[Any], deal: int, scores: Sequence[int | None], width: int) -> str:
    """In a code span, so that the columns line up. Whoever sat the deal out has a dot."""
    cells = " ".join(("·" if n is None else frame.score(scene, n)).rjust(width) for n in scores)
    line = f"`#{deal:<2}  {cells}`"
    return scene.words("sheet-line-void", line=line) if deal in scene.match.voided else line


def _option(scene: MatchScene[Any], deal: int) -> Option:
    row, labels = scene.match.scores[deal - 1], scene.labels
    best = _holders(scene, deal)[row.index(max(row))]
    won = labels("match-total", name=best, total=frame.score(scene, max(row)))
    void = deal in scene.match.voided
    name = labels("sheet-deal", number=deal)
    return Option(name, str(deal), labels("sheet-deal-void") if void else won)


def _to_page(scene: MatchScene[Any], label: str, number: int) -> Button:
    return Button(label, frame.lasting_id(scene, "details", "sheet", number))


def overview_button(scene: MatchScene[Any]) -> Button:
    return Button(scene.labels("button-details"), frame.lasting_id(scene, "details", "overview"))

"""The forms of a score sheet, and the list from which a deal is chosen to be corrected."""

from __future__ import annotations

from collections.abc import Sequence

from screens.confirm import question
from screens.panel import MAX_OPTIONS, Box, Form, Menu, Option, Panel
from screens.scores.scene import pager
from screens.sheets.scene import SheetScene, scores_of
from service.scores import Page

_LONGEST_ENTRY = 30
MAX_GUESTS_TYPED = 800


def deal_form(scene: SheetScene, form_id: int) -> Form:
    sheet = scene.sheet
    title = scene.labels("sheet-deal", number=len(sheet.deals) + 1)
    target = scene.target("entered", form_id, sheet.version)
    return Form(target, title, _boxes(scene, sheet.playing, [""] * len(sheet.playing)))


def correction_form(scene: SheetScene, key: int) -> Form:
    number = scene.sheet.number_of(key)
    deal = scene.sheet.deals[number - 1]
    boxes = _boxes(scene, deal.players, [str(entry) for entry in deal.row.entries])
    return Form(scene.target("corrected", key), scene.labels("sheet-deal", number=number), boxes)


def guests_form(scene: SheetScene) -> Form:
    labels = scene.labels
    box = Box("names", labels("score-guest-names"), MAX_GUESTS_TYPED)
    return Form(scene.target("named"), labels("button-score-guests"), (box,))


def deals_to_correct(scene: SheetScene, page_number: int) -> Panel:
    """Newest first."""
    labels = scene.labels
    deals = [(n, deal) for n, deal in enumerate(scene.sheet.deals, 1) if not deal.void][::-1]
    page = Page.nearest(page_number, MAX_OPTIONS, len(deals))
    options = tuple(
        Option(
            f"{labels('sheet-deal', number=number)}: {deal.row}",
            str(deal.key),
            labels.escape(scene.tally(scores_of(deal))),
        )
        for number, deal in deals[page.start :][: page.size]
    )
    menu = Menu(scene.target("chosen"), labels("sheet-choose"), options)
    return Panel(scene.words("score-which-deal"), (menu, pager(page, scene.target("correct"))))


def whether_to_finish(scene: SheetScene) -> Panel:
    text, label = scene.words("ask-finish-sheet"), scene.labels("button-score-finish")
    return question(scene.labels, text, label, scene.target("finished"))


def _boxes(scene: SheetScene, players: Sequence[int], texts: Sequence[str]) -> tuple[Box, ...]:
    hint = scene.labels("score-box-cards" if scene.for_chips else "score-box-points")
    return tuple(
        Box(str(player), scene.labels.escape(scene.names[player]), _LONGEST_ENTRY, hint, text)
        for player, text in zip(players, texts, strict=True)
    )

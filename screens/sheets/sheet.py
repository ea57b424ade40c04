"""A score sheet's one message."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from data.players import Preferences
from engine.phrase import Phrase, Typed
from engine.sheets.rows import Loss
from engine.sheets.sheet import SheetDeal
from screens.panel import Button, Menu, Option, Panel, Row, Style
from screens.pictures.lettering import drawable
from screens.pictures.palette import GOLD, PAPER
from screens.pictures.rows import Cell, Column, Grid, Line, RowsPicture, by_sign
from screens.scores.buttons import DEBTS
from screens.sheets.scene import SheetScene, scores_of
from screens.text import chips, lines, paragraphs

DEALS_DRAWN = 4

_NUMBERS_LISTED = 12


def sheet_panel(scene: SheetScene, readers: Sequence[Preferences], *, resting: bool) -> Panel:
    """`readers` are those of the members on it. A `resting` one will soon be out of reach."""
    sheet, words = scene.sheet, scene.words
    last = [(n, deal) for n, deal in enumerate(sheet.deals, 1) if not deal.void][-DEALS_DRAWN:]
    told = [
        Phrase("score-deal-line", number=n, scores=scene.tally(scores_of(deal))) for n, deal in last
    ]
    pictures = [each.pictures for each in readers] or [True]
    in_words = not all(pictures) or not all(map(drawable, scene.names.values()))
    totals = Phrase("score-totals", scores=scene.tally(sheet.totals()))
    resting = resting and not sheet.close
    text = paragraphs(
        lines(_title(scene), f"-# {words.say(sheet.scoring.description)}"),
        lines(*map(words.say, told)) if in_words else "",
        lines(*_arithmetic(scene, *last[-1])) if last and not sheet.close else "",
        lines(*_amendments(scene)),
        lines(words.say(totals) if last else "", *(_ending if sheet.close else _next)(scene)),
        f"-# {words('resting')}" if resting else "",
    )
    panel = Panel(text, _controls(scene, resting))
    if not (any(pictures) and sheet.people):
        return panel
    alt = lines(*map(scene.labels.say, told or [totals]))
    return panel._replace(picture=_picture(scene, last), alt=alt)


def _title(scene: SheetScene) -> str:
    return scene.words("score-title", game=Phrase(f"game-{scene.sheet.terms.game}"))


def _arithmetic(scene: SheetScene, number: int, deal: SheetDeal) -> Iterator[str]:
    words, row, names = scene.words, deal.row, [scene.names[player] for player in deal.players]
    winners = Typed(", ".join(names[seat] for seat in row.outcome.winners))
    yield words("score-won", number=number, names=winners)
    for name, loss in zip(names, row.losses, strict=False):
        if loss.cards:
            yield words("loss-of", name=name, loss=_tell_loss(loss))
    for name, entry in zip(names, row.entries, strict=True):
        if entry.takes_all:
            yield words("score-takes-all", name=name)
    losses = zip(row.losses, row.outcome.scores, strict=False)
    if not row.losses or any(loss.cards and loss.chips != -score for loss, score in losses):
        yield words.escape(scene.tally(scores_of(deal)))
    yield "-# " + words("score-entered-by", name=scene.names[deal.by])


def _tell_loss(loss: Loss) -> Phrase:
    product = Phrase("loss-cards", cards=loss.cards, stake=loss.stake)
    if loss.multiplier > 1:
        product = Phrase("loss-many", product=product, times=loss.multiplier, cards=loss.cards)
    if loss.doublings:
        product = Phrase("loss-starred", product=product, times=2**loss.doublings)
    return Phrase("loss-total", product=product, chips=loss.chips)


def _amendments(scene: SheetScene) -> Iterator[str]:
    sheet = scene.sheet
    if (news := sheet.amendment) and not sheet.close:
        key = "score-undone" if news.undone else "score-corrected"
        yield scene.words(key, name=scene.names[news.by], number=news.number, was=Typed(news.was))
    numbered = list(enumerate(sheet.deals, 1))
    for key, numbers in (
        ("score-corrections", [str(n) for n, deal in numbered if deal.corrected]),
        ("score-voids", [str(n) for n, deal in numbered if deal.void]),
    ):
        if numbers:
            listed = ["…"] * (len(numbers) > _NUMBERS_LISTED) + numbers[-_NUMBERS_LISTED:]
            yield "-# " + scene.words(key, numbers=", ".join(listed))


def _next(scene: SheetScene) -> Iterator[str]:
    sheet, words = scene.sheet, scene.words
    if sheet.playing:
        yield words("score-playing", names=Typed(", ".join(scene.names[p] for p in sheet.playing)))
    if not sheet.deals:
        yield "-# " + words("score-how-chips" if scene.for_chips else "score-how-points")


def _ending(scene: SheetScene) -> Iterator[str]:
    sheet, words, names = scene.sheet, scene.words, scene.names
    yield words(f"score-{sheet.close}", deals=len(sheet.standing_deals))
    for debtor, creditor, amount in (debts := sheet.debts()):
        owed = chips(amount, sheet.place.chip_name, words)
        yield words("debt", debtor=names[debtor], creditor=names[creditor], chips=owed)
    if debts:
        yield f"-# {words('score-debts-note')} {words('debts-play-money')}"


def _controls(scene: SheetScene, resting: bool) -> tuple[Row, ...]:
    sheet, labels = scene.sheet, scene.labels
    if sheet.close:
        return ((Button(labels("button-score-settle"), f"{DEBTS}:0"),),) if sheet.debts() else ()

    def button(name: str, *parts: object, style: Style = Style.secondary) -> Button:
        return Button(labels(f"button-score-{name}"), scene.target(name, *parts), style)

    options = tuple(
        Option(labels.escape(scene.names[player]), str(player), chosen=player in sheet.playing)
        for player in sheet.present
    )
    choice = Menu(scene.target("playing"), labels("score-who"), options, several=True)
    nothing_to_choose = sheet.playing == sheet.present and len(options) <= sheet.scoring.seats[0]
    members = (button("join", style=Style.success), button("leave"))
    newcomers = (*(members if sheet.place.books.shared else ()), button("guests"))
    standing = sheet.standing_deals
    mending = (button("undo", standing[-1].key), button("correct")) if standing else ()
    return (
        *(() if nothing_to_choose else (choice,)),
        newcomers if sheet.occasion.has_host else (),
        (*mending, button("finish")),
        (button("add", style=Style.primary), *((button("refresh"),) if resting else ())),
    )


def _picture(scene: SheetScene, last: Sequence[tuple[int, SheetDeal]]) -> RowsPicture:
    def cell(deal: SheetDeal, player: int) -> Cell:
        if player not in deal.players:
            return Cell()
        seat, outcome = deal.players.index(player), deal.row.outcome
        return Cell(scene.figure(outcome.scores[seat]), GOLD if seat in outcome.winners else PAPER)

    sheet, totals = scene.sheet, scene.sheet.totals()
    drawn = (
        Line(
            scene.names[each.player],
            (
                *(cell(deal, each.player) for _, deal in last),
                by_sign(scene.figure(totals[each.player])),
            ),
            marked=each.playing and not sheet.close,
            faint=not (each.playing or sheet.close),
        )
        for each in sheet.people
    )
    columns = (*(Column(f"#{number}", 92) for number, _ in last), Column("=", 136, main=True))
    return RowsPicture((Grid(columns, tuple(drawn)),))

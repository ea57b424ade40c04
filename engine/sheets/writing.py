"""Writing on a score sheet: entering a deal, taking it back, correcting it, and closing."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from engine.phrase import Refusal
from engine.sheets.rows import read_line, read_row
from engine.sheets.sheet import IDLE_SECONDS, MAX_DEALS, Amendment, Close, Sheet, SheetDeal

# No deal is played this fast, so two people who type the same row mean the same deal.
_SAME_DEAL_SECONDS = 30
_FORMS_KEPT = 20


class FilledForm(NamedTuple):
    """It was opened on that `version` of the sheet. `texts` are by player."""

    id: int
    version: int
    texts: Mapping[int, str]


def enter_form(sheet: Sheet, by: int | None, form: FilledForm, now: float) -> Sheet:
    """For those who were playing when the form was opened."""
    writer, players = sheet.check_writer(by), tuple(form.texts)
    if form.id in sheet.forms:
        raise Refusal("score-form-sent")
    if not set(players) <= set(sheet.present):
        raise Refusal("score-people-changed")
    row = read_row(sheet.scoring, list(form.texts.values()))
    unseen = [deal for deal in sheet.standing_deals if deal.key > form.version]
    sheet = replace(sheet, forms=(*sheet.forms, form.id)[-_FORMS_KEPT:])
    return _enter(sheet, SheetDeal(sheet.version + 1, players, row, now, writer), unseen)


def enter_line(sheet: Sheet, by: int | None, line: str, now: float) -> Sheet:
    writer = sheet.check_writer(by)
    sheet.check_enough_playing()
    row = read_line(sheet.scoring, line, len(sheet.playing))
    unseen = [d for d in sheet.standing_deals if d.by != by and now - d.at < _SAME_DEAL_SECONDS]
    return _enter(sheet, SheetDeal(sheet.version + 1, sheet.playing, row, now, writer), unseen)


def undo(sheet: Sheet, by: int | None, key: int) -> Sheet:
    """Only if the deal with this key is still the last that counts."""
    writer, number = sheet.check_writer(by), sheet.number_of(key)
    if (last := sheet.standing_deals[-1]).key != key:
        raise Refusal("score-deal-changed")
    deals = tuple(deal for deal in sheet.deals if deal is not last)
    return replace(sheet, deals=deals, amendment=Amendment(writer, number, str(last.row), True))


def correct(sheet: Sheet, by: int | None, key: int, texts: Mapping[int, str]) -> Sheet:
    """The deal keeps its place and its time."""
    writer, number = sheet.check_writer(by), sheet.number_of(key)
    old = sheet.deals[number - 1]
    if tuple(texts) != old.players:
        raise Refusal("score-people-changed")
    row = read_row(sheet.scoring, list(texts.values()))
    if row.entries == old.row.entries:
        raise Refusal("score-same-row")
    new = SheetDeal(sheet.version + 1, old.players, row, old.at, writer, corrected=True)
    deals = tuple(new if deal is old else deal for deal in sheet.deals)
    return replace(sheet, deals=deals, amendment=Amendment(writer, number, str(old.row), False))


def finish(sheet: Sheet) -> Sheet:
    return sheet if sheet.close else replace(sheet, close=Close.FINISHED)


def lapse(sheet: Sheet, now: float) -> Sheet:
    idle = not sheet.close and now >= sheet.since + IDLE_SECONDS
    return replace(sheet, close=Close.IDLE) if idle else sheet


def _enter(sheet: Sheet, deal: SheetDeal, unseen: list[SheetDeal]) -> Sheet:
    """`unseen` are the deals that its writer may not have known of."""
    for other in unseen:
        if (other.players, other.row.entries) == (deal.players, deal.row.entries):
            raise Refusal("score-entered-already", number=sheet.number_of(other.key))
    if len(sheet.deals) >= MAX_DEALS:
        raise Refusal("score-too-many-deals", limit=MAX_DEALS)
    return replace(sheet, deals=(*sheet.deals, deal), amendment=None)

"""Score sheets in the database. Whoever holds a set of books may write on its sheets."""

from __future__ import annotations

import logging
from dataclasses import replace

from data import formats
from data.database import Queries, slots
from data.formats.sheets import StoredSheet
from data.scores.books import hold_book
from data.scores.deals import record_deal, void_deal
from engine.game import Json
from engine.phrase import Refusal
from engine.sheets.sheet import Sheet

log = logging.getLogger(__name__)

TOPIC = "sheet"
"""Of their messages."""


async def load(db: Queries, sheet_id: int) -> Sheet | None:
    """None too for one that is damaged. Its deals are safe in the books."""
    sql = "SELECT version, books_key, state FROM sheets WHERE id = $1"
    if (row := await db.one(sql, sheet_id)) is None:
        return None
    version, books_key, state = row
    try:
        stored = formats.read(state, StoredSheet)
        booked = [deal.booked for deal in stored.deals]
        sql = (
            "SELECT deal FROM deals WHERE guild_id = $1 AND voided_at IS NOT NULL "
            f"AND deal IN ({slots(len(booked), first=2)})"
        )
        voided = {deal for (deal,) in await db.all(sql, books_key, *booked)} if booked else ()
        return stored.load(sheet_id, version, books_key, voided)
    except (ValueError, LookupError, Refusal) as error:
        log.error("Score sheet %d cannot be read: %s", sheet_id, error)
        return None


async def hold(tx: Queries, sheet_id: int) -> Sheet | None:
    """The sheet, which nobody else can change until the transaction ends."""
    if (key := await tx.value("SELECT books_key FROM sheets WHERE id = $1", sheet_id)) is None:
        return None
    await hold_book(tx, key)
    return await load(tx, sheet_id)


async def save(tx: Queries, before: Sheet | None, after: Sheet, now: float) -> Sheet:
    """Book the deals that are new, and void those that are gone."""
    kept = {deal.booked for deal in after.deals}
    for deal in before.standing_deals if before else ():
        if deal.booked is not None and deal.booked not in kept:
            await void_deal(tx, after.books_key, deal.booked, now)
    deals = [
        deal if deal.booked else replace(deal, booked=await record_deal(tx, after.result_of(deal)))
        for deal in after.deals
    ]
    after = replace(after, deals=tuple(deals), version=after.version + 1)
    await tx.run(
        "INSERT INTO sheets (id, version, books_key, is_open, since, state) "
        f"VALUES ({slots(6)}) ON CONFLICT (id) "
        "DO UPDATE SET version = $2, is_open = $4, since = $5, state = $6",
        after.id,
        after.version,
        after.books_key,
        int(not after.close),
        after.since,
        formats.write(StoredSheet.of(after)),
    )
    if before is None or named_on(before) != named_on(after):
        await tx.run("DELETE FROM sheet_people WHERE sheet_id = $1", after.id)
        rows = [(player, after.id) for player in named_on(after)]
        await tx.many("INSERT INTO sheet_people VALUES ($1, $2)", rows)
    return after


def named_on(sheet: Sheet) -> set[int]:
    writers = {deal.by for deal in sheet.deals} | {a.by for a in [sheet.amendment] if a}
    return {*(each.player for each in sheet.people), *sheet.keepers, *writers}


async def delete(tx: Queries, sheet_id: int) -> None:
    await tx.run("DELETE FROM sheets WHERE id = $1", sheet_id)
    await tx.run("DELETE FROM messages WHERE topic = $1 AND owner = $2", TOPIC, sheet_id)


async def last_used(db: Queries) -> dict[int, float]:
    """For every sheet, by its id."""
    return {row[0]: row[1] for row in await db.all("SELECT id, since FROM sheets")}


async def in_books(db: Queries, books_key: int) -> list[int]:
    sql = "SELECT id FROM sheets WHERE books_key = $1 ORDER BY id"
    return [sheet_id for (sheet_id,) in await db.all(sql, books_key)]


async def naming(db: Queries, player: int | None, *, only_open: bool = False) -> list[Sheet]:
    rows = await db.all(
        "SELECT id FROM sheet_people JOIN sheets ON id = sheet_id "
        "WHERE player_id = $1 AND is_open >= $2 ORDER BY books_key, id",
        player,
        int(only_open),
    )
    return [sheet for (sheet_id,) in rows if (sheet := await load(db, sheet_id))]


async def sheets_about(db: Queries, player: int) -> list[Json]:
    """For a person's copy of their data."""
    return [
        {
            "books": sheet.place.books,
            "server": str(sheet.place.guild_id) if sheet.place.guild_id else None,
            "channel": str(sheet.place.channel_id),
            "game": sheet.terms.game,
            "open": not sheet.close,
            "total": sheet.totals().get(player, 0),
            "deals_entered": [deal.booked for deal in sheet.deals if deal.by == player],
        }
        for sheet in await naming(db, player)
    ]

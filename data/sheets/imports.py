"""Imports in the database: offered, accepted and undone, each as a whole."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from data import formats
from data.database import Queries, Row, slots
from data.formats.imports import StoredSummary
from data.scores.books import hold_book, open_book
from data.scores.guests import meet_guests
from data.sheets.drafts import Draft, Known
from engine.phrase import Refusal
from engine.place import Books

_SELECT = "SELECT id, books_key, stage, since, summary FROM imports"


class Stage(StrEnum):
    OFFERED = "offered"
    ENTERING = "entering"
    ENTERED = "entered"
    UNDOING = "undoing"
    UNDONE = "undone"  # Its row is deleted.


_STANDING = f"stage IN ('{Stage.ENTERING}', '{Stage.ENTERED}')"
_UNDER_WAY = f"stage IN ('{Stage.ENTERING}', '{Stage.UNDOING}')"


class Import(NamedTuple):
    """`since` is when it was offered, and later when it was accepted."""

    id: int
    books_key: int
    stage: Stage
    since: float
    summary: StoredSummary


async def load(db: Queries, import_id: int) -> Import | None:
    row = await db.one(f"{_SELECT} WHERE id = $1", import_id)
    return None if row is None else _read(row)


async def standing(db: Queries, books_key: int) -> list[Import]:
    """Newest first."""
    sql = f"{_SELECT} WHERE books_key = $1 AND {_STANDING} ORDER BY since DESC, id"
    return [_read(row) for row in await db.all(sql, books_key)]


async def unfinished(db: Queries) -> list[Import]:
    return [_read(row) for row in await db.all(f"{_SELECT} WHERE stage <> '{Stage.ENTERED}'")]


async def check_none_under_way(db: Queries, books_key: int) -> None:
    sql = f"SELECT 1 FROM imports WHERE books_key = $1 AND {_UNDER_WAY} LIMIT 1"
    if await db.value(sql, books_key):
        raise Refusal("import-under-way")


async def known_in(db: Queries, books_key: int) -> Known:
    imports = await standing(db, books_key)
    known = Known([each.id for each in imports], set(), {each.summary.end for each in imports})
    for each in imports:
        sql = "SELECT marks FROM import_batches WHERE import_id = $1"
        for (marks,) in await db.all(sql, each.id):
            known.marks.update(marks.split())
    return known


async def offer(tx: Queries, offered: Import, draft: Draft, known: Known) -> None:
    await tx.run(
        f"INSERT INTO imports (id, books_key, stage, since, summary, beside) VALUES ({slots(6)})",
        offered.id,
        offered.books_key,
        offered.stage.value,
        offered.since,
        formats.write(offered.summary),
        str(sorted(known.ids)),
    )
    await tx.many(
        "INSERT INTO import_batches (import_id, number, marks, deals) VALUES ($1, $2, $3, $4)",
        [(offered.id, number, *batch) for number, batch in enumerate(draft.batches)],
    )


async def drop_offers(db: Queries, books_key: int, before: float) -> None:
    sql = "DELETE FROM imports WHERE books_key = $1 AND stage = $2 AND since < $3"
    await db.run(sql, books_key, Stage.OFFERED.value, before)


async def accept(tx: Queries, books_key: int, books: Books, import_id: int, now: float) -> Import:
    """From here on all of it reaches the books, whatever happens. Raises Refusal."""
    await open_book(tx, books_key, books)
    found = await load(tx, import_id)
    if found is None or found.books_key != books_key:
        raise Refusal("import-lapsed")
    if found.stage is not Stage.OFFERED:
        raise Refusal("second-tap")
    await check_none_under_way(tx, books_key)
    beside = await tx.value("SELECT beside FROM imports WHERE id = $1", import_id)
    if beside != str(sorted(each.id for each in await standing(tx, books_key))):
        raise Refusal("import-lapsed")
    people = found.summary.people
    guests = await meet_guests(tx, books_key, [each.name for each in people])
    met = (replace(p, name="", player=g.player) for p, g in zip(people, guests, strict=True))
    summary = replace(found.summary, people=tuple(met))
    sql = "UPDATE imports SET stage = $2, since = $3, summary = $4 WHERE id = $1"
    await tx.run(sql, import_id, Stage.ENTERING.value, now, formats.write(summary))
    return found._replace(stage=Stage.ENTERING, since=now, summary=summary)


async def undo(tx: Queries, books_key: int, import_id: int) -> Import:
    """From here on all of it is voided, whatever happens. Raises Refusal."""
    await hold_book(tx, books_key)
    sql = f"UPDATE imports SET stage = $3 WHERE id = $1 AND books_key = $2 AND {_STANDING}"
    changed = await tx.run(sql, import_id, books_key, Stage.UNDOING.value)
    if (found := await load(tx, import_id)) is None or found.books_key != books_key:
        raise Refusal("import-undone")
    if not changed:
        raise Refusal("import-under-way" if found.stage is Stage.UNDOING else "import-lapsed")
    return found


def _read(row: Row) -> Import:
    return Import(row[0], row[1], Stage(row[2]), row[3], formats.read(row[4], StoredSummary))

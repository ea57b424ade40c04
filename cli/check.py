"""Test the settings, the database's integrity, and that the ledger agrees with the deals."""

from __future__ import annotations

import argparse
import asyncio
import sys

from data.database import Database, connect, exists, schema
from data.scores.audit import audit, rebuild
from data.settings import ignored_settings, load_settings
from data.tables import damaged_tables

_MOST_SHOWN = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--quick", action="store_true", help="do not play each deal again")
    parser.add_argument(
        "--rebuild", action="store_true", help="count the totals again if they do not add up"
    )


def run(args: argparse.Namespace) -> int:
    settings = load_settings()
    token = settings.discord_token.get_secret_value()
    print("Settings: good." if token else "Settings: good, but `run` will need a DISCORD_TOKEN.")
    for note in ignored_settings():
        print(note, file=sys.stderr)
    if not exists(settings.database):
        print(f"Database: none yet at {settings.database}. The first `run` makes it.")
        return 0
    problems = asyncio.run(_check(settings.database, args))
    for problem in problems[:_MOST_SHOWN]:
        print(problem, file=sys.stderr)
    if len(problems) > _MOST_SHOWN:
        print(f"And {len(problems) - _MOST_SHOWN:,} more.", file=sys.stderr)
    return 1 if problems else 0


async def _check(url: str, args: argparse.Namespace) -> list[str]:
    async with await connect(url) as db:
        version = await schema.current_version(db, db)
        if damage := await db.damage():
            return [f"{db.where} is damaged: restore it from a backup.", *damage]
        print(f"Database: {db.where} is sound, in format {version}.")
        if version < schema.newest():
            print(f"Ledger: not checked until `run` has brought it to format {schema.newest()}.")
            return []
        tables = [f"Table {table_id} is damaged." for table_id in await damaged_tables(db)]
        return tables + await _check_books(db, replay=not args.quick, mend=args.rebuild)


async def _check_books(db: Database, *, replay: bool, mend: bool) -> list[str]:
    async with db.snapshot() as snapshot:
        found = await audit(snapshot, replay=replay)
    if found.faults:
        return found.faults + found.miscounts
    if found.miscounts and mend:
        await rebuild(db)
        print("Totals: rebuilt.")
        return await _check_books(db, replay=False, mend=False)
    if found.miscounts:
        return ["The ledger is whole, so `check --rebuild` will mend these:", *found.miscounts]
    print(f"Ledger: {found.entries:,} entries agree with {found.deals:,} deals and every total.")
    return []

"""Copy the database to a new SQLite file. The bot may keep running meanwhile."""

from __future__ import annotations

import argparse
import asyncio
from pathlib import Path

from data.database import back_up, connect
from data.database.files import path_of
from data.settings import load_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="where to write it; it must not exist yet")


def run(args: argparse.Namespace) -> int:
    asyncio.run(_back_up(load_settings().database, path_of(args.file)))
    return 0


async def _back_up(url: str, file: Path) -> None:
    async with await connect(url) as db:
        await back_up(db, file)
    print(f"Backed up {db.where} to {file} ({file.stat().st_size:,} bytes).")

"""All that we use of aiosqlite's private side. tests/store/test_database.py notices if it moves."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from typing import TypeVar

import aiosqlite

T = TypeVar("T")


def make_daemon(connection: aiosqlite.Connection) -> None:
    """Or a connection left open would keep the program from ending. Call it before connecting."""
    connection._thread.daemon = True


async def on_thread(connection: aiosqlite.Connection, work: Callable[[sqlite3.Connection], T]) -> T:
    """Many statements at one hop to the thread. docs/internals/database.md says why."""
    result: T = await connection._execute(work, connection._conn)  # type: ignore[no-untyped-call]
    return result

"""The service with no bot around it, for commands that change what it keeps."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from secrets import SystemRandom

from data.database import Database, schema
from data.database.restoring import give_to_owner
from data.database.sqlite import Sqlite
from data.erasures import ENDING, ErasuresFile
from data.settings import load_settings
from messaging import clock
from service.room import CardRoom


@asynccontextmanager
async def still_room(database: Database) -> AsyncIterator[CardRoom]:
    """No clock runs in it, and nobody is dealt in."""
    room = CardRoom(database, clock, SystemRandom(), 0)
    await room.timers.stop()
    await room.matchmaker.stop()
    file = room.players.erasures
    if key := load_settings().erasure_key.get_secret_value():
        file.use_key(key)
    try:
        yield room
    finally:
        await room.queues.stop()
        _hand_over(file, database)


async def apply_erasures(database: Database, others: Iterable[ErasuresFile]) -> None:
    """Those in the database's own file, which first takes in the `others`."""
    file = ErasuresFile.of(database)
    file.add(line for other in others for line in other.lines())
    _hand_over(file, database)
    if not file.erasures():
        print(f"Erasures: none are listed in {file.path}.")
    elif await schema.current_version(database, database) < schema.newest():
        print("Erasures: applied when this release starts. An older release will not apply them.")
    else:
        async with still_room(database) as room:
            print(f"Erasures: {await room.eraser.catch_up():,} made since have been applied.")


def files_of_neighbours(database: Database) -> list[ErasuresFile]:
    """On PostgreSQL a restore fills a new database, and is not told which it takes over from."""
    folder = ErasuresFile.of(database).path.parent
    return [ErasuresFile(path) for path in sorted(folder.glob(f"postgres-*{ENDING}"))]


def _hand_over(file: ErasuresFile, database: Database) -> None:
    if isinstance(database, Sqlite) and file.path.exists():
        give_to_owner(file.path, database.path)

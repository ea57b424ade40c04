"""Putting a backup in the place of a SQLite file."""

from __future__ import annotations

import os
import secrets
import sys
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from data.database.base import Database
from data.database.copying import back_up
from data.database.files import os_errors

# A log left beside the restored file would be played into it.
_ENDINGS = ("", "-wal", "-shm", "-journal")


async def replace_file(path: Path, backup: Database) -> Path | None:
    """Returns where the old file now is, if there was one. The caller holds the `run_lock`."""
    stamp = f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
    kept = path.with_name(f"{path.name}.replaced-{stamp}.bak")
    with os_errors(path), TemporaryDirectory(prefix=f".{path.name}-", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        await back_up(backup, draft)
        give_to_owner(draft, path if path.exists() else path.parent)
        # The old file may be damaged, so it is moved and never opened.
        for ending in _ENDINGS:
            if (old := Path(f"{path}{ending}")).exists():
                old.rename(f"{kept}{ending}")
        draft.rename(path)
    return kept if kept.exists() else None


def give_to_owner(file: Path, like: Path) -> None:
    """A service must be able to open what root has restored for it."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = like.stat()
        os.chown(file, owner.st_uid, owner.st_gid)

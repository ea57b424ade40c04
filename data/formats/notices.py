"""What one worker tells another through the database. It is sent, and never stored."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct, field


class SlotChange(Struct, frozen=True):
    """A call that changed one of a table's messages. It `began` at 0 if its outcome is unknown."""

    kind: str = field(name="kind")
    number: int = field(name="player")
    began: float = field(name="began")


class Notice(Struct, frozen=True):
    """For a table's leader: the `versions` that another worker saved, and the calls it made."""

    format: Literal[1] = field(name="v")
    table_id: int = field(name="table")
    versions: tuple[int, ...] = field(name="versions")
    calls: tuple[SlotChange, ...] = field(name="calls")

"""A table's lobby: who runs the table, and who may come in."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Lobby:
    """It goes on keeping the door after the first deal.

    A rematch `follows` another table, and deals by itself once everyone `invited` from there has
    joined. Those who are `barred` may not sit down. Those who have asked for a seat in mid-match
    have been `briefed` on the terms. Those who are `called` hear of a rematch by DM.
    """

    host: int
    host_acted_at: float = 0
    invited: tuple[int, ...] = ()
    barred: tuple[int, ...] = ()
    briefed: tuple[int, ...] = ()
    follows: int | None = None
    called: tuple[int, ...] = ()

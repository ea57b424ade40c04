"""A league's organiser is often a rival too, so nobody may lose a night to a sudden change."""

from __future__ import annotations

from engine.night.night import Night
from engine.phrase import Refusal
from engine.scores.periods import DAY_SECONDS

# `in 24 hours` is a little less by the time that it is checked.
NOTICE_SECONDS = DAY_SECONDS - 60
# Those who came at the usual time can be asked to wait so long.
DELAY_SECONDS = 60 * 60


def is_owed(night: Night, caller: int | None, *, moderator: bool) -> bool:
    """Whether this caller has to give notice. A moderator does only in a final of their own."""
    if night.league is None:
        return False
    if moderator:
        return night.is_final and caller in night.invited
    return night.follows_another or any(not e.guest and e.player != caller for e in night.entrants)


def check_begin(night: Night, now: float) -> None:
    if night.starts_at and now < night.starts_at:
        raise Refusal("league-early")


def check_change(before: Night, after: Night, now: float) -> None:
    """Of when or where a night is played."""
    if before.league is None or before.starts_at is None or after.starts_at is None:
        return
    usual = before.league.due_at
    delayed = before.starts_at < after.starts_at and 0 <= after.starts_at - usual <= DELAY_SECONDS
    moved = after.starts_at != before.starts_at and not delayed
    if (moved or after.in_person != before.in_person) and after.starts_at < now + NOTICE_SECONDS:
        raise Refusal("league-notice")

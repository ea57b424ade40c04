"""From the sign-up to the first round: the reminder, who has turned up, and a missed start."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from engine.night import entries
from engine.night.league import FINALISTS
from engine.night.night import MIN_PEOPLE, REMINDER_SECONDS, Close, Entrant, Night, Stage, Tidings
from engine.phrase import Refusal

# An older sign-up has to be confirmed.
FRESH_SECONDS = 60 * 60
# Nobody is dealt in this long after the time that they signed up for.
LATE_SECONDS = 60 * 60


def begin(night: Night, caller: int | None, now: float) -> Night:
    """Bring the start forward to now. Anyone who has to confirm is given a moment for that."""
    night.require_sign_up()
    night = entries.confirm(night, caller, now)
    if len(night.ready) < MIN_PEOPLE:
        raise Refusal("night-too-few")
    night = replace(night, starts_at=min(night.starts_at or now, now))
    return night if night.roll_at is not None else _call(night, now)


def when_due(night: Night, now: float) -> Night:
    """What happens by itself to a sign-up whose deadline has come, short of dealing."""
    if night.starts_at is None:
        return night.called_off(Close.IDLE, now)
    if now > max(night.starts_at, night.roll_at or 0) + LATE_SECONDS:
        return _overslept(night, now)
    if night.roll_at is None:
        night = _call(night, now)
    if now >= night.deadline and len(night.ready) < MIN_PEOPLE:
        return night.called_off(Close.TOO_FEW, now)
    return night


def close(night: Night) -> Night:
    """Leave out whoever has not confirmed. A final takes the best who have."""
    if not night.is_final:
        present = (replace(e, left=e.unconfirmed, unconfirmed=False) for e in night.entrants)
        return replace(night, entrants=tuple(present))
    seated = tuple(sorted(night.ready, key=night.invited.index)[:FINALISTS])
    entrants = tuple(each for each in night.entrants if each.player in seated)
    return replace(night, entrants=entrants, invited=seated)


def reschedule(
    night: Night, starts_at: float | None, why: Tidings, now: float, others: Iterable[int] = ()
) -> Night:
    """The roll is called afresh before the new time. Those on it are told, and any `others`."""
    entrants = tuple(replace(each, unconfirmed=False) for each in night.entrants)
    night = replace(night, starts_at=starts_at, since=now, roll_at=None, entrants=entrants)
    return night.telling(why, now, to=dict.fromkeys([*night.present, *others]))


def _call(night: Night, now: float) -> Night:
    assert night.stage is Stage.SIGN_UP and night.starts_at is not None
    fresh = max(night.starts_at, now) - FRESH_SECONDS

    def is_stale(each: Entrant) -> bool:
        return not each.guest and each.seen_at is not None and each.seen_at < fresh

    entrants = tuple(replace(each, unconfirmed=is_stale(each)) for each in night.entrants)
    called = replace(night, entrants=entrants, roll_at=now)
    # At short notice, the sign-up is its own reminder.
    in_advance = night.since + REMINDER_SECONDS < night.starts_at and now < night.starts_at
    if called.unconfirmed or (in_advance and called.present):
        return called.telling(Tidings.REMINDER, now, to=called.present)
    return called


def _overslept(night: Night, now: float) -> Night:
    """A league's night moves to its next free week. Any other waits for its organiser."""
    if night.league is None:
        return reschedule(night, None, Tidings.OVERSLEPT, now)
    league = night.league.after(now + REMINDER_SECONDS)
    return reschedule(replace(night, league=league), league.due_at, Tidings.PUT_BACK, now)

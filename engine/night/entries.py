"""Signing up for a night, and dropping out of it."""

from __future__ import annotations

from dataclasses import replace

from engine.night.night import MAX_PEOPLE, Entrant, Night, Stage
from engine.phrase import Refusal


def join(night: Night, person: Entrant, now: float) -> Night:
    """For the next round that is seated. Someone who comes back carries on from their score."""
    night.require_open()
    if person.player in night.unconfirmed:
        return confirm(night, person.player, now)
    if person.player in night.present:
        raise Refusal("night-joined")
    if person.player in night.removed:
        raise Refusal("night-removed")
    if night.closed and person.player not in night.invited:
        raise Refusal("league-final-closed" if night.is_final else "night-closed")
    if not night.takes_people:
        raise Refusal("night-last-round")
    if len(night.present) >= MAX_PEOPLE:
        raise Refusal("night-full", limit=MAX_PEOPLE)
    others = (each for each in night.entrants if each.player != person.player)
    return replace(night, entrants=(*others, replace(person, seen_at=now)))


def confirm(night: Night, player: int | None, now: float) -> Night:
    return night.with_entrant(player, seen_at=now, unconfirmed=False) if player else night


def leave(night: Night, player: int | None) -> Night:
    night.require_open()
    if player is None or player not in night.present:
        raise Refusal("night-not-joined")
    return drop(night, player)


def drop(night: Night, player: int) -> Night:
    if night.stage is not Stage.SIGN_UP:
        return night.with_entrant(player, left=True)
    return replace(night, entrants=tuple(e for e in night.entrants if e.player != player))


def forget(night: Night, player: int) -> Night:
    """Drop out, and take one's name along."""
    return expel(drop(night, player), player).with_entrant(player, name="", avatar="")


def expel(night: Night, player: int) -> Night:
    """Someone has lost the right to play here. If they ran the night, the next to sign up does."""
    if night.stage is Stage.OVER:
        return night
    if player in night.present:
        night = drop(night, player)
    heirs = (each.player for each in night.entrants if not (each.left or each.guest))
    return replace(night, organiser=next(heirs, player)) if player == night.organiser else night

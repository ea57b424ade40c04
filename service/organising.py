"""What people do at a card night: opening it, signing up, and running it."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from engine.night import entries, rounds
from engine.night.night import MAX_ROUNDS, Entrant, Night, Stage
from engine.phrase import Refusal
from engine.place import Place
from engine.terms import Terms, check_range
from service.admission import Admission, Person
from service.clock import Clock
from service.nights import NightService


class Caller(NamedTuple):
    player: int | None
    moderator: bool


class Organising:
    def __init__(
        self, nights: NightService, admission: Admission, clock: Clock, rng: Random
    ) -> None:
        self._nights, self._admission, self._clock, self._rng = nights, admission, clock, rng

    async def night_meant(self, guild_id: int, channel_id: int, *, or_last: bool = False) -> Night:
        """The night in this channel, or else the server's only one."""
        nights = await self._nights.store.open_in(guild_id)
        if channel_id not in nights and len(nights) > 1:
            raise Refusal(
                "night-which", channels=" ".join(f"<#{key}>" for key in list(nights)[:10])
            )
        night_id = nights.get(channel_id, next(iter(nights.values()), None))
        if night_id is None and or_last:
            night_id = await self._nights.store.latest(guild_id, channel_id)
        if night_id is None:
            raise Refusal("night-none")
        return await self._nights.require(night_id)

    async def open(
        self,
        organiser: Person,
        place: Place,
        terms: Terms,
        *,
        rounds: int,
        fill: bool,
        starts_at: float | None,
    ) -> None:
        check_range("rounds", rounds, 1, MAX_ROUNDS)
        await self._admission.check_terms(place, terms)
        first, now = await self._entrant(organiser, place), self._clock.now()
        night_id = self._rng.getrandbits(48)
        await self._nights.open(
            Night(night_id, place, terms, first.player, rounds, now, fill, starts_at, (first,))
        )

    async def join(self, night: Night, person: Person) -> Night:
        night.require_open()
        entrant = await self._entrant(person, night.place)
        return await self._nights.change(night.id, lambda night, _: entries.join(night, entrant))

    async def begin(self, night: Night, caller: Caller) -> None:
        _require_organiser(night, caller)
        if night.stage is Stage.SIGN_UP:
            # The server's limits may have changed since the sign-up opened.
            await self._admission.check_terms(night.place, night.terms)
        await self._nights.change(night.id, rounds.begin)

    async def move_on(self, seen: Night, caller: Caller) -> None:
        _require_organiser(seen, caller)

        def move_on(night: Night, now: float) -> Night:
            if (night.stage, night.round) != (seen.stage, seen.round):
                raise Refusal("night-moved-on")
            return rounds.move_on(night, now)

        await self._nights.change(seen.id, move_on)

    async def stop(self, night: Night, caller: Caller) -> Night:
        _require_organiser(night, caller)
        return await self._nights.change(night.id, rounds.stop)

    async def _entrant(self, person: Person, place: Place) -> Entrant:
        seat = await self._admission.admit(person, place)
        assert seat.player is not None
        return Entrant(seat.player, seat.name, seat.avatar)


def _require_organiser(night: Night, caller: Caller) -> None:
    if caller.player != night.organiser and not caller.moderator:
        raise Refusal("night-organiser-only")

"""What people do at a card night: opening it, signing up, and running it."""

from __future__ import annotations

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from engine.night import entries, rounds
from engine.night.night import MAX_ROUNDS, Entrant, Night, Stage
from engine.phrase import Refusal
from engine.place import Place
from engine.terms import Terms, check_range
from service.admission import Admission, Person
from service.clock import Clock
from service.nights import Action, NightService


class Caller(NamedTuple):
    player: int | None
    moderator: bool


class Cut(Enum):
    """How a round or a night is ending."""

    AT_ONCE = auto()
    AFTER_DEALS = auto()
    VOIDED = auto()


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
        await self.require_organiser(night, caller)
        if night.stage is Stage.SIGN_UP:
            # The server's limits may have changed since the sign-up opened.
            await self._admission.check_terms(night.place, night.terms)
        await self._nights.change(night.id, rounds.begin)

    async def move_on(self, seen: Night, caller: Caller) -> Cut:
        await self.require_organiser(seen, caller)

        def move_on(night: Night, now: float) -> Night:
            return rounds.move_on(_still(night, seen.stage, seen.round), now)

        return await self._cut(seen, caller, move_on)

    async def stop(self, night: Night, caller: Caller) -> Cut:
        await self.require_organiser(night, caller)
        return await self._cut(night, caller, rounds.stop)

    async def void(self, night: Night, number: int, caller: Caller) -> None:
        """The unfinished deals of the round with this `number`."""
        if not caller.moderator:
            raise Refusal("night-moderator-only")
        if not await self._nights.in_mid_deal(night):
            raise Refusal("night-moved-on")
        await self._void(night, number, caller, lambda night, _: night)

    async def require_organiser(self, night: Night, caller: Caller) -> None:
        if caller.moderator:
            return
        if caller.player != night.organiser:
            raise Refusal("night-organiser-only")
        if await self._admission.is_barred(night.place, night.organiser):
            raise Refusal("barred-here")

    async def _cut(self, night: Night, caller: Caller, action: Action) -> Cut:
        """A moderator who is in one of the deals is asked before they are voided."""
        playing = await self._nights.in_mid_deal(night)
        if playing and caller.moderator and not any(caller.player in t.players for t in playing):
            await self._void(night, night.round, caller, action)
            return Cut.VOIDED
        await self._nights.change(night.id, action)
        return Cut.AFTER_DEALS if playing else Cut.AT_ONCE

    async def _void(self, seen: Night, number: int, caller: Caller, action: Action) -> None:
        moderator, now = caller.player, self._clock.now()
        assert moderator is not None
        await self._nights.change_with_tables(
            [seen.id],
            lambda night: rounds.void(
                action(_still(night, Stage.ROUND, number), now), moderator, now
            ),
            (drawn.id for drawn in seen.unfinished),
            rounds.void_deal,
        )

    async def _entrant(self, person: Person, place: Place) -> Entrant:
        seat = await self._admission.admit(person, place)
        assert seat.player is not None
        return Entrant(seat.player, seat.name, seat.avatar)


def _still(night: Night, stage: Stage, number: int) -> Night:
    if (night.stage, night.round) != (stage, number):
        raise Refusal("night-moved-on")
    return night

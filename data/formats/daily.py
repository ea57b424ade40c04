"""`daily_deals.challenge`: the record of the master's line, and the seat that it played."""

from __future__ import annotations

from typing import Literal, Self

from msgspec import Struct, field

from data.games import DAIDI
from engine.daidi.challenge import Challenge
from engine.game import Json


class StoredChallenge(Struct, kw_only=True):
    version: Literal[1] = field(name="v", default=1)
    record: Json
    seat: int
    salt: str

    @classmethod
    def of(cls, challenge: Challenge) -> Self:
        return cls(record=challenge.line.record(), seat=challenge.seat, salt=challenge.salt)

    def load(self) -> Challenge:
        *_, line = DAIDI.replay(self.record)
        return Challenge(line, self.seat, self.salt)

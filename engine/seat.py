"""A seat at a table, and who has it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from engine.game import Level


class Consent(StrEnum):
    """Only someone who has agreed to the terms is dealt in."""

    AGREED = "agreed"
    INVITED = "invited"
    ASKED_AGAIN = "asked_again"


@dataclass(frozen=True, slots=True)
class Seat:
    """A person has a `player` id and a name, a computer a `level`.

    A `guest` is a person with no Discord account, who plays with real cards.
    While a person is `away` the easy computer plays for them, and the result is still theirs.
    `timed_out` is the move made for them when their time last ran out, until they move again.
    They `joined` after that many deals. In this deal they may have been `hinted`, and `unchosen`
    lists the deal's decisions at which the clock or a computer moved for them.
    """

    name: str = ""
    player: int | None = None
    level: Level | None = None
    colour: str = ""
    away: bool = False
    timeouts: int = 0
    avatar: str = ""
    consent: Consent = Consent.AGREED
    timed_out: str = ""
    joined: int = 0
    hinted: bool = False
    unchosen: tuple[int, ...] = ()
    guest: bool = False

    @property
    def autopilot(self) -> Level | None:
        """The computer that moves for this seat, if one does."""
        return Level.EASY if self.away else self.level

"""The interface that every game meets. Moves cross it in the notation of records."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from engine.phrase import Phrase

Json: TypeAlias = dict[str, Any]
ViewT = TypeVar("ViewT")
ViewT_co = TypeVar("ViewT_co", covariant=True)

RECORD_FORMAT = 1
MAX_STAKE = 1_000_000
MAX_TYPED = 200


class BadRecord(ValueError):
    """A record that describes no deal. The message names the cause."""


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"
    MASTER = "master"


class Payment(NamedTuple):
    payer: int
    payee: int
    chips: int


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a deal ended, by seat. A score is net chips in Dai Di and points in Zebra.

    `places` count from 1, and equals share one: 1, 2, 2, 4. Left out, they are the usual ones.
    `losses` count towards a match's limit, in a game that has one. The books do not keep them.
    """

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    payments: tuple[Payment, ...] = ()
    places: tuple[int, ...] = ()
    losses: tuple[int, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        if not self.places:
            object.__setattr__(self, "places", self.usual_places)

    @property
    def usual_places(self) -> tuple[int, ...]:
        """The winners first, and then the others by their scores."""
        finishes = [(seat in self.winners, score) for seat, score in enumerate(self.scores)]
        return tuple(1 + sum(other > finish for other in finishes) for finish in finishes)


class Deal(Protocol[ViewT_co]):
    """One deal at one moment, hidden cards included. It never changes."""

    @property
    def seats(self) -> int: ...

    @property
    def decision(self) -> int:
        """How many turns or reveals are over."""

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that have yet to move in this decision."""

    @property
    def pending(self) -> Mapping[int, str]:
        """Moves made but not revealed, by seat. The record leaves them out."""

    @property
    def outcome(self) -> Outcome | None: ...

    def legal(self, seat: int) -> list[str]:
        """Every move that `apply` would accept from this seat now."""

    def apply(self, seat: int, move: str) -> Self:
        """The deal after this move. Raises Refusal."""

    def view(self, seat: int | None) -> ViewT_co:
        """What one seat may know, or with None what everyone may."""

    def record(self) -> Json: ...


def seats_out(deal: Deal[Any] | None) -> tuple[int, ...]:
    """The seats that have finished, in order. Only a game that is a race lists them, as `out`."""
    return getattr(deal, "out", ())


class Game(Protocol[ViewT]):
    """A game's rules and its computer players."""

    @property
    def name(self) -> str: ...

    @property
    def max_seats(self) -> int: ...

    @property
    def colours(self) -> tuple[str, ...]:
        """The favourite colours that players choose from, if the game has any."""

    def deal(
        self, rules: Json, seats: int, stake: int, rng: Random, last_winner: int | None = None
    ) -> Deal[ViewT]:
        """Shuffle and deal. `rules` is as in a record."""

    def replay(self, record: Json) -> Iterator[Deal[ViewT]]:
        """The deal as dealt, then after each recorded move.

        Raises BadRecord before the first, and Refusal at a move that breaks the rules.
        """

    def report(self, deal: Deal[ViewT]) -> Json:
        """What `replay --json` prints for this deal."""

    def narrate(self, deal: Deal[ViewT], names: Sequence[str]) -> list[Phrase]:
        """What the latest decision did, and the result if it ended the deal."""

    def lay_open(self, deal: Deal[ViewT], names: Sequence[str]) -> list[Phrase]:
        """Every hand, for replays only."""

    def choose(self, level: Level, view: ViewT, rng: Random, *, hurried: bool = False) -> str:
        """A computer player's move. A hurried one thinks as little as it can."""

    def weakest(self, view: ViewT) -> str:
        """The move made for someone whose time has run out."""

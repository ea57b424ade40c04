"""What a panel is drawn from: one view of a deal, the match around it, and the table around that.

A screen asks for the smallest scene that will do. None of them holds a hidden card.
"""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

from cachetools import FIFOCache, cached
from msgspec import structs

from data.computer_names import computer_name
from data.scores.closed import ClosedMatch
from engine.game import Level, Outcome
from engine.match import Match
from engine.occasion import HOSTED, Occasion
from engine.phrase import Typed
from engine.place import Place
from engine.seat import Seat
from engine.table import Dealt, Ending, Phase, Table
from engine.terms import Terms
from screens.reader import Reader
from screens.text import LONGEST_NAME, chips, distinct, labelling

ViewT = TypeVar("ViewT")

PREFIX = "t"
SHORT_NAME = 12


def custom_id(table_id: int, decision: int, action: str, *details: object) -> str:
    return ":".join(map(str, (PREFIX, table_id, decision, action, *details)))


def _names_of(seats: tuple[Seat, ...], language: str, longest: int) -> tuple[Typed, ...]:
    """No two look alike, however short. A person's name gives way to a computer's."""
    return _names(tuple([(seat.level, seat.name) for seat in seats]), language, longest)


@lru_cache(maxsize=4096)
def _names(
    sitters: tuple[tuple[Level | None, str], ...], language: str, longest: int
) -> tuple[Typed, ...]:
    given = [
        computer_name(level, seat, language) if level else name
        for seat, (level, name) in enumerate(sitters)
    ]
    apart = distinct(given, labelling(language)("erased-name"), longest=longest)
    return tuple(Typed(given[n]) if level else apart[n] for n, (level, _) in enumerate(sitters))


class DealScene(Reader, Generic[ViewT], frozen=True, kw_only=True, dict=True):
    """One moment of a deal. `seat` is the reader's, or None in public.

    `avatars` are small PNGs, by seat. Those that have not been fetched are None, or left off.
    """

    view: ViewT
    seats: tuple[Seat, ...]
    seat: int | None = None
    outcome: Outcome | None = None
    scored: bool = False
    chip_name: str = ""
    avatars: tuple[bytes | None, ...] = ()

    @property
    def playing(self) -> bool:
        return self.outcome is None

    @cached_property
    def names(self) -> tuple[Typed, ...]:
        return self.names_within(LONGEST_NAME)

    def names_within(self, longest: int) -> tuple[Typed, ...]:
        return _names_of(self.seats, self.language, longest)

    def avatar(self, seat: int) -> bytes | None:
        return self.avatars[seat] if seat < len(self.avatars) else None

    def chips(self, amount: int) -> str:
        return chips(amount, self.chip_name, self.words)


class MatchScene(DealScene[ViewT], frozen=True, kw_only=True):
    """The latest deal of a match. The defaults are those of a match whose table has closed."""

    table_id: int
    terms: Terms
    match: Match
    seal: str
    place: Place | None = None
    occasion: Occasion = HOSTED
    phase: Phase = Phase.OVER
    ending: Ending | None = Ending.FINISHED
    lapsed: bool = True

    @property
    def playing(self) -> bool:
        return self.phase is Phase.PLAYING

    def name_of(self, number: int, holder: Seat) -> Typed:
        """Whoever has this seat, had it earlier in the match, or waits for one.

        Names are short where there is a bench, so that a list of everyone fits a message.
        """
        longest = SHORT_NAME if self.terms.rotate else LONGEST_NAME
        if holder.level:
            return Typed(computer_name(holder.level, number, self.language))
        players = [seat.player for seat in self._everyone]
        return _names_of(self._everyone, self.language, longest)[players.index(holder.player)]

    @cached_property
    def _everyone(self) -> tuple[Seat, ...]:
        """The seats, and then once each those who have none, so that all can be told apart."""
        others = (*self.match.next_up, *(each.seat for each in self.match.former))
        seated = {None, *self.match.players}
        unseated = {seat.player: seat for seat in reversed(others) if seat.player not in seated}
        return (*self.match.seats, *reversed(unseated.values()))

    def earlier(self, number: int, view: ViewT, outcome: Outcome) -> DealScene[ViewT]:
        """The end of that deal of the match, with the people who were dealt in."""
        seats = tuple(self.match.holder(seat, number) for seat in range(len(outcome.scores)))
        return DealScene(
            self.language,
            self.preferences,
            view=view,
            seats=seats,
            outcome=outcome,
            scored=self.scored,
            chip_name=self.chip_name,
        )


class Scene(MatchScene[ViewT], frozen=True, kw_only=True):
    """A table with its secrets taken out. `unreachable` seats get no DMs from us.

    The `footer` will be put under the panel's text, which should leave room for it.
    """

    table: Table
    waiting: tuple[int, ...]
    message_id: int | None = None
    unreachable: tuple[int, ...] = ()
    footer: str = ""

    @classmethod
    def of(cls, table: Table, seat: int | None, language: str, **rest: Any) -> Scene[Any]:
        """In a lobby the view is None."""
        view = table.deal and table.deal.view(seat)
        return Scene(language, view=view, seat=seat, **_in_public(table)[1], **rest)

    def above(self, footer: str) -> Scene[ViewT]:
        return structs.replace(self, footer=footer)

    @property
    def away(self) -> bool:
        return self.seat is not None and self.seats[self.seat].away

    @property
    def link(self) -> str:
        place = self.table.place
        channel = f"https://discord.com/channels/{place.guild_id or '@me'}/{place.channel_id}"
        return f"{channel}/{self.message_id}" if self.message_id else channel

    def custom_id(self, action: str, *details: object) -> str:
        """Names the table, the decision and the action. The person comes with the click."""
        return custom_id(self.table_id, self.table.decision, action, *details)


def closed_scene(closed: ClosedMatch, reader: Reader, chip_name: str) -> MatchScene[Any]:
    return MatchScene(
        reader.language,
        reader.preferences,
        seats=closed.match.seats,
        scored=True,
        chip_name=chip_name,
        **closed._asdict(),
    )


# By identity, since hashing a table would cost more than is saved. The entry keeps its id taken.
@cached(FIFOCache(32), key=id)
def _in_public(table: Table) -> tuple[Table, dict[str, Any]]:
    """What every reader's scene has in common."""
    return table, {
        "seats": table.seats,
        "outcome": table.deal.outcome if table.deal else None,
        "scored": table.books_key is not None,
        "chip_name": table.place.chip_name,
        "table_id": table.id,
        "terms": table.terms,
        "match": table.match,
        "seal": table.dealt.seal,
        "place": table.place,
        "occasion": table.occasion,
        "phase": table.phase,
        "ending": table.ending,
        "lapsed": table.lapsed,
        "table": replace(table, dealt=Dealt(seal=table.dealt.seal)),
        "waiting": table.waiting,
    }

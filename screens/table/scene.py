"""What a panel is drawn from: a table with its secrets taken out, and one view of the deal."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Generic, Protocol, TypeVar

from cachetools import FIFOCache, cached

from data.players import Preferences
from data.words import Words
from engine.game import Json, Outcome
from engine.phrase import Typed
from engine.table import Dealt, Phase, Table
from screens.panel import Panel, Row
from screens.text import LONGEST_NAME, chips, distinct, labelling, speaking

ViewT = TypeVar("ViewT")

PREFIX = "t"


def custom_id(table_id: int, decision: int, action: str, *details: object) -> str:
    return ":".join(map(str, (PREFIX, table_id, decision, action, *details)))


@lru_cache(maxsize=4096)
def _names(sitters: tuple[str | None, ...], language: str, longest: int) -> tuple[Typed, ...]:
    """None stands for a computer."""
    labels = labelling(language)
    given = [
        labels("computer-name", number=number) if name is None else name
        for number, name in enumerate(sitters, 1)
    ]
    apart = distinct(given, labels("erased-name"), longest=longest)
    return tuple(Typed(given[n]) if name is None else apart[n] for n, name in enumerate(sitters))


# By identity, since hashing a table would cost more than is saved. The entry keeps its id taken.
@cached(FIFOCache(32), key=id)
def _in_public(table: Table) -> tuple[Table, Table, tuple[int, ...], Outcome | None]:
    """What every reader's scene has in common."""
    outcome = table.deal.outcome if table.deal else None
    return table, replace(table, dealt=Dealt(seal=table.dealt.seal)), table.waiting, outcome


@dataclass(frozen=True)
class Scene(Generic[ViewT]):
    """`seat` is the reader's, or None in public. `unreachable` seats get no DMs from us.

    `avatars` are small PNGs, by seat. Those that have not been fetched are None, or left off.
    The `footer` will be put under the panel's text, which should leave room for it.
    """

    table: Table
    view: ViewT
    waiting: tuple[int, ...]
    outcome: Outcome | None
    language: str
    seat: int | None = None
    preferences: Preferences = Preferences()  # noqa: RUF009
    message_id: int | None = None
    unreachable: tuple[int, ...] = ()
    avatars: tuple[bytes | None, ...] = ()
    footer: str = ""

    @classmethod
    def of(cls, table: Table, seat: int | None, language: str, **rest: Any) -> Scene[Any]:
        """In a lobby the view is None."""
        view = table.deal and table.deal.view(seat)
        _, public, waiting, outcome = _in_public(table)
        return Scene(public, view, waiting, outcome, language, seat, **rest)

    @property
    def words(self) -> Words:
        return speaking(self.language)

    @property
    def labels(self) -> Words:
        return labelling(self.language)

    @property
    def playing(self) -> bool:
        return self.table.phase is Phase.PLAYING

    @property
    def away(self) -> bool:
        return self.seat is not None and self.table.seats[self.seat].away

    @cached_property
    def names(self) -> tuple[Typed, ...]:
        return self.names_within(LONGEST_NAME)

    def names_within(self, longest: int) -> tuple[Typed, ...]:
        """No two look alike, however short. A computer goes by the number of its seat."""
        sitters = tuple([None if seat.level else seat.name for seat in self.table.seats])
        return _names(sitters, self.language, longest)

    def avatar(self, seat: int) -> bytes | None:
        return self.avatars[seat] if seat < len(self.avatars) else None

    @property
    def link(self) -> str:
        place = self.table.place
        channel = f"https://discord.com/channels/{place.guild_id or '@me'}/{place.channel_id}"
        return f"{channel}/{self.message_id}" if self.message_id else channel

    def custom_id(self, action: str, *details: object) -> str:
        """Names the table, the decision and the action. The person comes with the click."""
        return custom_id(self.table.id, self.table.decision, action, *details)

    def chips(self, amount: int) -> str:
        return chips(amount, self.table.place.chip_name, self.words)


class Panels(Protocol[ViewT]):
    """How one game looks. Its cog puts this in `bot.panels`."""

    def terms(self, scene: Scene[Any]) -> str:
        """A line or two on the stake and the house rules, for the lobby."""

    def lobby_rows(self, scene: Scene[Any]) -> tuple[Row, ...]:
        """The game's own controls, beneath the lobby's."""

    def table(self, scene: Scene[ViewT]) -> Panel:
        """The public message, from the first deal on."""

    def hand(self, scene: Scene[ViewT]) -> Panel:
        """One player's panel, from the first deal on. Others' pending moves do not redraw it."""

    def label(self, move: str, rules: Json, labels: Words) -> str:
        """Names a move on a button."""

    def echo(self, move: str, rules: Json, words: Words) -> str:
        """Confirms a typed move to whoever made it."""

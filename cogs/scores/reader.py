"""What the panels about scores have in common: whose books, who is reading, and in what words."""

from __future__ import annotations

import asyncio
import io
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile
from zoneinfo import ZoneInfo

from discord import InteractionType, app_commands

from cogs.request import Request
from data.database import Queries
from data.games import GAMES
from data.scores.booked import BookedDeal
from data.scores.names import names_of
from data.scores.standings import played_for_chips
from data.servers import Server
from data.time_zones import UTC
from data.words import Words
from engine.phrase import Refusal, Typed
from engine.place import WORLD_BOOKS, Books
from engine.scores.periods import local
from messaging import clock
from screens.panel import Button, Download, Panel, Style
from screens.text import chips, distinct, labelling, speaking

# Discord takes ten megabytes.
_LARGEST_UNZIPPED = 8_000_000
_MOST_SEATS = max(game.max_seats for game in GAMES.values())

# Begins the custom ids on a panel of the world's scores. Any other panel reads the books here.
WORLD = "world-"

DealNumber: TypeAlias = app_commands.Range[int, 1]


@dataclass(frozen=True, slots=True)
class ScoreReader:
    """`guild_id` is the key of the `books`. `viewer` is None for someone who has never played."""

    db: Queries
    guild_id: int
    viewer: int | None
    language: str = "en"
    chip_name: str = ""
    books: Books = Books.SERVER
    time_zone: str = UTC
    pictures: bool = True

    @classmethod
    async def of(cls, db: Queries, request: Request, *, public: bool, world: bool = False) -> Self:
        """For the books that belong where the request was made, or else for the world's."""
        player = request.player
        books = Books.WORLD if world else request.books
        if books is Books.OWN and player is None:
            raise Refusal("no-history")
        server = Server() if world else await request.server()
        words = await request.public_words() if public else request.words
        return cls(
            db=db,
            guild_id=WORLD_BOOKS if world else request.books_key,
            viewer=request.player_id,
            language=words.language,
            chip_name=server.chip_name,
            books=books,
            time_zone=server.time_zone,
            pictures=player is None or player.preferences.pictures,
        )

    @property
    def world(self) -> bool:
        return self.books is Books.WORLD

    @property
    def now(self) -> float:
        """On the clocks that these books keep."""
        return local(clock.now(), ZoneInfo(self.time_zone))

    def target(self, prefix: str, *parts: object) -> str:
        """A custom id that leads back to these books."""
        return ":".join(map(str, (WORLD + prefix if self.world else prefix, *parts)))

    def no_deals(self) -> Refusal:
        """For a player who has none in these books."""
        return Refusal("no-world-deals" if self.world else "no-deals")

    def title(self, text: str) -> str:
        return f"### {self.words('board-world', title=text) if self.world else text}"

    @property
    def words(self) -> Words:
        return speaking(self.language)

    @property
    def labels(self) -> Words:
        return labelling(self.language)

    async def names(self, players: Iterable[int | None]) -> dict[int, Typed]:
        """Names to show together. Not mentions, which turn into numbers once someone has left."""
        ids = [player for player in dict.fromkeys(players) if player is not None]
        stored = await names_of(self.db, ids, self.guild_id)
        computers = (self.labels("computer-name", number=n + 1) for n in range(_MOST_SEATS))
        nameless = self.labels("erased-name")
        shown = distinct([*map(stored.__getitem__, ids), *computers], nameless)
        names = dict(zip(ids, shown, strict=False))
        # A place in the list differs from panel to panel. Our id does not, but it would let
        # someone who knows it from a server see through an alias.
        for player in () if self.world else ids:
            if (plain := distinct([stored[player]], nameless)[0]) != names[player]:
                names[player] = Typed(f"{plain} #{player}")
        return names

    @property
    def chips_word(self) -> Typed:
        return Typed(self.chip_name or self.labels("by-chips"))

    def chips(self, amount: int) -> str:
        return chips(amount, self.chip_name, self.words)

    def score(self, game: str, score: int) -> str:
        if played_for_chips(game):
            return self.chips(score)
        return self.words("score-points", points=score)

    def seat_names(self, deal: BookedDeal, names: Mapping[int, str]) -> list[Typed]:
        return [
            Typed(
                self.labels("computer-name", number=number)
                if sitter.player is None
                else names[sitter.player]
            )
            for number, sitter in enumerate(deal.result.seats, 1)
        ]


class Page(NamedTuple):
    """`number` counts from 0."""

    number: int
    size: int
    items: int

    @classmethod
    def nearest(cls, number: int, size: int, items: int) -> Self:
        """The list may have shrunk since the button was drawn."""
        return cls(max(0, min(number, (items - 1) // size)), size, items)

    @property
    def start(self) -> int:
        return self.number * self.size

    def buttons(self, target: str) -> tuple[Button, ...]:
        pages = -(-self.items // self.size)
        if pages <= 1:
            return ()
        return (
            Button("‹", f"{target}:{self.number - 1}", disabled=self.number == 0),
            Button(f"{self.number + 1} / {pages}", f"{target}:{self.number}", disabled=True),
            Button("›", f"{target}:{self.number + 1}", disabled=self.number == pages - 1),
        )


def tabs(choices: Sequence[tuple[str, str, bool]]) -> tuple[Button, ...]:
    """A row that switches between views, from each one's label, target and whether it shows."""
    if len(choices) < 2:
        return ()
    return tuple(
        Button(label, target, Style.primary if showing else Style.secondary)
        for label, target, showing in choices
    )


async def browse(
    db: Queries,
    request: Request,
    draw: Callable[[ScoreReader], Awaitable[Panel]],
    *,
    world: bool = False,
) -> None:
    """Turn the page for whoever asked for the message. Anyone else gets a copy of their own."""
    message = request.interaction.message
    assert message is not None
    origin, private = message.interaction_metadata, message.flags.ephemeral
    asked = origin is not None and origin.type is InteractionType.application_command
    theirs = private or (origin and asked and origin.user.id == request.interaction.user.id)
    public = bool(theirs) and not private
    panel = await draw(await ScoreReader.of(db, request, public=public, world=world))
    await (request.update if theirs else request.whisper)(panel)


def signed(number: int) -> str:
    return f"{number:+,}" if number else "0"


async def download(filename: str, content: bytes) -> Download:
    if len(content) <= _LARGEST_UNZIPPED:
        return Download(filename, content)
    return Download(f"{filename}.zip", await asyncio.to_thread(_zipped, filename, content))


def _zipped(filename: str, content: bytes) -> bytes:
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr(filename, content)
    return file.getvalue()

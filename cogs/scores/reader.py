"""What the panels about scores have in common: whose books, who is reading, and in what words."""

from __future__ import annotations

import asyncio
import io
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self
from zipfile import ZIP_DEFLATED, ZipFile

from discord import ButtonStyle

from cogs.panel import Button, Download, Panel
from cogs.request import Request
from cogs.text import chips, labelling, speaking
from data.database import Queries
from data.scores.booked import BookedDeal
from data.scores.names import names_of
from data.scores.standings import played_for_chips
from data.words import Words
from engine.phrase import Typed

# Discord takes ten megabytes.
_LARGEST_UNZIPPED = 8_000_000


@dataclass(frozen=True, slots=True)
class ScoreReader:
    """`viewer` is None for someone who has never played."""

    db: Queries
    guild_id: int
    viewer: int | None
    language: str = "en"
    chip_name: str = ""

    @classmethod
    async def of(cls, db: Queries, request: Request, *, public: bool) -> Self:
        server = await request.server()
        words = await request.public_words() if public else request.words
        return cls(db, request.guild_id, request.player_id, words.language, server.chip_name)

    @property
    def words(self) -> Words:
        return speaking(self.language)

    @property
    def labels(self) -> Words:
        return labelling(self.language)

    async def names(self, players: Iterable[int | None]) -> dict[int, Typed]:
        """Stored names, not mentions, which would show as numbers once someone has left."""
        stored = await names_of(self.db, players)
        return {key: Typed(name or self.labels("erased-name")) for key, name in stored.items()}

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
            for number, sitter in enumerate(deal.sitters, 1)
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
        Button(label, target, ButtonStyle.primary if showing else ButtonStyle.secondary)
        for label, target, showing in choices
    )


async def browse(
    db: Queries, request: Request, draw: Callable[[ScoreReader], Awaitable[Panel]]
) -> None:
    """Turn the page for whoever asked for the message. Anyone else gets a copy of their own."""
    message = request.interaction.message
    assert message is not None
    origin = message.interaction_metadata
    if message.flags.ephemeral or (origin and origin.user.id == request.interaction.user.id):
        await request.update(
            await draw(await ScoreReader.of(db, request, public=not message.flags.ephemeral))
        )
    else:
        await request.whisper(await draw(await ScoreReader.of(db, request, public=False)))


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

"""What the panels about scores have in common: whose books, who is reading, and in what words."""

from __future__ import annotations

import asyncio
import io
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self
from zipfile import ZIP_DEFLATED, ZipFile

from discord import ButtonStyle

from cogs.ask import Ask
from cogs.panel import Button, Download, Panel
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
class Desk:
    """`viewer` is None for someone who has never played."""

    db: Queries
    guild_id: int
    viewer: int | None
    language: str = "en"
    chip_name: str = ""

    @classmethod
    async def of(cls, ask: Ask, *, public: bool) -> Self:
        server = await ask.bot.servers.get(ask.guild_id)
        words = await ask.public_words() if public else ask.words
        reader = ask.bot.database.reader
        return cls(reader, ask.guild_id, ask.player_id, words.language, server.chip_name)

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


async def browse(ask: Ask, draw: Callable[[Desk], Awaitable[Panel]]) -> None:
    """Turn the page for whoever asked for the message. Anyone else gets a copy of their own."""
    message = ask.interaction.message
    assert message is not None
    origin = message.interaction_metadata
    if message.flags.ephemeral or (origin and origin.user.id == ask.interaction.user.id):
        await ask.update(await draw(await Desk.of(ask, public=not message.flags.ephemeral)))
    else:
        await ask.whisper(await draw(await Desk.of(ask, public=False)))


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

"""The commands that read the scores, and the clicks on their panels."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.client import BigZebra
from cogs.request import ClickHandler, Interaction, Request
from cogs.scores import history, leaderboard, replay, settle, stats
from cogs.scores.periods import OF_DEBTS, offer_periods
from cogs.scores.reader import WORLD, DealNumber, ScoreReader, browse
from cogs.tree import command, english
from data.database import Database
from data.games import GAMES
from data.scores.books import book_of
from data.scores.names import player_id_of
from data.scores.standings import Measure
from engine.phrase import Refusal
from engine.place import Books
from engine.scores.debts import Debt
from screens.panel import Panel

Period: TypeAlias = app_commands.Range[str, 1, 100]
Draw: TypeAlias = Callable[[ScoreReader, Sequence[str]], Awaitable[Panel]]
"""It is given the rest of the custom id, and then what was chosen in a menu."""


class Scores(commands.Cog):
    """The world's scores are only ever whispered, or they would tie an alias to its owner."""

    def __init__(self, database: Database) -> None:
        self._database, self._db = database, database.reader
        self.clicks: dict[str, ClickHandler] = {
            settle.PREFIX: partial(self._browse, _debts_page, False),
            settle.PAID: self._mark_settled,
        }
        pages: dict[str, Draw] = {
            leaderboard.PREFIX: _board_page,
            stats.PREFIX: _stats_page,
            history.PREFIX: _history_page,
            history.OPEN: _first_step,
            replay.PREFIX: _replay_step,
        }
        for mark, world in (("", False), (WORLD, True)):
            self.clicks[mark + replay.RECORD] = partial(self._send_record, world)
            for prefix, draw in pages.items():
                self.clicks[mark + prefix] = partial(self._browse, draw, world)

    @command(name="leaderboard")
    @app_commands.choices(
        game=[Choice(name=english(f"game-{game}"), value=game) for game in GAMES],
        by=[Choice(name=english(f"by-{by}"), value=by.value) for by in Measure],
    )
    async def show_leaderboard(
        self,
        request: Request,
        game: str = "",
        by: str = "",
        period: Period = "",
        world: bool = False,
    ) -> None:
        reader = await ScoreReader.of(self._db, request, public=not world, world=world)
        panel = await leaderboard.leaderboard(reader, game, by, period)
        await (request.whisper if world else request.reply)(panel)

    @show_leaderboard.autocomplete("period")
    async def offer_periods(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        request = Request.of(interaction)
        # Only a server has seasons.
        guild_id = None if interaction.namespace.world else interaction.guild_id
        season = (await book_of(self._db, guild_id)).season if guild_id else 1
        offers = offer_periods(typed, season, request.labels)
        return [Choice(name=label, value=value) for label, value in offers]

    @command(name="stats")
    async def show_stats(
        self, request: Request, player: discord.User | None = None, world: bool = False
    ) -> None:
        reader = await ScoreReader.of(self._db, request, public=not world, world=world)
        panel = await stats.stats(reader, await _known(reader, request, player))
        await (request.whisper if world else request.reply)(panel)

    @command(name="settle")
    async def show_debts(self, request: Request, period: Period = "") -> None:
        if request.books is Books.OWN:
            await request.whisper(request.words("debts-own"))
            return
        reader = await ScoreReader.of(self._db, request, public=True)
        key = await settle.period_of(reader, period)
        await request.reply(await settle.debts(reader, period=key))

    @show_debts.autocomplete("period")
    async def offer_evenings(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        offers = offer_periods(typed, 1, Request.of(interaction).labels, OF_DEBTS)
        return [Choice(name=label, value=value) for label, value in offers]

    @command(name="history")
    async def show_history(
        self,
        request: Request,
        player: discord.User | None = None,
        deal: DealNumber | None = None,
        world: bool = False,
    ) -> None:
        reader = await ScoreReader.of(self._db, request, public=False, world=world)
        if deal:
            await request.whisper(await replay.replay(reader, deal))
        else:
            whose = await _known(reader, request, player) if player or world else None
            await request.whisper(await history.history(reader, whose))

    async def _browse(
        self, draw: Draw, world: bool, request: Request, parts: Sequence[str]
    ) -> None:
        chosen = [*parts, *request.values]
        await browse(self._db, request, lambda reader: draw(reader, chosen), world=world)

    async def _mark_settled(self, request: Request, parts: Sequence[str]) -> None:
        debtor, creditor, chips, receipts = map(int, parts[:4])
        debt = Debt(debtor, creditor, chips)
        await settle.mark_settled(self._database, request, debt, receipts, *parts[4:])

    async def _send_record(self, world: bool, request: Request, parts: Sequence[str]) -> None:
        reader = await ScoreReader.of(self._db, request, public=False, world=world)
        await request.whisper(await replay.record_file(reader, int(parts[0])))


async def _known(reader: ScoreReader, request: Request, user: discord.abc.User | None) -> int:
    """The id of this person, or with None of the caller."""
    caller = request.interaction.user
    if reader.world and user and user.id != caller.id:
        raise Refusal("world-is-private")
    if (player := await player_id_of(reader.db, (user or caller).id)) is None:
        raise reader.no_deals()
    return player


def _whose(reader: ScoreReader, named: str) -> int:
    """The player whom a custom id names. In the world's books one reads only one's own."""
    if not reader.world:
        return int(named)
    if reader.viewer is None:
        raise reader.no_deals()
    return reader.viewer


async def _board_page(reader: ScoreReader, parts: Sequence[str]) -> Panel:
    game, by, period, page = parts[:4]
    return await leaderboard.leaderboard(reader, game, by, period, int(page))


async def _stats_page(reader: ScoreReader, parts: Sequence[str]) -> Panel:
    return await stats.stats(reader, _whose(reader, parts[0]), *parts[1:])


async def _debts_page(reader: ScoreReader, parts: Sequence[str]) -> Panel:
    return await settle.debts(reader, int(parts[0]), *parts[1:2])


async def _history_page(reader: ScoreReader, parts: Sequence[str]) -> Panel:
    return await history.history(reader, _whose(reader, parts[0]) or None, int(parts[1]))


async def _first_step(reader: ScoreReader, parts: Sequence[str]) -> Panel:
    *listed, number = map(int, parts)
    return await replay.replay(reader, number, 0, *listed)


async def _replay_step(reader: ScoreReader, parts: Sequence[str]) -> Panel:
    number, step, among, _, *start = map(int, parts)
    return await replay.replay(reader, number, step, among, *start)


async def setup(bot: BigZebra) -> None:
    await bot.add_cog(cog := Scores(bot.database))
    bot.on_clicks(cog.clicks)

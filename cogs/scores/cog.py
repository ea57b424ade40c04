"""The commands that read the scores, and the clicks on their panels."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.actions import action
from cogs.request import Interaction, Request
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


class Scores(commands.Cog):
    """The world's scores are only ever whispered, or they would tie an alias to its owner."""

    def __init__(self, database: Database) -> None:
        self._database, self._db = database, database.reader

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

    @action(settle.PREFIX, draw=_debts_page)
    @action(leaderboard.PREFIX, draw=_board_page)
    @action(WORLD + leaderboard.PREFIX, draw=_board_page, world=True)
    @action(stats.PREFIX, draw=_stats_page)
    @action(WORLD + stats.PREFIX, draw=_stats_page, world=True)
    @action(history.PREFIX, draw=_history_page)
    @action(WORLD + history.PREFIX, draw=_history_page, world=True)
    @action(history.OPEN, draw=_first_step)
    @action(WORLD + history.OPEN, draw=_first_step, world=True)
    @action(replay.PREFIX, draw=_replay_step)
    @action(WORLD + replay.PREFIX, draw=_replay_step, world=True)
    async def _browse(self, request: Request, *parts: str, draw: Draw, world: bool = False) -> None:
        await browse(self._db, request, lambda reader: draw(reader, parts), world=world)

    @action(settle.PAID)
    async def _mark_settled(
        self, request: Request, debtor: int, creditor: int, chips: int, receipts: int, *period: str
    ) -> None:
        debt = Debt(debtor, creditor, chips)
        await settle.mark_settled(self._database, request, debt, receipts, *period)

    @action(replay.RECORD)
    @action(WORLD + replay.RECORD, world=True)
    async def _send_record(self, request: Request, deal: int, *, world: bool = False) -> None:
        reader = await ScoreReader.of(self._db, request, public=False, world=world)
        await request.whisper(await replay.record_file(reader, deal))

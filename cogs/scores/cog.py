"""The commands that read a server's scores, and the clicks on their panels."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.client import BigZebra
from cogs.request import Interaction, Request
from cogs.scores import history, leaderboard, replay, settle, stats
from cogs.scores.periods import offer_periods
from cogs.scores.reader import ScoreReader, browse
from cogs.tree import command, english, server_only
from data.database import Database
from data.games import GAMES
from data.scores.books import book_of
from data.scores.names import player_id_of
from data.scores.standings import Measure
from engine.phrase import Refusal
from engine.scores.debts import Debt

DealNumber: TypeAlias = app_commands.Range[int, 1]
Period: TypeAlias = app_commands.Range[str, 1, 100]


class Scores(commands.Cog):
    def __init__(self, database: Database) -> None:
        self._database, self._db = database, database.reader
        self.clicks = {
            leaderboard.PREFIX: self._turn_board,
            stats.PREFIX: self._turn_stats,
            settle.PREFIX: self._turn_debts,
            settle.PAID: self._mark_settled,
            history.PREFIX: self._turn_history,
            history.OPEN: self._open_replay,
            replay.PREFIX: self._step_replay,
            replay.RECORD: self._send_record,
        }

    @command(name="leaderboard")
    @server_only
    @app_commands.choices(
        game=[Choice(name=english(f"game-{game}"), value=game) for game in GAMES],
        by=[Choice(name=english(f"by-{by}"), value=by.value) for by in Measure],
    )
    async def show_leaderboard(
        self, request: Request, game: str = "", by: str = "", period: Period = ""
    ) -> None:
        reader = await ScoreReader.of(self._db, request, public=True)
        await request.reply(await leaderboard.leaderboard(reader, game, by, period))

    @show_leaderboard.autocomplete("period")
    async def offer_periods(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        request = Request.of(interaction)
        season = (await book_of(self._database, request.guild_id)).season
        offers = offer_periods(typed, season, request.labels)
        return [Choice(name=label, value=value) for label, value in offers]

    @command(name="stats")
    @server_only
    async def show_stats(self, request: Request, player: discord.User | None = None) -> None:
        reader = await ScoreReader.of(self._db, request, public=True)
        await request.reply(
            await stats.stats(reader, await _known(reader, player or request.interaction.user))
        )

    @command(name="settle")
    @server_only
    async def show_debts(self, request: Request) -> None:
        await request.reply(
            await settle.debts(await ScoreReader.of(self._db, request, public=True))
        )

    @command(name="history")
    @server_only
    async def show_history(
        self,
        request: Request,
        player: discord.User | None = None,
        deal: DealNumber | None = None,
    ) -> None:
        reader = await ScoreReader.of(self._db, request, public=False)
        if deal:
            await request.whisper(await replay.replay(reader, deal))
        else:
            whose = await _known(reader, player) if player else None
            await request.whisper(await history.history(reader, whose))

    async def _turn_board(self, request: Request, parts: Sequence[str]) -> None:
        game, by, period, page = parts[:4]
        await browse(
            self._db,
            request,
            lambda reader: leaderboard.leaderboard(reader, game, by, period, int(page)),
        )

    async def _turn_stats(self, request: Request, parts: Sequence[str]) -> None:
        await browse(
            self._db, request, lambda reader: stats.stats(reader, int(parts[0]), *parts[1:])
        )

    async def _turn_debts(self, request: Request, parts: Sequence[str]) -> None:
        await browse(self._db, request, lambda reader: settle.debts(reader, int(parts[0])))

    async def _mark_settled(self, request: Request, parts: Sequence[str]) -> None:
        debtor, creditor, chips, receipts = map(int, parts)
        await settle.mark_settled(self._database, request, Debt(debtor, creditor, chips), receipts)

    async def _turn_history(self, request: Request, parts: Sequence[str]) -> None:
        player, start = map(int, parts)
        await browse(
            self._db, request, lambda reader: history.history(reader, player or None, start)
        )

    async def _open_replay(self, request: Request, parts: Sequence[str]) -> None:
        await browse(
            self._db,
            request,
            lambda reader: replay.replay(reader, int(request.values[0]), among=int(parts[0])),
        )

    async def _step_replay(self, request: Request, parts: Sequence[str]) -> None:
        await browse(self._db, request, lambda reader: replay.replay(reader, *map(int, parts[:3])))

    async def _send_record(self, request: Request, parts: Sequence[str]) -> None:
        await request.whisper(
            await replay.record_file(
                await ScoreReader.of(self._db, request, public=False), int(parts[0])
            )
        )


async def _known(reader: ScoreReader, user: discord.abc.User) -> int:
    if (player := await player_id_of(reader.db, user.id)) is None:
        raise Refusal("no-deals")
    return player


async def setup(bot: BigZebra) -> None:
    await bot.add_cog(cog := Scores(bot.database))
    bot.on_clicks(cog.clicks)

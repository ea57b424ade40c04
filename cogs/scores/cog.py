"""The commands that read a server's scores, and the clicks on their panels."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.ask import Ask, Interaction
from cogs.scores import history, leaderboard, replay, settle, stats
from cogs.scores.desk import Desk, browse
from cogs.scores.periods import offer_periods
from cogs.tree import english
from data.games import GAMES
from data.scores.books import book_of
from data.scores.names import player_id_of
from data.scores.standings import Measure
from engine.phrase import Refusal
from engine.scores.debts import Debt

if TYPE_CHECKING:
    from cogs.client import BigZebra

DealNumber: TypeAlias = app_commands.Range[int, 1]
Period: TypeAlias = app_commands.Range[str, 1, 100]


class Scores(commands.Cog):
    def __init__(self, bot: BigZebra) -> None:
        self.bot = bot
        bot.on_click(leaderboard.PREFIX, _turn_board)
        bot.on_click(stats.PREFIX, _turn_stats)
        bot.on_click(settle.PREFIX, _turn_debts)
        bot.on_click(settle.PAID, _mark_settled)
        bot.on_click(history.PREFIX, _turn_history)
        bot.on_click(history.OPEN, _open_replay)
        bot.on_click(replay.PREFIX, _step_replay)
        bot.on_click(replay.RECORD, _send_record)

    @app_commands.command(name="leaderboard")
    @app_commands.guild_only()
    @app_commands.choices(
        game=[Choice(name=english(f"game-{game}"), value=game) for game in GAMES],
        by=[Choice(name=english(f"by-{by}"), value=by.value) for by in Measure],
    )
    async def show_leaderboard(
        self, interaction: Interaction, game: str = "", by: str = "", period: Period = ""
    ) -> None:
        ask = Ask.of(interaction)
        desk = await Desk.of(ask, public=True)
        await ask.reply(await leaderboard.leaderboard(desk, game, by, period))

    @show_leaderboard.autocomplete("period")
    async def offer_periods(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        ask = Ask.of(interaction)
        season = (await book_of(self.bot.database, ask.guild_id)).season
        offers = offer_periods(typed, season, ask.labels)
        return [Choice(name=label, value=value) for label, value in offers]

    @app_commands.command(name="stats")
    @app_commands.guild_only()
    async def show_stats(
        self, interaction: Interaction, player: discord.User | None = None
    ) -> None:
        ask = Ask.of(interaction)
        desk = await Desk.of(ask, public=True)
        await ask.reply(await stats.stats(desk, await _known(desk, player or interaction.user)))

    @app_commands.command(name="settle")
    @app_commands.guild_only()
    async def show_debts(self, interaction: Interaction) -> None:
        ask = Ask.of(interaction)
        await ask.reply(await settle.debts(await Desk.of(ask, public=True)))

    @app_commands.command(name="history")
    @app_commands.guild_only()
    async def show_history(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        deal: DealNumber | None = None,
    ) -> None:
        ask = Ask.of(interaction)
        desk = await Desk.of(ask, public=False)
        if deal:
            await ask.whisper(await replay.replay(desk, deal))
        else:
            whose = await _known(desk, player) if player else None
            await ask.whisper(await history.history(desk, whose))


async def _known(desk: Desk, user: discord.abc.User) -> int:
    if (player := await player_id_of(desk.db, user.id)) is None:
        raise Refusal("no-deals")
    return player


async def _turn_board(ask: Ask, parts: Sequence[str]) -> None:
    game, by, period, page = parts[:4]
    await browse(ask, lambda desk: leaderboard.leaderboard(desk, game, by, period, int(page)))


async def _turn_stats(ask: Ask, parts: Sequence[str]) -> None:
    await browse(ask, lambda desk: stats.stats(desk, int(parts[0]), *parts[1:]))


async def _turn_debts(ask: Ask, parts: Sequence[str]) -> None:
    await browse(ask, lambda desk: settle.debts(desk, int(parts[0])))


async def _mark_settled(ask: Ask, parts: Sequence[str]) -> None:
    debtor, creditor, chips, receipts = map(int, parts)
    await settle.mark_settled(ask, Debt(debtor, creditor, chips), receipts)


async def _turn_history(ask: Ask, parts: Sequence[str]) -> None:
    player, start = map(int, parts)
    await browse(ask, lambda desk: history.history(desk, player or None, start))


async def _open_replay(ask: Ask, parts: Sequence[str]) -> None:
    await browse(ask, lambda desk: replay.replay(desk, int(ask.values[0]), among=int(parts[0])))


async def _step_replay(ask: Ask, parts: Sequence[str]) -> None:
    await browse(ask, lambda desk: replay.replay(desk, *map(int, parts[:3])))


async def _send_record(ask: Ask, parts: Sequence[str]) -> None:
    await ask.whisper(await replay.record_file(await Desk.of(ask, public=False), int(parts[0])))

"""The /daidi commands."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from discord import app_commands
from discord.app_commands import Choice, Range

from cogs.ask import Ask, Interaction
from cogs.daidi import clicks, review, tutorial
from cogs.daidi.panels import DaiDiPanels
from cogs.daidi.rules import rules_page
from cogs.daidi.suggestions import suggest_moves, suggest_rules
from cogs.daidi.wording import house_rules
from cogs.table import moves, seats
from cogs.table.cog import Click, GameCog, LevelName, TurnSeconds
from data.games import DAIDI
from engine.daidi.cards import write_move
from engine.daidi.position import View
from engine.daidi.typed import meanings
from engine.daidi.typed_rules import parse_rules
from engine.game import MAX_STAKE, Json, Level
from engine.phrase import Refusal
from engine.table import MAX_DEALS, Terms

if TYPE_CHECKING:
    from cogs.client import BigZebra


class DaiDi(GameCog, group_name="daidi"):
    game = DAIDI.name
    panels = DaiDiPanels()

    def __init__(self, bot: BigZebra) -> None:
        super().__init__(bot)
        bot.on_click(review.PREFIX, review.Reviewer().clicked)
        bot.on_click(tutorial.PREFIX, tutorial.clicked)

    async def clicked(self, ask: Ask, click: Click) -> None:
        await clicks.clicked(ask, click)

    @app_commands.command()
    @app_commands.autocomplete(rules=suggest_rules)
    async def start(
        self,
        interaction: Interaction,
        computers: Range[int, 0, 3] = 0,
        level: LevelName = "normal",
        stake: Range[int, 1, MAX_STAKE] | None = None,
        rules: str = "",
        deals: Range[int, 1, MAX_DEALS] = 1,
        turn_seconds: TurnSeconds | None = None,
        hints: bool = True,
    ) -> None:
        ask = Ask.of(interaction)
        usual = await self.bot.servers.get(ask.guild_id)
        terms = Terms(
            self.game,
            rules=parse_rules(rules, DAIDI.presets, usual.rules).differences(),
            stake=usual.stake if stake is None else stake,
            deals=deals,
            turn_seconds=usual.turn_seconds if turn_seconds is None else turn_seconds,
            level=Level(level),
            hints=hints,
        )
        await seats.start(ask, terms, computers)

    @app_commands.command()
    async def join(self, interaction: Interaction) -> None:
        ask = Ask.of(interaction)
        await seats.join(ask, await self.table_here(ask))

    @app_commands.command()
    async def play(self, interaction: Interaction, cards: str) -> None:
        await self._move(Ask.of(interaction), cards)

    @play.autocomplete("cards")
    async def _suggest(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        ask = Ask.of(interaction)
        return suggest_moves(await self.views_to_move(ask, typed), typed, ask.labels)

    @app_commands.command(name="pass")
    async def pass_(self, interaction: Interaction) -> None:
        await self._move(Ask.of(interaction), "pass")

    @app_commands.command()
    async def hint(self, interaction: Interaction) -> None:
        ask = Ask.of(interaction)
        await clicks.whisper_hint(ask, await self.deal_here(ask))

    @app_commands.command()
    async def tutorial(self, interaction: Interaction) -> None:
        ask = Ask.of(interaction)
        await ask.whisper(tutorial.lesson(ask, 0))

    async def explain(self, ask: Ask) -> None:
        guild_id = ask.interaction.guild_id
        rules: Json = (await self.bot.servers.get(guild_id)).rules if guild_id else {}
        with suppress(Refusal):
            rules = (await self.deal_here(ask)).terms.rules
        four_colour = bool(ask.player and ask.player.preferences.four_colour)
        await ask.whisper(rules_page(house_rules(rules), ask.words, four_colour))

    async def _move(self, ask: Ask, text: str) -> None:
        def read(view: View) -> list[str]:
            return [write_move(move) for move in meanings(text, view)]

        await moves.typed(ask, await self.tables_meant(ask), read)

"""The /zebra commands."""

from __future__ import annotations

from contextlib import suppress
from typing import Literal, TypeAlias

from discord import app_commands
from discord.app_commands import Choice, Range

from cogs.ask import Ask, Interaction
from cogs.table import moves, seats
from cogs.table.cog import Click, GameCog, LevelName, TurnSeconds
from cogs.zebra import hints
from cogs.zebra.panels import ZebraPanels
from cogs.zebra.rules import rules_page
from cogs.zebra.suggestions import suggest_bets
from data.games import ZEBRA
from engine.game import Level
from engine.phrase import Refusal
from engine.table import Terms
from engine.zebra.rules import ColourChange, Rules, Shown, Unclaimed
from engine.zebra.typed import readings
from engine.zebra.view import View

Colour: TypeAlias = Literal["red", "blue", "green", "yellow", "purple"]


class Zebra(GameCog, group_name="zebra"):
    game = ZEBRA.name
    panels = ZebraPanels()

    async def clicked(self, ask: Ask, click: Click) -> None:
        table, decision, action, details = click
        match action:
            case "bet":
                await moves.clicked(ask, table, decision, details[0])
            case "hint":
                await hints.mark(ask, table, decision)
            case "colour":
                await seats.join(ask, table, ask.values[0], on_table=True)
            case "rules":
                await ask.whisper(rules_page(Rules.from_json(table.terms.rules), ask.words))
            case _:
                raise Refusal("stale")

    async def explain(self, ask: Ask) -> None:
        rules = Rules()
        with suppress(Refusal):
            rules = Rules.from_json((await self.deal_here(ask)).terms.rules)
        await ask.whisper(rules_page(rules, ask.words))

    @app_commands.command()
    async def start(
        self,
        interaction: Interaction,
        colour: Colour | None = None,
        computers: Range[int, 0, 4] = 0,
        level: LevelName = "normal",
        shown: Shown = "value",
        unclaimed: Unclaimed = "discard",
        colour_change: ColourChange = "own_card",
        turn_seconds: TurnSeconds | None = None,
        hints: bool = True,
    ) -> None:
        ask = Ask.of(interaction)
        usual = await self.bot.servers.get(ask.guild_id)
        terms = Terms(
            self.game,
            rules=Rules(shown, unclaimed, colour_change).to_json(),
            turn_seconds=turn_seconds or usual.turn_seconds,
            level=Level(level),
            hints=hints,
        )
        await seats.start(ask, terms, computers, colour or "")

    @app_commands.command()
    async def join(self, interaction: Interaction, colour: Colour | None = None) -> None:
        ask = Ask.of(interaction)
        await seats.join(ask, await self.table_here(ask), colour or "")

    @app_commands.command()
    async def bet(
        self, interaction: Interaction, card: str, colour: Literal["white", "black"] | None = None
    ) -> None:
        def read(view: View) -> list[str]:
            bets = readings(card, colour or "")
            # The side is never guessed, but nor is it asked for when neither could be bet.
            held = any(bet.card in view.hand for bet in bets)
            return [bet.code for bet in (bets if held else bets[:1])]

        ask = Ask.of(interaction)
        await moves.typed(ask, await self.tables_meant(ask), read, "refused-zebra-which-side")

    @bet.autocomplete("card")
    async def _suggest(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        ask = Ask.of(interaction)
        views = await self.views_to_move(ask, typed)
        return suggest_bets(views, typed, interaction.namespace.colour or "", ask.labels)

    @app_commands.command()
    async def hint(self, interaction: Interaction) -> None:
        ask = Ask.of(interaction)
        await hints.whisper(ask, await self.deal_here(ask))

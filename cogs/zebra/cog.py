"""The /zebra commands."""

from __future__ import annotations

from contextlib import suppress
from typing import Literal, TypeAlias

from discord.app_commands import Choice, Range

from cogs.client import BigZebra
from cogs.request import Interaction, Request
from cogs.table.cog import Click, GameCog, LevelName, TurnSeconds
from cogs.tree import command
from cogs.zebra.hints import ADVISER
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
    adviser = ADVISER

    async def clicked(self, ask: Request, click: Click) -> None:
        table, decision, action, details = click
        match action:
            case "bet":
                await self.moves.clicked(ask, table, decision, details[0])
            case "colour":
                await self.seats.join(ask, table, ask.values[0])
            case "rules":
                await ask.whisper(rules_page(Rules.from_json(table.terms.rules), ask.words))
            case _:
                raise Refusal("stale")

    async def explain(self, ask: Request) -> None:
        rules = Rules()
        with suppress(Refusal):
            rules = Rules.from_json((await self.deal_here(ask)).terms.rules)
        await ask.whisper(rules_page(rules, ask.words))

    @command()
    async def start(
        self,
        request: Request,
        colour: Colour | None = None,
        computers: Range[int, 0, 4] = 0,
        level: LevelName = "normal",
        shown: Shown = "value",
        unclaimed: Unclaimed = "discard",
        colour_change: ColourChange = "own_card",
        turn_seconds: TurnSeconds | None = None,
        hints: bool = True,
    ) -> None:
        usual = await request.server()
        terms = Terms(
            self.game,
            rules=Rules(shown, unclaimed, colour_change).to_json(),
            turn_seconds=turn_seconds or usual.turn_seconds,
            level=Level(level),
            hints=hints,
            solo_clock=turn_seconds is not None,
        )
        await self.opening.start(request, terms, computers, colour or "")

    @command()
    async def join(self, request: Request, colour: Colour | None = None) -> None:
        await self.take_seat(request, colour or "")

    @command()
    async def bet(
        self, request: Request, card: str, colour: Literal["white", "black"] | None = None
    ) -> None:
        def read(view: View) -> list[str]:
            bets = readings(card, colour or "")
            # The side is never guessed, but nor is it asked for when neither could be bet.
            held = any(bet.card in view.hand for bet in bets)
            return [bet.code for bet in (bets if held else bets[:1])]

        await self.moves.typed(
            request, await self.tables_meant(request), read, "refused-zebra-which-side"
        )

    @bet.autocomplete("card")
    async def _suggest(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        request = Request.of(interaction)
        views = await self.views_to_move(request, typed)
        return suggest_bets(views, typed, interaction.namespace.colour or "", request.labels)

    @command()
    async def hint(self, request: Request) -> None:
        await self.give_hint(request)


async def setup(bot: BigZebra) -> None:
    await bot.add_cog(Zebra(bot))

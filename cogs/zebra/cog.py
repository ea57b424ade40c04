"""The /zebra commands."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal, TypeAlias

import discord
from discord.app_commands import Choice, Range

from cogs.client import BigZebra
from cogs.request import Interaction, Request
from cogs.table.clicks import Click
from cogs.table.cog import GameCog, LevelName, TurnSeconds
from cogs.tree import command
from cogs.zebra import tutorial
from cogs.zebra.hints import ADVISER
from cogs.zebra.suggestions import suggest_bets
from data.games import ZEBRA
from data.words import Words
from engine.game import Level
from engine.phrase import Refusal
from engine.table import Table
from engine.terms import Terms
from engine.zebra.cards import Bet
from engine.zebra.phrases import name_bet
from engine.zebra.rules import ColourChange, Rules, Shown, Unclaimed
from engine.zebra.typed import readings
from engine.zebra.view import View
from screens.table import details
from screens.table.scene import Scene
from screens.zebra.details import sections
from screens.zebra.panels import ZebraPanels
from screens.zebra.rules import rules_page
from screens.zebra.wording import which_bet

Colour: TypeAlias = Literal["red", "blue", "green", "yellow", "purple"]


class Zebra(GameCog, group_name="zebra"):
    game = ZEBRA.name
    panels = ZebraPanels()
    adviser = ADVISER

    def __init__(self, bot: BigZebra) -> None:
        super().__init__(bot)
        bot.on_click(tutorial.PREFIX, self._tutorial_clicked)

    def echo(self, table: Table, move: str, words: Words) -> str:
        assert table.deal is not None
        view, bet = table.deal.view(None), name_bet(Bet.from_code(move))
        return words(f"zebra-you-bet-{which_bet(view)}", bet=bet, round=view.round_number)

    async def clicked(self, ask: Request, click: Click) -> None:
        table, decision, action, rest = click
        match action:
            case "bet":
                await self.moves.clicked(ask, table, decision, rest[0])
            case "colour":
                await self.seats.join(ask, table, ask.values[0], seen=decision)
            case "details":
                scene = Scene.of(table, None, ask.language)
                page = details.page(scene, [*rest, *ask.values], *sections(scene))
                await (ask.update if rest else ask.whisper)(page)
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
        invite: discord.User | None = None,
        invite_2: discord.User | None = None,
        invite_3: discord.User | None = None,
        invite_4: discord.User | None = None,
        invite_only: bool = False,
    ) -> None:
        usual = await request.server()
        terms = Terms(
            self.game,
            rules=Rules(shown, unclaimed, colour_change).to_json(),
            turn_seconds=turn_seconds or usual.turn_seconds,
            level=Level(level),
            hints=hints,
            solo_clock=turn_seconds is not None,
            invite_only=invite_only,
        )
        await self.opening.start(
            request, terms, computers, colour or "", (invite, invite_2, invite_3, invite_4)
        )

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

    @command()
    async def tutorial(self, request: Request) -> None:
        await request.whisper(tutorial.lesson(request, 0))

    async def _tutorial_clicked(self, request: Request, parts: Sequence[str]) -> None:
        match parts:
            case [tutorial.PLAY]:
                seconds = (await request.server()).turn_seconds
                terms = Terms(self.game, Rules().to_json(), turn_seconds=seconds, solo_clock=False)
                # Only a full table deals at once in a channel.
                await self.opening.start(request, terms, ZEBRA.max_seats - 1)
            case [step, bet]:
                await request.update(tutorial.lesson(request, int(step), bet))
            case _:
                await request.whisper(tutorial.lesson(request, 0))


async def setup(bot: BigZebra) -> None:
    await bot.add_cog(Zebra(bot))

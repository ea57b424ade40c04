"""The /daidi commands."""

from __future__ import annotations

from contextlib import suppress
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from cogs.client import BigZebra
from cogs.daidi import tutorial
from cogs.daidi.clicks import DaiDiClicks
from cogs.daidi.daily.tries import Tries
from cogs.daidi.hints import adviser
from cogs.daidi.retries import Retries
from cogs.daidi.reviewer import Reviewer
from cogs.daidi.suggestions import suggest_moves, suggest_rules
from cogs.request import Interaction, Request
from cogs.table.clicks import Click
from cogs.table.cog import GameCog, TurnSeconds
from cogs.tree import command
from data.games import DAIDI
from data.saved_rules import presets_of
from engine.daidi.cards import write_move
from engine.daidi.challenge import Effort
from engine.daidi.position import View
from engine.daidi.typed import meanings
from engine.daidi.typed_rules import parse_rules
from engine.game import MAX_STAKE, Level
from engine.phrase import Refusal
from engine.terms import MAX_DEALS, Terms
from screens.daidi import review
from screens.daidi.daily import buttons as daily_buttons
from screens.daidi.panels import DaiDiPanels
from screens.daidi.rules import rules_page
from screens.daidi.wording import house_rules
from service.challenges import Challenges


class DaiDi(GameCog, group_name="daidi"):
    game = DAIDI.name
    panels = DaiDiPanels()

    def __init__(self, bot: BigZebra) -> None:
        self.adviser = adviser(bot.strain)
        super().__init__(bot)
        self._clicks = DaiDiClicks(bot.host, bot.delivery, self.moves, bot.players, bot.database)
        retries = Retries(bot.host, bot.admission, bot.opening)
        reviewer = Reviewer(bot.database, bot.queues.reviews, bot.strain, retries)
        self.challenges = Challenges(bot.database, bot.queues.challenges, bot.host.rng, Effort())
        self._tries = Tries(
            bot.database, self.challenges, bot.host, bot.delivery, bot.admission, bot.opening
        )
        bot.on_click(daily_buttons.PREFIX, self._tries.clicked)
        bot.on_click(review.PREFIX, reviewer.clicked)
        bot.on_click(tutorial.PREFIX, tutorial.Tutorial(bot.opening).clicked)

    async def clicked(self, ask: Request, click: Click) -> None:
        await self._clicks.clicked(ask, click)

    @command()
    @app_commands.autocomplete(rules=suggest_rules)
    async def start(
        self,
        request: Request,
        computers: Range[int, 0, 3] = 0,
        level: Literal["easy", "normal", "expert", "master"] = "normal",
        stake: Range[int, 1, MAX_STAKE] | None = None,
        rules: str = "",
        deals: Range[int, 1, MAX_DEALS] = 1,
        turn_seconds: TurnSeconds | None = None,
        hints: bool = True,
        invite: discord.User | None = None,
        invite_2: discord.User | None = None,
        invite_3: discord.User | None = None,
        invite_only: bool = False,
    ) -> None:
        usual = await request.server()
        terms = Terms(
            self.game,
            rules=parse_rules(rules, presets_of(usual), usual.rules).differences(),
            stake=usual.stake if stake is None else stake,
            deals=deals,
            turn_seconds=usual.turn_seconds if turn_seconds is None else turn_seconds,
            level=Level(level),
            hints=hints,
            solo_clock=turn_seconds is not None,
            invite_only=invite_only,
        )
        await self.opening.start(request, terms, computers, invite=(invite, invite_2, invite_3))

    @command()
    async def join(self, request: Request) -> None:
        await self.take_seat(request)

    @command()
    async def play(self, request: Request, cards: str) -> None:
        await self._move(request, cards)

    @play.autocomplete("cards")
    async def _suggest(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        request = Request.of(interaction)
        return suggest_moves(await self.views_to_move(request, typed), typed, request.labels)

    @command(name="pass")
    async def pass_(self, request: Request) -> None:
        await self._move(request, "pass")

    @command()
    async def hint(self, request: Request) -> None:
        await self.give_hint(request)

    @command()
    async def daily(self, request: Request, board: bool = False) -> None:
        await (self._tries.show_board if board else self._tries.play)(request)

    @command()
    async def tutorial(self, request: Request) -> None:
        await request.whisper(tutorial.lesson(request, 0))

    async def explain(self, ask: Request) -> None:
        rules = (await ask.server()).rules
        with suppress(Refusal):
            rules = (await self.deal_here(ask)).terms.rules
        four_colour = bool(ask.player and ask.player.preferences.four_colour)
        await ask.whisper(rules_page(house_rules(rules), ask.words, four_colour))

    async def _move(self, request: Request, text: str) -> None:
        def read(view: View) -> list[str]:
            return [write_move(move) for move in meanings(text, view)]

        await self.moves.typed(request, await self.tables_meant(request), read)


async def setup(bot: BigZebra) -> None:
    await bot.add_cog(DaiDi(bot))

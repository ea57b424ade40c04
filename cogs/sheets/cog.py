"""The /score commands."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from cogs.actions import action
from cogs.request import Interaction, Request
from cogs.sheets.guests import GuestPanels
from cogs.sheets.importing import ImportPanels
from cogs.sheets.keeping import Keeping
from cogs.suggestions import suggest_rules_of_chosen_game
from cogs.table.places import Places
from cogs.tree import command, english
from data.games import DESCRIPTIONS, HOUSE_GAME
from engine.game import MAX_STAKE, MAX_TYPED
from engine.terms import Terms
from screens.general.help import REST_SECONDS
from screens.sheets.forms import MAX_GUESTS_TYPED
from screens.table.panels import Panels

_HOUSE_GAME = HOUSE_GAME.game.name
_GAMES = [
    Choice(name=english(f"game-{game}"), value=game)
    for game, description in DESCRIPTIONS.items()
    if description.scoring
]


class Score(commands.GroupCog, group_name="score"):
    def __init__(
        self,
        keeping: Keeping,
        guests: GuestPanels,
        imports: ImportPanels,
        places: Places,
        games: Mapping[str, Panels[Any]],
    ) -> None:
        self._keeping, self._places, self._games = keeping, places, games
        self._guests, self._imports = guests, imports

    @command()
    @app_commands.choices(game=_GAMES)
    async def start(
        self,
        request: Request,
        game: str = _HOUSE_GAME,
        rules: str | None = None,
        stake: Range[int, 1, MAX_STAKE] | None = None,
        guests: Range[str, 1, MAX_GUESTS_TYPED] = "",
    ) -> None:
        place, terms = await self._places.here(request), await _terms(request, game, rules, stake)
        await self._keeping.start(request, place, terms, guests)

    @action("home:sheet")
    async def _start_as_usual(self, request: Request) -> None:
        place, terms = await self._places.here(request), await _terms(request, _HOUSE_GAME)
        async with request.first_tap(REST_SECONDS):
            await self._keeping.start(request, place, terms, "")

    @start.autocomplete("rules")
    async def _suggest_rules(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await suggest_rules_of_chosen_game(self._games, interaction, typed)

    @command()
    async def add(self, request: Request, deal: Range[str, 1, MAX_TYPED]) -> None:
        await self._keeping.add(request, deal)

    @command()
    async def guests(self, request: Request) -> None:
        await self._guests.open(request)

    @command(name="import")
    @app_commands.choices(game=_GAMES)
    @app_commands.autocomplete(rules=_suggest_rules)
    async def import_file(
        self,
        request: Request,
        file: discord.Attachment | None = None,
        game: str = _HOUSE_GAME,
        rules: str | None = None,
        stake: Range[int, 1, MAX_STAKE] | None = None,
    ) -> None:
        await self._imports.open(request, file, await _terms(request, game, rules, stake))


async def _terms(
    request: Request, game: str, rules: str | None = None, stake: int | None = None
) -> Terms:
    server, description = await request.server(), DESCRIPTIONS[game]
    chosen = description.rules_of({"stake": stake, "rules": rules}, server)
    return Terms(game, chosen, (stake or server.stake) if description.for_chips else 1)

"""/help: the home panel, from which everything is a few taps away."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from discord.ext import commands

from cogs.actions import action
from cogs.general.homes import may_set_up
from cogs.general.languages import stored
from cogs.request import Request
from cogs.scores.scenes import scene_of
from cogs.tree import command
from data.settings import Settings
from messaging.command_ids import CommandIds
from messaging.install import account_link, invite_link
from screens.general import help as pages
from screens.general.help import PREFIX, HomeScene
from screens.scores.stats import stats
from screens.table.panels import Panels
from screens.table.scene import Scene
from service.people import People
from service.scores import ScoreReader
from service.tables import TableService


class Help(commands.Cog):
    """What opens a table or a score sheet is taken by the cog that does so for the command."""

    def __init__(
        self,
        settings: Settings,
        tables: TableService,
        people: People,
        scores: ScoreReader,
        command_ids: CommandIds,
        panels: Mapping[str, Panels[Any]],
    ) -> None:
        self._settings, self._tables, self._people = settings, tables, people
        self._scores, self._command_ids, self._panels = scores, command_ids, panels

    @command()
    async def help(self, request: Request) -> None:
        await self._home(request)

    @action(f"{PREFIX}:back")
    async def _home(self, request: Request) -> None:
        table = await self._tables.in_channel(request.interaction.channel_id or 0)
        here = Scene.of(table, None, request.language) if table and table.place.public else None
        await request.turn_to(pages.home_panel(await self._scene(request), self._settings, here))

    @action(f"{PREFIX}:game")
    async def _game(self, request: Request, game: str) -> None:
        app = request.interaction.application_id
        links = invite_link(app), account_link(app)
        await request.turn_to(pages.game_page(await self._scene(request), game, *links))

    @action(f"{PREFIX}:learn")
    async def _learn(self, request: Request) -> None:
        await request.turn_to(pages.learning_page(await self._scene(request)))

    @action(f"{PREFIX}:tables")
    async def _my_tables(self, request: Request) -> None:
        player = request.player_id
        tables = await self._tables.of_player(player)
        scenes = [Scene.of(table, table.find(player), request.language) for table in tables]
        await request.turn_to(pages.tables_page(await self._scene(request), scenes))

    @action(f"{PREFIX}:scores")
    async def _my_scores(self, request: Request) -> None:
        books = await scene_of(request)
        player = await self._scores.player(books.visitor, None)
        panel = stats(books, await self._scores.career(books.visitor, player))
        await request.turn_to(pages.with_way_back(await self._scene(request), panel))

    @action(f"{PREFIX}:language")
    async def _language(self, request: Request) -> None:
        await request.turn_to(pages.language_page(await self._scene(request)))

    @action(f"{PREFIX}:speak")
    async def _speak(self, request: Request, language: str) -> None:
        request.player = await self._people.prefer(await request.enrol(), language=stored(language))
        await self._home(request)

    async def _scene(self, request: Request) -> HomeScene:
        return HomeScene(
            request.language,
            request.reader.preferences,
            games=self._panels,
            books=request.books,
            may_set_up=may_set_up(request),
            command_ids=await self._command_ids.get(),
        )

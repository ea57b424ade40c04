"""The bot: what it is made of, and how it starts and stops."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeAlias, cast

import aiohttp
import discord
import yarl
from aiohttp import web
from cachetools import FIFOCache
from discord import app_commands
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

from cogs.ask import Ask, Interaction
from cogs.chores import Chores
from cogs.daidi.cog import DaiDi
from cogs.delivery.budget import Budget
from cogs.delivery.delivery import Delivery
from cogs.general.help import Help
from cogs.general.preferences import Preferences
from cogs.general.settings import ServerSettings
from cogs.metrics import Metrics
from cogs.scores.admin import Admin
from cogs.scores.cog import Scores
from cogs.scores.privacy import Privacy
from cogs.strain import StrainGauge
from cogs.table.cog import GameCog
from cogs.table.floor import Floor
from cogs.table.host import Host
from cogs.table.scene import Panels
from cogs.tree import Tree
from cogs.wire import Wire
from cogs.zebra.cog import Zebra
from data.database import Database, DatabaseError, open_database
from data.players import Players
from data.servers import Servers
from data.settings import BadSettings, Settings
from engine.game import Json
from engine.phrase import Refusal

ClickHandler: TypeAlias = Callable[[Ask, Sequence[str]], Awaitable[None]]

log = logging.getLogger(__name__)

COGS: tuple[Callable[[BigZebra], commands.Cog], ...] = (
    Floor,
    DaiDi,
    Zebra,
    Scores,
    Admin,
    Privacy,
    Help,
    Preferences,
    ServerSettings,
)

_FAREWELL_SECONDS = 2


class BigZebra(commands.Bot):
    """With SHARD_COUNT set, constructing it gives the sharded kind."""

    database: Database
    players: Players
    servers: Servers
    budget: Budget
    host: Host
    delivery: Delivery

    def __new__(cls, settings: Settings) -> BigZebra:
        return super().__new__(_Sharded if settings.shard_count else cls)

    def __init__(self, settings: Settings) -> None:
        shards: Json = {}
        if settings.shard_count:
            ids = list(settings.shard_ids) or None
            shards = {"shard_count": settings.shard_count, "shard_ids": ids}
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            # Message events only tell us that a table is buried or deleted. We read no content.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            **shards,
        )
        _spare_parsing(self._connection.parsers)
        self.settings = settings
        self.metrics = Metrics()
        self.strain = StrainGauge()
        self.chores = Chores()
        self.wire = Wire(self, self.metrics, settings.requests_per_second)
        self.games: dict[str, GameCog] = {}
        self.panels: dict[str, Panels[Any]] = {}
        self._clicks: dict[str, ClickHandler] = {}
        self._seen: FIFOCache[int, bool] = FIFOCache(5000)
        self._endpoint: web.AppRunner | None = None
        self._sweeper: asyncio.Task[None] | None = None
        self._open = False

    async def login(self, token: str) -> None:
        # discord.py keeps both addresses for the whole process.
        if self.settings.discord_api_url:
            Route.BASE = self.settings.discord_api_url.rstrip("/")
        if self.settings.discord_gateway_url:
            DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(self.settings.discord_gateway_url)
        await super().login(token)

    async def setup_hook(self) -> None:
        self.database = await open_database(self.settings.database)
        self.players, self.servers = Players(self.database), Servers(self.database)
        self.budget = Budget(self.settings.requests_per_second, self.database)
        self.host, self.delivery = Host(self), Delivery(self)
        self._open = True
        await self.players.listen()
        for cog in COGS:
            await self.add_cog(cog(self))
        await cast(Tree, self.tree).prepare()
        await self._serve_metrics()
        if self.settings.serves(0):
            await self._sync_commands()
        await self.host.timers.resume()
        if self.database.shared and self.settings.shard_ids:
            self._sweeper = self.chores.start(self.host.timers.sweep())

    async def close(self) -> None:
        if self._open:
            self._open = False
            if self._sweeper:
                self._sweeper.cancel()
            await self.host.alarms.stop(_FAREWELL_SECONDS)
            await self.chores.finish(_FAREWELL_SECONDS)
            self.host.timers.computers.stop()
            if self._endpoint:
                await self._endpoint.cleanup()
            await self.database.close()
        await super().close()

    def on_click(self, prefix: str, handler: ClickHandler) -> None:
        """Send clicks whose custom id begins `prefix:` to this handler."""
        self._clicks[prefix] = handler

    def receive(self, interaction: Interaction) -> Ask | None:
        """None for an interaction that the gateway has sent before, or when shutting down."""
        if interaction.id in self._seen or not self._open:
            return None
        self._seen[interaction.id] = True
        self.strain.sample()
        self.chores.track()
        return Ask.of(interaction)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        if (ask := self.receive(interaction)) is None:
            return
        prefix, *parts = str(cast(Json, interaction.data)["custom_id"]).split(":")
        try:
            await ask.identify()
            if prefix not in self._clicks:
                raise Refusal("stale")
            await self._clicks[prefix](ask, parts)
        except Exception as error:
            await ask.fail(error)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands."""

    async def _sync_commands(self) -> None:
        try:
            await self.tree.sync()
        except (discord.DiscordServerError, aiohttp.ClientError, OSError) as error:
            log.warning("The commands stay as they were registered last: %r", error)

    async def _serve_metrics(self) -> None:
        host, port = self.settings.metrics_host, self.settings.metrics_port
        try:
            self._endpoint = await self.metrics.serve(host, port, self._check_up) if port else None
        except OSError as error:
            raise BadSettings(f"METRICS_PORT: cannot listen on {host}:{port}: {error}") from None

    async def _check_up(self) -> bool:
        self.metrics.strain.set(self.strain.level)
        try:
            self.metrics.tables.set(await self.host.tables.count_open())
        except DatabaseError:
            return False
        return self.is_ready() and not self.is_closed()


def _spare_parsing(parsers: dict[str, Callable[[Json], None]]) -> None:
    """Every edit of ours comes back as an event, and every click with all its message's buttons."""
    parse_interaction = parsers["INTERACTION_CREATE"]

    def without_buttons(event: Json) -> None:
        if message := event.get("message"):
            event = {**event, "message": {**message, "components": []}}
        parse_interaction(event)

    parsers.update(MESSAGE_UPDATE=lambda _: None, INTERACTION_CREATE=without_buttons)


class _Sharded(BigZebra, commands.AutoShardedBot):
    pass

"""The bot: what it is made of, and how it starts and stops. Only this knows all of its parts."""

from __future__ import annotations

import asyncio
import socket
from collections.abc import Mapping
from functools import partial
from secrets import SystemRandom, randbits
from typing import Any, cast
from zipfile import BadZipFile

import discord
import yarl
from aiohttp import web
from cachetools import FIFOCache
from discord import app_commands
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

from cogs.avatars import Avatars
from cogs.request import ClickHandler, Interaction, Request, RequestTools
from cogs.table.admission import MAX_TABLES_PER_PERSON, Admission
from cogs.table.calls import Calls
from cogs.table.clicks import GameCommands, TableClicks
from cogs.table.delivery import Delivery
from cogs.table.find import Finder
from cogs.table.find_notices import Notices
from cogs.table.opening import Opening
from cogs.table.places import Places
from cogs.table.seats import Seats
from cogs.tree import Tree
from data.database import DatabaseError, open_database
from data.games import DESCRIPTIONS
from data.messages import Messages
from data.nights import Nights
from data.players import Players
from data.servers import Servers
from data.settings import BadSettings, Settings
from data.tables import Tables
from data.tickets import Tickets
from data.workers import Workers
from engine.game import Json
from engine.phrase import Refusal
from messaging import clock, command_sync
from messaging.budget import Budget
from messaging.calls import MessageSender
from messaging.discord_internals import (
    expect_endpoint,
    reconnect_promptly,
    spare_parsing,
    take_interaction,
)
from messaging.endpoint import Endpoint
from messaging.membership import AskedMemberships, GatewayMemberships, Memberships
from messaging.metrics import Metrics
from messaging.rest import RestClient
from screens.find import panels as find_panels
from screens.table.renderer import Renderer
from screens.table.scene import PREFIX, Panels
from service.matchmaker import Matchmaker
from service.nights import NightService
from service.room import CardRoom
from service.strain import StrainGauge
from service.tasks import BackgroundTasks

# Each game's own extension is loaded too.
EXTENSIONS = (
    "cogs.table.events",
    "cogs.table.departures",
    "cogs.daidi.presets",
    "cogs.daidi.daily.mornings",
    "cogs.night.cog",
    "cogs.scores.cog",
    "cogs.scores.admin",
    "cogs.scores.privacy",
    "cogs.general.help",
    "cogs.general.preferences",
    "cogs.general.settings",
)

_CDN = "https://cdn.discordapp.com"
_FAREWELL_SECONDS = 2
_SYNC_SECONDS = 3
# With more calls than this waiting, tables from before a restart are left to wait.
_BACKLOG_SECONDS = 2


def point_at_discord(settings: Settings) -> None:
    """discord.py keeps both addresses for the whole process."""
    if settings.discord_api_url:
        Route.BASE = settings.discord_api_url.rstrip("/")
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)


class BigZebra(commands.Bot):
    """With SHARD_COUNT set, constructing it gives the sharded kind, and with a port a worker."""

    def __new__(cls, settings: Settings) -> BigZebra:
        if settings.interactions_port:
            return super().__new__(_Worker)
        return super().__new__(_Sharded if settings.shard_count else cls)

    def __init__(self, settings: Settings) -> None:
        shards: Json = {}
        if settings.shard_count and not settings.interactions_port:
            ids = list(settings.shard_ids) or None
            shards = {"shard_count": settings.shard_count, "shard_ids": ids}
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            # Message events only tell us that a table is buried or deleted. We read no content.
            intents=discord.Intents(
                guilds=True, guild_messages=True, dm_messages=True, moderation=True
            ),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            **shards,
        )
        spare_parsing(self)
        reconnect_promptly()
        cast(Tree, self.tree).receive = self.receive
        self.settings = settings
        self.metrics = Metrics()
        self.strain = StrainGauge()
        self.tasks = BackgroundTasks()
        self.rest = RestClient(self, self.metrics, settings.requests_per_second)
        self.games: dict[str, GameCommands] = {}
        self.panels: dict[str, Panels[Any]] = {}
        self._clicks: dict[str, ClickHandler] = {}
        self._seen: FIFOCache[int, bool] = FIFOCache(5000)
        self._endpoint: web.AppRunner | None = None
        self._loops = BackgroundTasks()
        self._open = False

    async def login(self, token: str) -> None:
        point_at_discord(self.settings)
        await super().login(token)

    async def setup_hook(self) -> None:
        await self.load()
        await self._serve_metrics()
        await self.leads.start(partial(self.room.timers.resume, crowded=self._is_crowded))
        await self.matchmaker.start()
        await self.nights.start()
        if self.settings.serves(0):
            # If it is slow or refused it goes on trying, while live tables are served.
            sync = command_sync.sync(self, await command_sync.commands_of(self.tree))
            await asyncio.wait([self._loops.start(sync)], timeout=_SYNC_SECONDS)

    async def load(self) -> None:
        """Open the database, put the parts together and load the extensions. It calls nobody."""
        for description in DESCRIPTIONS.values():
            try:
                description.prepare()
            except (OSError, ValueError, EOFError, BadZipFile) as error:
                raise BadSettings(
                    f"A file of the bot's own is missing or damaged: {error}"
                ) from None
        self.database = await open_database(self.settings.database)
        self._assemble()
        self._open = True
        await self.players.listen()
        for extension in (*(each.extension for each in DESCRIPTIONS.values()), *EXTENSIONS):
            await self.load_extension(extension)
        await cast(Tree, self.tree).prepare()

    def _assemble(self) -> None:
        database, settings, rest, strain = self.database, self.settings, self.rest, self.strain
        self.players, self.servers = players, servers = Players(database), Servers(database)
        pause = settings.computer_pause_seconds
        workers = self._workers()
        tables = Tables(database, workers.id if workers else 0)
        self.room = room = CardRoom(tables, players, clock, SystemRandom(), pause, strain, workers)
        self.leads = room.leads
        self.host, self.outages, self.queues = room.tables, room.outages, room.queues
        self.host.listen(self.metrics.count)
        self.budget = Budget(settings.requests_per_second, database)
        cdn = settings.discord_cdn_url.rstrip("/") or _CDN
        self.avatars = avatars = Avatars(lambda path: self.http.get_from_cdn(cdn + path))
        self.delivery = Delivery(
            self.host,
            Messages(database),
            players,
            Renderer(self.panels, avatars.get),
            avatars,
            MessageSender(rest, players),
            self.budget,
            self.outages,
            self.leads,
            strain,
            self.tasks,
        )
        self.places = Places(servers, rest, self.budget)
        self.admission = Admission(self.host, servers, strain, players, database)
        self.seats = Seats(self.host, self.delivery, self.admission, self.panels)
        self.opening = Opening(
            self.host, self.delivery, self.places, self.admission, self.seats, Calls(servers)
        )
        self.matchmaker = matchmaker = Matchmaker(
            Tickets(database), self.host, players, clock, strain, MAX_TABLES_PER_PERSON
        )
        notices = Notices(matchmaker, players, rest, self.budget, self.tasks)
        self.finder = Finder(matchmaker, notices, players, self.admission, self.games, self.panels)
        self.on_click(find_panels.PREFIX, self.finder.clicked)
        self.nights = NightService(Nights(database), self.host, clock)
        self._tools = RequestTools(
            rest, players, servers, self.outages, self.metrics, self.tasks, self._memberships()
        )
        self.on_click(PREFIX, TableClicks(self.host, self.games, self.database))

    def _workers(self) -> Workers | None:
        """None unless the settings say that other processes may be running."""
        settings = self.settings
        if not (self.database.shared and (settings.shard_ids or settings.interactions_port)):
            return None
        door = f"{settings.interactions_host}:{settings.interactions_port} {settings.shard_ids}"
        return Workers(self.database, randbits(62), f"{socket.gethostname()} {door}")

    def _memberships(self) -> Memberships:
        return GatewayMemberships()

    def _is_crowded(self) -> bool:
        return self.budget.backlog > _BACKLOG_SECONDS

    async def close(self) -> None:
        if self._open:
            self._open = False
            await self._loops.finish()
            for extension in reversed(tuple(self.extensions)):
                await self.unload_extension(extension)
            await self.matchmaker.stop(_FAREWELL_SECONDS)
            await self.room.timers.stop(_FAREWELL_SECONDS)
            await self.delivery.stop()
            await self.tasks.finish(_FAREWELL_SECONDS)
            await self.queues.stop()
            await self.leads.stop()
            if self._endpoint:
                await self._endpoint.cleanup()
            await self.database.close()
        await super().close()

    def on_click(self, prefix: str, handler: ClickHandler) -> None:
        """Send clicks whose custom id begins `prefix:` to this handler."""
        self._clicks[prefix] = handler

    def on_clicks(self, handlers: Mapping[str, ClickHandler]) -> None:
        self._clicks.update(handlers)

    def receive(self, interaction: Interaction) -> Request | None:
        """None for an interaction that the gateway has sent before, or when shutting down."""
        if interaction.id in self._seen or not self._open:
            return None
        self._seen[interaction.id] = True
        self.strain.sample()
        self.tasks.track()
        return Request(interaction, self._tools)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        if (request := self.receive(interaction)) is None:
            return
        prefix, *parts = str(cast(Json, interaction.data)["custom_id"]).split(":")
        try:
            await request.identify()
            if prefix not in self._clicks:
                raise Refusal("stale")
            await self._clicks[prefix](request, parts)
        except Exception as error:
            await request.fail(error)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands."""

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


class _Sharded(BigZebra, commands.AutoShardedBot):
    pass


class _Worker(BigZebra):
    """It takes interactions over HTTP, and opens no gateway."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        expect_endpoint()
        self._listening: web.AppRunner | None = None
        self._stopped = asyncio.Event()

    async def connect(self, *, reconnect: bool = True) -> None:
        host, port = self.settings.interactions_host, self.settings.interactions_port
        assert self.application is not None and port is not None
        key = self.settings.discord_public_key or self.application.verify_key
        try:
            self._listening = await Endpoint(key, partial(take_interaction, self)).serve(host, port)
        except OSError as error:
            problem = f"INTERACTIONS_PORT: cannot listen on {host}:{port}: {error}"
            raise BadSettings(problem) from None
        self.dispatch("connect")
        await self._stopped.wait()

    def is_ready(self) -> bool:
        return self._listening is not None

    async def close(self) -> None:
        # First, so that the proxy gives the next click to another worker.
        if listening := self._listening:
            self._listening = None
            await listening.cleanup()
        await super().close()
        self._stopped.set()

    def _memberships(self) -> Memberships:
        return AskedMemberships(self.rest, self.budget, self.tasks)

"""The /night commands, and the gateway's news that bears on nights."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping
from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from cogs.actions import action
from cogs.night.threads import check_threads
from cogs.request import Interaction, Request
from cogs.suggestions import offered, suggest_rules
from cogs.table.cog import TurnSeconds
from cogs.table.places import Places
from cogs.tree import command, english, server_only
from data.games import DESCRIPTIONS, GAMES, HOUSE_GAME
from data.times.starts import read_start, suggest_starts
from engine.game import MAX_STAKE
from engine.night.night import MAX_ROUNDS, Night
from engine.phrase import Refusal
from engine.terms import MAX_DEALS, Terms
from messaging import clock
from screens.night import panels
from screens.night.panels import NightScene
from screens.panel import MAX_OPTIONS
from screens.table.panels import Panels
from service.nights import NightService
from service.organising import Caller, Cut, Organising

_GAMES_CHOICES = {
    option: [Choice(name=choice, value=choice) for choice in choices]
    for game in DESCRIPTIONS.values()
    for option, choices in game.options.items()
    if choices
}


@server_only
class CardNight(commands.GroupCog, group_name="night"):
    def __init__(
        self,
        nights: NightService,
        organising: Organising,
        places: Places,
        games: Mapping[str, Panels[Any]],
    ) -> None:
        self._nights, self._organising = nights, organising
        self._places, self._games = places, games

    @command()
    @app_commands.choices(game=[Choice(name=english(f"game-{game}"), value=game) for game in GAMES])
    @app_commands.choices(**_GAMES_CHOICES)
    async def start(
        self,
        request: Request,
        game: str,
        rounds: Range[int, 1, MAX_ROUNDS] = 3,
        deals: Range[int, 1, MAX_DEALS] = 2,
        at: str = "",
        fill: bool = True,
        level: Literal["easy", "normal", "expert", "master"] = "normal",
        stake: Range[int, 1, MAX_STAKE] | None = None,
        rules: str | None = None,
        turn_seconds: TurnSeconds | None = None,
        hints: bool = True,
        shown: str | None = None,
        unclaimed: str | None = None,
        colour_change: str | None = None,
    ) -> None:
        if not request.bot_is_member:
            raise Refusal("server-only")
        place, server, now = await self._places.here(request), await request.server(), clock.now()
        check_threads(request)
        options = {"stake": stake, "rules": rules, "shown": shown, "unclaimed": unclaimed}
        terms = Terms(
            game,
            rules=DESCRIPTIONS[game].rules_of(options | {"colour_change": colour_change}, server),
            stake=server.stake if stake is None else stake,
            deals=deals,
            turn_seconds=server.turn_seconds if turn_seconds is None else turn_seconds,
            level=DESCRIPTIONS[game].level_of(level),
            hints=hints,
        )
        language = request.words.language
        starts_at = read_start(at, language, server.time_zone, now).at if at.strip() else None
        await self._organising.open(
            request.person, place, terms, rounds=rounds, fill=fill, starts_at=starts_at
        )
        await request.whisper(request.words("night-opened"))

    @start.autocomplete("at")
    async def _suggest_starts(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        request = Request.of(interaction)
        language, zone = request.labels.language, (await request.server()).time_zone
        labels = await asyncio.to_thread(suggest_starts, typed, language, zone, clock.now())
        return offered({label: label for label in labels[:MAX_OPTIONS]})

    @start.autocomplete("rules")
    async def _suggest_rules(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await suggest_rules(self._games[HOUSE_GAME.game.name], interaction, typed)

    @command()
    async def join(self, request: Request) -> None:
        await self._join(request)

    @command()
    async def leave(self, request: Request) -> None:
        await self._leave(request)

    @command()
    async def begin(self, request: Request) -> None:
        await self._begin(request)

    @command()
    async def next(self, request: Request) -> None:
        night = await self._night(request)
        cut = await self._organising.move_on(night, await _caller(request))
        await _say_how(request, night, cut, f"night-{night.stage}-ended")

    @command()
    async def standings(self, request: Request) -> None:
        await self._standings(request)

    @command()
    async def stop(self, request: Request) -> None:
        night = await self._night(request)
        cut = await self._organising.stop(night, await _caller(request))
        await _say_how(request, night, cut, "night-stopped" if night.round else "night-cancelled")

    @action("n:*:void")
    async def _void(self, request: Request, night_id: int, number: int) -> None:
        night = await self._nights.require(night_id)
        await self._organising.void(night, number, await _caller(request))
        await request.update(request.words("night-voided"))

    @action("n:*:join")
    async def _join(self, request: Request, night_id: int = 0) -> None:
        night = await self._organising.join(await self._night(request, night_id), request.person)
        player, scene = await request.enrol(), NightScene(night, (), request.language)
        await request.whisper(panels.welcome(scene, self._games[night.terms.game], player.id))

    @action("n:*:leave")
    async def _leave(self, request: Request, night_id: int = 0) -> None:
        await self._nights.leave(night := await self._night(request, night_id), request.player_id)
        await request.whisper(request.words("night-left" if night.round else "night-withdrawn"))

    @action("n:*:begin")
    async def _begin(self, request: Request, night_id: int = 0) -> None:
        await self._organising.begin(await self._night(request, night_id), await _caller(request))
        await request.whisper(request.words("night-begun"))

    @action("n:*:table")
    async def _find_table(self, request: Request, night_id: int) -> None:
        night = await self._nights.require(night_id)
        night.require_open()
        if request.player_id not in night.present:
            raise Refusal("night-not-joined")
        await request.whisper(panels.whereabouts(night, request.player_id, request.words))

    @action("n:*:standings", "n:*:page")
    async def _standings(
        self, request: Request, night_id: int = 0, page: int | None = None
    ) -> None:
        night = await self._night(request, night_id, or_last=True)
        scene = NightScene(night, await self._nights.standings(night), request.language)
        panel = panels.standings_page(scene, page or 0, request.player_id)
        message = request.interaction.message
        turns = page is not None and message is not None and message.flags.ephemeral
        await (request.update if turns else request.whisper)(panel)

    async def _night(self, request: Request, night_id: int = 0, *, or_last: bool = False) -> Night:
        """A button names its night. A command means the one here, or in this thread's channel."""
        if night_id:
            return await self._nights.require(night_id)
        interaction = request.interaction
        here = getattr(interaction.channel, "parent_id", None) or interaction.channel_id or 0
        return await self._organising.night_meant(request.guild_id, here, or_last=or_last)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        if night_id := (await self._nights.store.open_in(channel.guild.id)).get(channel.id):
            await self._nights.abandon(night_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for night_id in (await self._nights.store.open_in(guild.id)).values():
            await self._nights.abandon(night_id)


async def _caller(request: Request) -> Caller:
    """A moderator who has never played is stored now, since a void names who made it."""
    if request.is_moderator and request.player is None:
        await request.enrol()
    return Caller(request.player_id, request.is_moderator)


async def _say_how(request: Request, night: Night, cut: Cut, key: str) -> None:
    """`key` is what to say if no deal was under way."""
    scene = NightScene(night, (), request.language)
    if cut is Cut.AFTER_DEALS:
        await request.whisper(panels.playing_out(scene, may_void=request.is_moderator))
    else:
        await request.whisper(request.words("night-voided" if cut is Cut.VOIDED else key))

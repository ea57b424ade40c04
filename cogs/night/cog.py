"""The /night commands, and the gateway's news that bears on nights."""

from __future__ import annotations

from random import Random
from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from cogs.night.actions import NightActions
from cogs.night.announcer import Announcer
from cogs.night.threads import check_threads
from cogs.request import Interaction, Request
from cogs.suggestions import suggest_rules
from cogs.table.admission import Admission
from cogs.table.cog import TurnSeconds
from cogs.table.places import Places
from cogs.tree import command, english, server_only
from data.games import DESCRIPTIONS, GAMES
from data.start_times import read_start
from engine.game import MAX_STAKE
from engine.night.night import MAX_ROUNDS, Night
from engine.phrase import Refusal
from engine.terms import MAX_DEALS, Terms, check_range
from messaging import clock
from screens.table.panels import Panels
from service.nights import NightService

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
        actions: NightActions,
        announcer: Announcer,
        places: Places,
        admission: Admission,
        rng: Random,
        house_game: Panels[Any],
    ) -> None:
        self._nights, self._actions, self._announcer = nights, actions, announcer
        self._places, self._admission, self._rng = places, admission, rng
        self._house_game = house_game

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
        check_range("rounds", rounds, 1, MAX_ROUNDS)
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
        starts_at = read_start(at, now, server.time_zone) if at.strip() else None
        await self._admission.check_terms(place, terms)
        organiser = await self._actions.entrant(request, place)
        night_id = self._rng.getrandbits(48)
        await self._nights.open(
            Night(
                night_id, place, terms, organiser.player, rounds, now, fill, starts_at, (organiser,)
            )
        )
        await request.whisper(request.words("night-opened"))

    @start.autocomplete("rules")
    async def _suggest_rules(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await suggest_rules(self._house_game, interaction, typed)

    @command()
    async def join(self, request: Request) -> None:
        await self._actions.join(request, await self._actions.night_meant(request))

    @command()
    async def leave(self, request: Request) -> None:
        await self._actions.leave(request, await self._actions.night_meant(request))

    @command()
    async def begin(self, request: Request) -> None:
        await self._actions.begin(request, await self._actions.night_meant(request))

    @command()
    async def next(self, request: Request) -> None:
        await self._actions.move_on(request, await self._actions.night_meant(request))

    @command()
    async def standings(self, request: Request) -> None:
        night = await self._actions.night_meant(request, or_last=True)
        await request.whisper(await self._actions.standings(request, night))

    @command()
    async def stop(self, request: Request) -> None:
        await self._actions.stop(request, await self._actions.night_meant(request))

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._announcer.deleted(event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            self._announcer.deleted(message_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        if night_id := (await self._nights.store.open_in(channel.guild.id)).get(channel.id):
            await self._nights.abandon(night_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for night_id in (await self._nights.store.open_in(guild.id)).values():
            await self._nights.abandon(night_id)

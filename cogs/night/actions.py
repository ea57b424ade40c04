"""What people do at a night, whether by a command or by a click."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cogs.actions import action
from cogs.request import Request
from cogs.table.admission import Admission
from engine.night import entries, rounds
from engine.night.night import Entrant, Night, Stage
from engine.phrase import Refusal
from engine.place import Place
from screens.night import panels
from screens.night.panels import NightScene
from screens.panel import Panel
from screens.table.panels import Panels
from service.nights import NightService


class NightActions:
    def __init__(
        self, nights: NightService, admission: Admission, games: Mapping[str, Panels[Any]]
    ) -> None:
        self._nights, self._store, self._admission = nights, nights.store, admission
        self._games = games

    async def night_meant(self, request: Request, *, or_last: bool = False) -> Night:
        """The night in this channel, or in this thread's, or else the server's only one."""
        channel = request.interaction.channel
        here = getattr(channel, "parent_id", None) or request.interaction.channel_id or 0
        nights = await self._store.open_in(request.guild_id)
        if here not in nights and len(nights) > 1:
            raise Refusal(
                "night-which", channels=" ".join(f"<#{key}>" for key in list(nights)[:10])
            )
        night_id = nights.get(here, next(iter(nights.values()), None))
        if night_id is None and or_last:
            night_id = await self._store.latest(request.guild_id, here)
        if night_id is None:
            raise Refusal("night-none")
        return await self._nights.require(night_id)

    @action("n:*:join")
    async def _join(self, request: Request, night_id: int) -> None:
        await self.join(request, await self._nights.require(night_id))

    @action("n:*:leave")
    async def _leave(self, request: Request, night_id: int) -> None:
        await self.leave(request, await self._nights.require(night_id))

    @action("n:*:begin")
    async def _begin(self, request: Request, night_id: int) -> None:
        await self.begin(request, await self._nights.require(night_id))

    @action("n:*:table")
    async def _find_table(self, request: Request, night_id: int) -> None:
        night = await self._nights.require(night_id)
        night.require_open()
        if request.player_id not in night.present:
            raise Refusal("night-not-joined")
        await request.whisper(panels.whereabouts(night, request.player_id, request.words))

    @action("n:*:standings", "n:*:page")
    async def _page(self, request: Request, night_id: int, page: int | None = None) -> None:
        panel = await self.standings(request, await self._nights.require(night_id), page or 0)
        await (request.whisper if page is None else request.update)(panel)

    async def entrant(self, request: Request, place: Place) -> Entrant:
        """The caller, if they may play there."""
        seat = await self._admission.admit(request, place, 0)
        assert seat.player is not None
        return Entrant(seat.player, seat.name, seat.avatar)

    async def join(self, request: Request, night: Night) -> None:
        night.require_open()
        person = await self.entrant(request, night.place)
        night = await self._nights.change(night.id, lambda night, _: entries.join(night, person))
        scene, game = NightScene(night, (), request.language), self._games[night.terms.game]
        await request.whisper(panels.welcome(scene, game, person.player))

    async def leave(self, request: Request, night: Night) -> None:
        night = await self._nights.leave(night.id, request.player_id)
        await request.whisper(request.words("night-left" if night.round else "night-withdrawn"))

    async def begin(self, request: Request, night: Night) -> None:
        _require_organiser(request, night)
        if night.stage is Stage.SIGN_UP:
            # The server's limits may have changed since the sign-up opened.
            await self._admission.check_terms(night.place, night.terms)
        await self._nights.change(night.id, rounds.begin)
        await request.whisper(request.words("night-begun"))

    async def move_on(self, request: Request, night: Night) -> None:
        _require_organiser(request, night)

        def move_on(latest: Night, now: float) -> Night:
            if (latest.stage, latest.round) != (night.stage, night.round):
                raise Refusal("night-moved-on")
            return rounds.move_on(latest, now)

        await self._nights.change(night.id, move_on)
        await request.whisper(request.words(f"night-{night.stage}-ended"))

    async def stop(self, request: Request, night: Night) -> None:
        _require_organiser(request, night)
        night = await self._nights.change(night.id, rounds.stop)
        await request.whisper(request.words("night-stopped" if night.round else "night-cancelled"))

    async def standings(self, request: Request, night: Night, page: int = 0) -> Panel:
        scene = NightScene(night, await self._store.standings(night), request.language)
        return panels.standings_page(scene, page, request.player_id)


def _require_organiser(request: Request, night: Night) -> None:
    rights = request.interaction.permissions
    if request.player_id != night.organiser and not (rights.manage_messages or rights.manage_guild):
        raise Refusal("night-organiser-only")

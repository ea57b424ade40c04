"""The one message in a waiting person's DM. Posting it shows that their hand would arrive."""

from __future__ import annotations

import logging
import secrets
from contextlib import suppress

import discord
from tenacity import AsyncRetrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from data.players import Player, Players
from engine.matching import Ticket
from engine.phrase import Refusal
from messaging.budget import Budget, Urgency
from messaging.outcomes import closes_dms
from messaging.payload import pack
from messaging.rest import RestClient
from messaging.transport import CallFailed
from screens.find import panels as find_panels
from screens.panel import Panel
from service.matchmaker import Matchmaker, Progress, Update
from service.tasks import BackgroundTasks

log = logging.getLogger(__name__)

_TRIES = 4


class Notices:
    def __init__(
        self,
        matchmaker: Matchmaker,
        players: Players,
        rest: RestClient,
        budget: Budget,
        tasks: BackgroundTasks,
    ) -> None:
        self._matchmaker, self._players = matchmaker, players
        self._rest, self._budget = rest, budget
        matchmaker.listen(lambda update: tasks.start(self._follow(update)))

    async def show(self, ticket: Ticket, player: Player) -> tuple[int, int]:
        """Post how the wait stands, and queue a ticket that has had no notice yet.

        Raises Refusal if the DM does not take it.
        """
        panel = find_panels.waiting(ticket, player.language, player.world_name)
        notice = spare = await self._post(player, panel)
        try:
            if not any(ticket.notice):
                await self._matchmaker.enter(ticket._replace(notice=notice))
                spare = ticket.notice
            elif await self._matchmaker.tickets.move_notice(ticket, notice):
                spare = ticket.notice
        finally:
            await self._delete(spare)
        return notice

    async def _follow(self, update: Update) -> None:
        # News is a new message, since an edit notifies nobody.
        progress, ticket, why = update
        player = await self._players.get(ticket.player)
        if progress is Progress.OFFERED:
            try:
                await self.show(ticket, player)
            except Refusal as refusal:
                await self._matchmaker.drop(ticket, refusal.phrase)
        elif progress is Progress.DROPPED:
            last = find_panels.over(ticket.game, player.language, why)
            try:
                await self._post(player, last)
            except Refusal:
                await self._edit(ticket.notice, last)
            else:
                await self._delete(ticket.notice)
        else:
            await self._delete(ticket.notice)

    async def _post(self, player: Player, panel: Panel) -> tuple[int, int]:
        channel_id, payload, nonce = player.dm_channel_id, pack(panel), secrets.token_hex(12)
        try:
            async for attempt in AsyncRetrying(
                retry=retry_if_exception_type(CallFailed),
                wait=wait_exponential(0.5),
                stop=stop_after_attempt(_TRIES),
                reraise=True,
            ):
                with attempt:
                    if channel_id is None:
                        await self._budget.take(Urgency.TABLE)
                        channel_id = await self._rest.open_dm(player.discord_id or 0)
                        await self._players.remember_dm(player.id, channel_id)
                    await self._budget.take(Urgency.TABLE)
                    posted = await self._rest.post(channel_id, payload, nonce)
        except (CallFailed, discord.HTTPException) as error:
            if closes_dms(getattr(error, "code", 0)):
                raise Refusal("find-closed-dms") from None
            log.warning("A waiting player's DM could not be reached: %s", error)
            raise Refusal("find-no-dm") from None
        return int(posted["channel_id"]), int(posted["id"])

    # A notice that stays behind does no harm: its buttons say how things really stand.

    async def _edit(self, notice: tuple[int, int], panel: Panel) -> None:
        await self._budget.take(Urgency.NEWS)
        with suppress(CallFailed, discord.HTTPException):
            await self._rest.edit(*notice, pack(panel))

    async def _delete(self, notice: tuple[int, int]) -> None:
        if any(notice):
            await self._budget.take(Urgency.NEWS)
            with suppress(CallFailed, discord.HTTPException):
                await self._rest.delete(*notice)

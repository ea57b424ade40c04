"""`find` and its buttons: joining the queue for a table of strangers, and leaving it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cogs.actions import action
from cogs.request import Request
from cogs.table.alias import read_alias
from cogs.table.queue_messages import QueueMessages
from data.aliases import aliases
from engine.matching import Offer
from engine.phrase import Refusal
from screens.find import panels as find_panels
from screens.panel import Panel
from screens.table.panels import Panels
from service.matchmaker import Matchmaker
from service.people import People


class Finder:
    def __init__(
        self,
        matchmaker: Matchmaker,
        messages: QueueMessages,
        people: People,
        panels: Mapping[str, Panels[Any]],
    ) -> None:
        self._matchmaker, self._messages, self._people = matchmaker, messages, people
        self._panels = panels

    async def find(self, request: Request, game: str, alias: str | None = None) -> None:
        """The terms come first, unless the caller knows them and is not changing their name."""
        if alias is not None:
            await self._take_alias(request, read_alias(alias))
        elif request.player_id:
            tickets = self._matchmaker.tickets
            held = await tickets.of_player(request.player_id)
            played = await tickets.world_skill(request.player_id, game) is not None
            if played or (held and held.game == game):
                await request.whisper(await self._enter(request, game))
                return
        await request.whisper(self._introduction(request, game))

    @action("find:*:again")
    async def _again(self, request: Request, game: str) -> None:
        await self.find(request, game)

    @action("find:*:start")
    @action("find:*:incognito", incognito=True)
    async def _start(self, request: Request, game: str, *, incognito: bool = False) -> None:
        if incognito and not _alias_of(request):
            # The alias that this button promised has been dropped since.
            await request.update(self._introduction(request, game))
        else:
            await request.update(await self._enter(request, game))

    @action("find:*:unalias")
    async def _drop_alias(self, request: Request, game: str) -> None:
        await self._take_alias(request, "")
        await request.update(self._introduction(request, game))

    async def _enter(self, request: Request, game: str) -> Panel:
        player = await request.enrol()
        ticket = await self._matchmaker.ticket_for(player, game)
        channel_id = await self._messages.show(ticket, player)
        return find_panels.entered(request.language, None if request.in_bots_dm else channel_id)

    @action("find:*:computers", answer=Offer.ACCEPTED)
    @action("find:*:wait", answer=Offer.DECLINED)
    @action("find:*:stop")
    async def _on_notice(self, request: Request, game: str, *, answer: Offer | None = None) -> None:
        matchmaker, player = self._matchmaker, request.player
        ticket = await matchmaker.tickets.of_player(player.id) if player else None
        if not player or not ticket or ticket.game != game:
            await request.update(find_panels.over(game, request.language))
            return
        if answer:
            ticket = await matchmaker.answer(ticket, answer)
            await request.update(find_panels.waiting(ticket, request.language, player.world_name))
        elif await matchmaker.tickets.remove(ticket):
            self._messages.leave(player.id)
            await request.update(find_panels.over(game, request.language))
        else:
            raise Refusal("find-too-late")
        # Only now, since a deal takes away the message that was clicked.
        await matchmaker.review(game)

    async def _take_alias(self, request: Request, alias: str) -> None:
        request.player = await self._people.prefer(await request.enrol(), alias=alias)

    def _introduction(self, request: Request, game: str) -> Panel:
        chosen, account = request.reader.preferences, request.person.account_name
        name = aliases().shown(chosen.alias, chosen.made_up, account)
        kind = "alias" if chosen.alias else "account" if name == account else "made-up"
        return find_panels.introduction(game, self._panels[game], request.language, name, kind)


def _alias_of(request: Request) -> str:
    return request.player.preferences.alias if request.player else ""

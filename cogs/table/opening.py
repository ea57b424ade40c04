"""Opening a table: a new one, or a rematch."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cogs.actions import table_action
from cogs.request import Request
from cogs.table.admission import Admission, Person
from cogs.table.answers import answering
from cogs.table.calls import Calls
from cogs.table.delivery import Delivery
from cogs.table.places import Places, may_open_threads
from cogs.table.seats import Seats, way_to
from data.database import Conflict
from data.games import GAMES
from engine import hosting, seating, turns
from engine.lobby import Lobby
from engine.match import Match
from engine.phrase import Phrase, Refusal, Typed
from engine.table import Table
from engine.terms import Terms, check_range
from messaging import clock
from screens.text import labelling
from service.tables import TableService


class Opening:
    def __init__(
        self,
        tables: TableService,
        delivery: Delivery,
        places: Places,
        admission: Admission,
        seats: Seats,
        calls: Calls,
    ) -> None:
        self._tables, self._delivery = tables, delivery
        self._places, self._admission, self._seats = places, admission, seats
        self._calls = calls

    async def start(
        self,
        request: Request,
        terms: Terms,
        computers: int = 0,
        colour: str = "",
        invite: Sequence[Person | None] = (),
    ) -> None:
        """In the bot's DM nobody else can join, so it deals at once, against computers."""
        game, table_id, now = GAMES[terms.game], self._tables.new_id(), clock.now()
        check_range("computers", computers, 0, game.max_seats - 1)
        place = await self._places.here(request)
        guests = [
            each for each in dict.fromkeys(invite) if each and each != request.interaction.user
        ]
        if guests and not place.public:
            raise Refusal("invite-in-dm")
        if 1 + computers + len(guests) > game.max_seats:
            raise Refusal("too-many-invited", seats=game.max_seats)
        await self._admission.check_terms(place, terms)
        person = await self._admission.admit(request, place, table_id, colour)
        assert person.player is not None
        table = seating.join(
            Table(table_id, place, terms, Lobby(person.player), Match(), now), game, person, now
        )
        table = hosting.invite(table, game, await self._admission.guests(place, guests), now)
        for _ in range(computers or (0 if place.public else min(3, game.max_seats - 1))):
            table = seating.add_computer(table, game, terms.level, now)
        if not place.public:
            table = turns.deal(table, game, self._tables.rng, now)
        table = await self._beside_others(request, self._seats.if_ready(table, now))
        await self.open(request, table)
        await self._calls.call(request, table, [guest.id for guest in guests])

    @table_action("rematch")
    async def rematch(self, request: Request, table: Table) -> None:
        await self._rematch(request, table)

    async def _rematch(self, request: Request, old: Table) -> None:
        old.seat_of(request.player_id)
        if (table := await self._rematch_of(old)) is None:
            old = replace(old, place=await self._places.again(request, old.place))
            await self._admission.check_terms(old.place, old.terms)
            table_id, now = self._tables.new_id(), clock.now()
            person = await self._admission.admit(request, old.place, table_id)
            barred = [p for p in old.players if await self._admission.is_barred(old.place, p)]
            old = old.with_lobby(barred=(*old.lobby.barred, *barred))
            table = self._seats.if_ready(seating.rematch(old, table_id, person, now), now)
            try:
                return await self.open(request, table)
            except Conflict:
                # Two people may ask in the same moment, and then the second joins the first.
                if (table := await self._rematch_of(old)) is None:
                    raise Refusal("stale") from None
        async with answering(self._delivery, request, table.id) as answer:
            if request.player_id == table.host and answer.could_show_table(table):
                # Their first tap went unanswered, and where only tokens reach, nothing else posts.
                return await answer.post_table(table)
        # They know the terms only as the lobby opened with them.
        return await self._seats.join(request, table, seen=0)

    async def open(self, request: Request, table: Table) -> None:
        """Store a table at which the caller sits, and answer with it. Raises Conflict."""
        place = table.place
        async with answering(self._delivery, request, table.id) as answer:
            try:
                await self._tables.open(table)
            except Conflict:
                table = replace(table, place=replace(place, shares=True))
                await self._tables.open(table)
            here = request.interaction.channel_id == place.channel_id
            if not place.public:
                await answer.post_hand(table)
            elif here and not request.answered:
                await answer.post_table(table)
            else:
                # After a deferral a reply would be private, so delivery posts the table.
                await request.whisper(request.words("done-joined") + way_to(request, table))
            answer.keep_token()

    async def _beside_others(self, request: Request, table: Table) -> Table:
        """Where a table holds the channel already, the next goes to a thread if it may."""
        place = table.place
        crowded = table.holds_channel and await self._tables.tables.is_held(place.channel_id)
        if not crowded or not may_open_threads(request):
            return table
        game, host = Phrase(f"game-{table.terms.game}"), Typed(table.seats[0].name)
        thread = await self._places.in_new_thread(
            place, labelling(place.language)("thread-name", game=game, host=host)
        )
        return replace(table, place=thread or place)

    async def _rematch_of(self, old: Table) -> Table | None:
        if table_id := await self._tables.tables.rematch_of(old.id):
            return await self._tables.get(table_id)
        # One that was opened under database format 2 is found only by its channel.
        near = await self._tables.near(old.place.channel_id) if old.place.public else []
        return next((table for table in near if table.lobby.follows == old.id), None)

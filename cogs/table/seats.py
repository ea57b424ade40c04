"""Opening a table, sitting down and getting up, whether by a command or by a click."""

from __future__ import annotations

from dataclasses import replace
from secrets import SystemRandom

from cogs import clock
from cogs.ask import Ask
from cogs.delivery.answers import answering
from cogs.table import doorman
from cogs.table.host import Action, new_table_id
from data.games import GAMES
from engine import seating, turns
from engine.phrase import Refusal
from engine.table import Phase, Table, Terms


async def start(ask: Ask, terms: Terms, computers: int = 0, colour: str = "") -> None:
    game, table_id, now = GAMES[terms.game], new_table_id(), clock.now()
    doorman.check_range("computers", computers, 0, game.max_seats - 1)
    place = await doorman.place_here(ask)
    await doorman.check_terms(ask, place.guild_id, terms)
    if await ask.bot.host.in_channel(place.channel_id):
        raise Refusal("channel-busy")
    person = await doorman.admit(ask, table_id, colour)
    assert person.player is not None
    table = seating.join(Table(table_id, place, terms, person.player, (), now), game, person, now)
    for _ in range(computers):
        table = seating.add_computer(table, game, terms.level, now)
    await _open(ask, table)


async def rematch(ask: Ask, old: Table) -> None:
    colour = old.seats[old.seat_of(ask.player_id)].colour
    old = replace(old, place=await doorman.place_again(ask, old.place))
    if await ask.bot.host.in_channel(old.place.channel_id) is None:
        await doorman.check_terms(ask, old.place.guild_id, old.terms)
        table_id = new_table_id()
        person = await doorman.admit(ask, table_id)
        try:
            return await _open(ask, seating.rematch(old, table_id, person, clock.now()))
        except Refusal as refusal:
            # Two people may ask in the same moment, and then the second joins the first.
            if refusal.reason != "channel-busy":
                raise
    table = await ask.bot.host.in_channel(old.place.channel_id)
    if table is None or table.follows != old.id:
        raise Refusal("channel-busy")
    taken = any(seat.colour == colour for seat in table.seats)
    return await join(ask, table, "" if taken else colour)


async def join(ask: Ask, table: Table, colour: str = "", *, on_table: bool = False) -> None:
    """Sit down, change colour, or come back. `on_table` says that the table was clicked."""
    if table.phase is not Phase.LOBBY and table.find(ask.player_id) is None:
        table.require(Phase.PLAYING, Phase.BETWEEN_DEALS)
        raise Refusal("too-late-to-join")
    person, game = await doorman.admit(ask, table.id, colour), GAMES[table.terms.game]

    def sit(table: Table, now: float) -> Table:
        return _dealt_if_ready(seating.join(table, game, person, now), now)

    await act(ask, table, sit, "joined" if table.phase is Phase.LOBBY else "rejoined", on_table)


async def add_computer(ask: Ask, table: Table, present: int) -> None:
    """`present` is how many computers the clicked button knew of."""

    def add(table: Table, now: float) -> Table:
        table.require(Phase.LOBBY)
        table.seat_of(ask.player_id)
        if sum(seat.level is not None for seat in table.seats) != present:
            raise Refusal("stale")
        game = GAMES[table.terms.game]
        return _dealt_if_ready(seating.add_computer(table, game, table.terms.level, now), now)

    await act(ask, table, add, "", on_table=True)


async def begin(ask: Ask, table: Table, *, on_table: bool = False) -> None:
    def deal(table: Table, now: float) -> Table:
        return turns.begin(table, GAMES[table.terms.game], ask.player_id, SystemRandom(), now)

    await act(ask, table, deal, "dealt", on_table)


async def leave(ask: Ask, table: Table, *, on_table: bool = False) -> None:
    def get_up(table: Table, now: float) -> Table:
        return seating.leave(table, ask.player_id, now)

    await act(ask, table, get_up, "left" if table.phase is Phase.LOBBY else "left-deal", on_table)


async def stop(ask: Ask, table: Table) -> None:
    moderator = bool(ask.guild_id) and ask.interaction.permissions.manage_messages

    def close(table: Table, now: float) -> Table:
        return seating.stop(table, ask.player_id, now, moderator=moderator)

    await act(ask, table, close, "stopped", on_table=False)


async def act(ask: Ask, table: Table, action: Action, done: str, on_table: bool) -> None:
    """Change the table. A click on it is answered with the table, anything else in private."""
    async with answering(ask, table.id) as answer:
        table = await ask.bot.host.change(table.id, action)
        if on_table:
            await answer.update_table(table)
        else:
            await ask.whisper(ask.words(f"done-{done}", channel=f"<#{table.place.channel_id}>"))
        answer.keep_token()


async def _open(ask: Ask, table: Table) -> None:
    table = _dealt_if_ready(table, table.since)
    async with answering(ask, table.id) as answer:
        await ask.bot.host.open(table)
        # After a deferral a reply would be private, so then the table is posted the ordinary way.
        if ask.interaction.channel_id == table.place.channel_id and not ask.answered:
            await answer.post_table(table)
        else:
            await ask.whisper(ask.words("done-joined", channel=f"<#{table.place.channel_id}>"))
        answer.keep_token()


def _dealt_if_ready(table: Table, now: float) -> Table:
    game = GAMES[table.terms.game]
    return turns.deal(table, game, SystemRandom(), now) if seating.is_ready(table, game) else table

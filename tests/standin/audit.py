"""Holding what people saw and were told against the deals that the database has."""

import json
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from typing import NamedTuple

from data.database import open_database
from data.formats.deals import read_seats
from data.games import GAMES
from tests.standin.leaks import Sights
from tests.standin.screens import is_nudge, is_panel, moment


class Deal(NamedTuple):
    """`states[n]` is the deal as it stood at the table's decision n + 1."""

    game: str
    players: list
    looks: tuple
    record: dict
    states: list
    paid: Counter
    seats: tuple
    occasion: str = ""


@asynccontextmanager
async def opened(url):
    database = await open_database(url)
    try:
        yield database
    finally:
        await database.close()


class Audit:
    """Watches parties whose tables play one deal each, and whose messages nobody deletes."""

    def __init__(self):
        self._parties = []
        self.sights = Sights()
        self._posts = defaultdict(list)
        self._nudges, self._nudges_doubled = {}, []
        self.time_outs = []

    def follow(self, party):
        self._parties.append(party)
        party.watch(self._see)
        self.sights.follow(party)

    @property
    def reposts(self):
        """The table and the reader of each message that took another's place, or stood by it."""
        return [key for key, posts in self._posts.items() for _ in posts[1:]]

    def doubles(self):
        """Those that stand by it still, though the bot could delete either."""
        return [key for key, posts in self._posts.items() if sum(map(_deletable, posts)) > 1]

    async def findings(self, database_url):
        """Each kind of fault, with the cases of it. Every deal must have been played out."""
        dealt = {table for party in self._parties for table in party.dealt}
        async with opened(database_url) as database:
            deals = await _deals(database, dealt)
            sums = await database.all("SELECT guild_id, SUM(chips) FROM balances GROUP BY guild_id")
        self.time_outs = list(self._made_for_people(deals))
        shown = set().union(*(party.finished for party in self._parties))
        return {
            "lost_moves": list(self._lost_moves(deals)),
            "stuck_tables": list(dealt - (shown & deals.keys())),
            "leaks": list(self.sights.leaks(deals)),
            "posted_twice": self.doubles() + self._nudges_doubled,
            "seated_twice": _seated_twice(deals),
            "ledger_faults": [table for table, deal in deals.items() if deal.paid != _owed(deal)]
            + [guild for guild, chips in sums if chips],
        }

    def _see(self, change, message):
        viewer = message.only_for or message.channel.recipient
        if change == "post" and is_nudge(message):
            # The last turn's has the same words, and may be withdrawn a moment after this comes.
            hands = map(moment, reversed(message.channel.messages.values()))
            turn = moment(message) or next(filter(None, hands), None)
            earlier = self._nudges.get(key := (message.channel, turn, message.content))
            self._nudges_doubled += [key[1:]] * bool(earlier and _deletable(earlier))
            self._nudges[key] = message
        elif change == "post" and not message.only_for and is_panel(message):
            self._posts[moment(message)[0], viewer].append(message)

    def _lost_moves(self, deals):
        for party in self._parties:
            for (table, decision, person), move in party.made.items():
                if (deal := deals.get(table)) is None:
                    continue  # It has no record yet, and is reported as stuck.
                stored = _move(deal, decision, deal.players.index(person.id))
                if set(stored.split()) != set(move.split()):
                    yield table, decision, move, stored

    def _made_for_people(self, deals):
        """Table, decision and Discord id: by the bot's own account, or as a move nobody clicked."""
        tried = {
            (table, decision, person.id): [set(move.split()) for move in moves]
            for party in self._parties
            for (table, decision, person), moves in party.tried.items()
        }
        for table, deal in deals.items():
            for decision, state in enumerate(deal.states, 1):
                for seat in state.waiting:
                    key = table, decision, deal.players[seat]
                    clicked = set(_move(deal, decision, seat).split()) in tried.get(key, ())
                    owned_up = state.decision in deal.seats[seat].unchosen
                    if deal.players[seat] and (owned_up or not clicked):
                        yield key


def _seated_twice(deals):
    """Anyone who was dealt in at two tables of one round of a card night."""
    rounds = (deal for deal in deals.values() if deal.occasion)
    seats = Counter((deal.occasion, each) for deal in rounds for each in deal.players if each)
    return [key for key, count in seats.items() if count > 1]


def _deletable(message):
    return message.channel.reachable and message.id in message.channel.messages


def _move(deal, decision, seat):
    moves = deal.record["moves"]
    stored = moves[decision - 1] if decision <= len(moves) else ""
    return stored[seat] if isinstance(stored, list) else stored


async def _deals(database, tables):
    people = dict(map(tuple, await database.all("SELECT id, discord_id FROM players")))
    named = dict(map(tuple, await database.all("SELECT id, name FROM players")))
    paid = defaultdict(Counter)
    for guild, deal, payer, payee, chips in await database.all(
        "SELECT guild_id, deal, payer_id, payee_id, chips FROM ledger"
    ):
        paid[guild, deal][people.get(payer), people.get(payee)] += chips
    deals = {}
    for guild, deal, table, game, seats, record, occasion in await database.all(
        "SELECT guild_id, deal, table_id, game, seats, record, occasion FROM deals"
    ):
        if table not in tables:
            continue
        record = json.loads(record)
        seats, _ = read_seats(seats)
        players = [people.get(seat.player) for seat in seats]
        looks = tuple((named.get(seat.player), seat.colour) for seat in seats)
        states = list(GAMES[game].replay(record))
        chips = paid[guild, deal]
        deals[table] = Deal(game, players, looks, record, states, chips, seats, occasion)
    return deals


def _owed(deal):
    owed = Counter()
    for payer, payee, chips in deal.states[-1].outcome.payments:
        if deal.players[payer] or deal.players[payee]:
            owed[deal.players[payer], deal.players[payee]] += chips
    return owed

"""Holding what people saw and were told against the deals that the database has."""

import json
import re
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from typing import NamedTuple

from data.database import open_database
from data.games import GAMES
from tests.standin.people import NUDGE, controls, is_panel
from tests.standin.things import BOT, User

_CARD = re.compile(r"(?<![0-9A-Za-z])(10|[2-9JQKA])([♦♣♥♠]|[DCHS](?![0-9A-Za-z]))")
_SUITS = str.maketrans("♦♣♥♠", "DCHS")
# What may differ between two drawings of one Zebra decision: who is ready or away, and the time.
_PASSING = re.compile(r"✅ ready|⏳ choosing|🤖 away|<t:\d+:R>|📪.*|\s")


class Sight(NamedTuple):
    """What one message showed `viewer`, who is None for the whole channel."""

    viewer: User | None
    decision: int
    cards: frozenset
    bets: frozenset
    text: str


class Deal(NamedTuple):
    """`states[n]` is the deal as it stood at the table's decision n + 1."""

    game: str
    players: list
    record: dict
    states: list
    paid: Counter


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
        self._sights = defaultdict(set)
        self._posts = Counter()
        self._nudges_doubled = []

    def follow(self, party):
        self._parties.append(party)
        party.watch(self._see)

    async def findings(self, database_url):
        """Each kind of fault, with the cases of it. Every deal must have been played out."""
        async with opened(database_url) as database:
            deals = await _deals(database)
            unfinished = await database.all("SELECT id FROM tables WHERE busy_channel_id > 0")
            sums = await database.all("SELECT guild_id, SUM(chips) FROM balances GROUP BY guild_id")
        shown = set().union(*(party.finished for party in self._parties))
        return {
            "lost_moves": list(self._lost_moves(deals)),
            "stuck_tables": [row[0] for row in unfinished] + list(shown ^ deals.keys()),
            "leaks": [leak for table in deals for leak in self._leaks(table, deals[table])],
            "posted_twice": [key for key, posts in self._posts.items() if posts > 1]
            + self._nudges_doubled,
            "ledger_faults": [table for table, deal in deals.items() if deal.paid != _owed(deal)]
            + [guild for guild, chips in sums if chips],
        }

    def _see(self, change, message):
        viewer = message.only_for or message.channel.recipient
        if change == "post" and message.content.startswith(NUDGE):
            alike = [m for m in message.channel.messages.values() if m.content == message.content]
            # Two turns within a second have the same words, but the first is withdrawn by then.
            self._nudges_doubled += [message.content] * (len(alike) > 1)
        if change == "delete" or message.author is not BOT or not (found := controls(message)):
            return
        table, decision = found[0][:2]
        if change == "post" and is_panel(message) and not message.only_for:
            self._posts[table, viewer and viewer.name] += 1
        everything = [message.content, message.components, message.attachments]
        cards = _CARD.findall(json.dumps(everything, ensure_ascii=False).replace("\\n", " "))
        bets = (each.custom_id.split(":")[4] for each in found if each.action == "bet")
        self._sights[table].add(
            Sight(
                viewer,
                decision,
                frozenset("".join(card).translate(_SUITS) for card in cards),
                frozenset(bets),
                _PASSING.sub("", message.content) if is_panel(message) and not viewer else "",
            )
        )

    def _lost_moves(self, deals):
        for party in self._parties:
            for (table, decision, person), move in party.made.items():
                deal = deals.get(table)
                moves = deal.record["moves"] if deal else []
                stored = moves[decision - 1] if decision <= len(moves) else ""
                if isinstance(stored, list):
                    stored = stored[deal.players.index(person.id)]
                if set(stored.split()) != set(move.split()):
                    yield table, decision, move, stored

    def _leaks(self, table, deal):
        public = defaultdict(set)
        for sight in self._sights[table]:
            seat = deal.players.index(sight.viewer.id) if sight.viewer else None
            state = deal.states[max(0, sight.decision - 1)]
            if deal.game == "daidi":
                leaked = sight.cards & _hidden(state, seat)
            else:
                leaked = sight.bets - set(() if seat is None else state.legal(seat))
                if sight.text and sight.decision:
                    public[sight.decision].add(sight.text)
            if leaked:
                yield table, sight.decision, sight.viewer, sorted(leaked)
        # A bet that is not revealed yet may change nothing in public but a mark of readiness.
        yield from (
            (table, decision, texts) for decision, texts in public.items() if len(texts) > 1
        )


async def _deals(database):
    people = dict(map(tuple, await database.all("SELECT id, discord_id FROM players")))
    paid = defaultdict(Counter)
    for guild, deal, payer, payee, chips in await database.all(
        "SELECT guild_id, deal, payer_id, payee_id, chips FROM ledger"
    ):
        paid[guild, deal][people.get(payer), people.get(payee)] += chips
    deals = {}
    for guild, deal, table, game, seats, record in await database.all(
        "SELECT guild_id, deal, table_id, game, seats, record FROM deals"
    ):
        record = json.loads(record)
        players = [people.get(player) for player, *_ in json.loads(seats)]
        states = list(GAMES[game].replay(record))
        deals[table] = Deal(game, players, record, states, paid[guild, deal])
    return deals


def _owed(deal):
    owed = Counter()
    for payer, payee, chips in deal.states[-1].outcome.payments:
        if deal.players[payer] or deal.players[payee]:
            owed[deal.players[payer], deal.players[payee]] += chips
    return owed


def _hidden(state, seat):
    """The Dai Di cards that this seat must not know of. Hands are shown at the end."""
    if state.outcome:
        return set()
    hands = GAMES["daidi"].report(state)["hands"]
    cards = {card for number, hand in enumerate(hands) if number != seat for card in hand.split()}
    opening = state.view(None).position.opening
    return cards - {str(opening).translate(_SUITS)}

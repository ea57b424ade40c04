"""Deals in which losers pay losers, or nobody moves, in the books."""

from random import Random

from data.games import DAIDI
from data.scores.audit import audit
from engine.game import Level
from tests.store.books import book, finished, people

RULES = {"preset": "taiwan_online", "careless_pays": True, "pays": "everyone", "dragon": True}
DRAGON = "3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD 2H"


async def test_the_ledger_follows_the_payments_and_the_check_replays_them(database):
    players, rng = await people(database, "Ann", "Bo", "Cy"), Random(1)
    [dragon] = DAIDI.replay({"hands": ["4C 2S", DRAGON, "5C"], "rules": RULES})
    deals = [dragon]
    for _ in range(5):
        deal = DAIDI.deal(RULES, 4, 1_000_000, rng)
        while deal.waiting:
            deal = deal.apply(*deal.waiting, rng.choice(deal.legal(*deal.waiting)))
        deals.append(deal)
    for deal in deals:
        sitters = [*players, Level.EASY][: deal.seats]
        await book(database, finished("daidi", sitters, deal.record(), deal.outcome))

    found = await audit(database)
    assert (found.deals, found.faults, found.miscounts) == (6, [], [])
    for seat, player in enumerate(players):
        sql = "SELECT chips, computer_chips FROM totals WHERE player_id = $1 AND deals = 6"
        assert sum(await database.one(sql, player)) == sum(
            deal.outcome.scores[seat] for deal in deals
        )

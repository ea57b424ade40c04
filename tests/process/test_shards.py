"""Two processes, each with its own shard, on one PostgreSQL database."""

from engine.terms import MIN_TURN_SECONDS
from tests.standin.audit import opened
from tests.standin.process import until
from tests.standin.screens import control


async def test_two_processes_share_a_deal_and_one_is_killed(postgres_url, club):
    def decision():
        return control(party.table, "hand").decision

    discord, club.database = club.discord, postgres_url
    settings = {"SHARD_COUNT": 2, "COMPUTER_PAUSE_SECONDS": 1}
    hears_dms = await club.open(SHARD_IDS=0, **settings)
    await club.open(SHARD_IDS=1, **settings)
    channel = discord.add_channel(discord.add_guild(shard=1, shards=2))
    options = {"computers": 1, "level": "easy", "turn_seconds": MIN_TURN_SECONDS}
    party = await club.seat("daidi", 1, channel=channel, **options)
    posted = []
    party.watch(lambda change, message: change == "post" and posted.append(message.content))

    # One process leads the table, and the other takes this move.
    first = party.choose().control.decision
    await party.move()
    await until(lambda: decision() == first + 4)
    table = await club.stored(party)
    assert (table.decision, table.seats[0].timeouts) == (first + 4, 1)
    # The leader knows that they had just tapped their hand, and so posts no alert below it.
    assert posted == []

    # The process that takes this move dies before the computer's reply falls due.
    await until(lambda: party.choose() and party.choose().control.decision == first + 4)
    await party.move()
    await hears_dms.kill()
    await until(lambda: decision() == first + 6)
    assert (await club.stored(party)).deal.decision == first + 5

    party.people[0].dms_open = False  # Nobody hears DMs now, so play goes on in the channel.
    await party.move()
    await club.close_the_books(party)
    async with opened(postgres_url) as database:
        assert await database.value("SELECT COUNT(*) FROM deals") == 1
        assert await database.value("SELECT COUNT(*) FROM ledger") == 1

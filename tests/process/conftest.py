import asyncio
from contextlib import AsyncExitStack

import pytest

from data.tables import Tables
from tests.standin.audit import Audit, opened
from tests.standin.people import Party
from tests.standin.process import BotProcess, until
from tests.standin.server import StandIn


class Club:
    """Real bot processes on one database, and the parties that play against them."""

    def __init__(self, discord, folder, stack):
        self.discord, self._folder, self._stack = discord, folder, stack
        self.database = str(folder / "bigzebra.db")
        self._bots, self._audit = [], Audit()

    def bot(self, **settings):
        """Not yet started. It is killed when the test ends."""
        usual = {"COMPUTER_PAUSE_SECONDS": 0, "REQUESTS_PER_SECOND": 10_000}
        folder = self._folder / f"process-{len(self._bots)}"
        bot = BotProcess(self.discord, folder, DATABASE=self.database, **usual | settings)
        self._bots.append(bot)
        self._stack.push_async_callback(bot.kill)
        return bot

    async def open(self, **settings):
        await (bot := self.bot(**settings)).start()
        return bot

    async def seat(self, game="daidi", people=2, **options):
        """A party at a table, with their hands dealt and a move on offer."""
        party = Party(self.discord, game, people, **options)
        self._audit.follow(party)
        await asyncio.wait_for(party.sit_down(), 60)
        await until(lambda: all(map(party.hand, party.people)) and party.choose())
        return party

    async def stored(self, party):
        async with opened(self.database) as database:
            tables = Tables(database)
            return await tables.load(await tables.in_channel(party.channel.id))

    async def close_the_books(self, *parties):
        """Have the deals played out, and find nothing wrong with them."""
        await asyncio.gather(*(party.walk_away() for party in parties))
        findings = await self._audit.findings(self.database)
        assert {kind: cases for kind, cases in findings.items() if cases} == {}
        assert not any("Traceback" in bot.log for bot in self._bots)


@pytest.fixture
async def club(tmp_path):
    async with StandIn(rate_limits=False) as discord, AsyncExitStack() as stack:
        discord.interactions.answer_seconds = 30
        yield Club(discord, tmp_path, stack)
    assert discord.problems == []

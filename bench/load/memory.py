"""Whether memory stays flat over many short deals."""

import asyncio
import time

from bench.load.steady import parties
from tests.standin.process import BotProcess
from tests.standin.server import StandIn

SAMPLES = 10
# A person makes this many moves against computers and then leaves, and the deal is played out.
MOVES = 2
# So that a long run outlasts the eleven minutes for which a finished table is kept.
DEALS_PER_SECOND = 5


async def measure(folder, count, deals):
    begun, done, rss, began = 0, 0, [], time.monotonic()

    async def play(party):
        nonlocal begun, done
        while begun < deals:
            begun += 1
            await asyncio.sleep(began + begun / DEALS_PER_SECOND - time.monotonic())
            await _short_deal(party)
            done += 1
            if done * SAMPLES // deals > len(rss):
                rss.append(round(bot.rss_mb))

    async with StandIn(rate_limits=False) as discord:
        everyone = parties(discord, count, people=1, computers=3, level="easy")
        settings = {"REQUESTS_PER_SECOND": 10_000, "COMPUTER_PAUSE_SECONDS": 0}
        async with BotProcess(discord, folder, **settings) as bot:
            await asyncio.gather(*map(play, everyone))
    return {
        "deals": done,
        "seconds": round(time.monotonic() - began),
        "rss_mb_at_each_tenth": rss,
        "malformed_requests": len(discord.problems),
    }


async def _short_deal(party):
    await party.sit_down()
    for _ in range(MOVES):
        if party.playing:
            await party.move()
    await party.walk_away()

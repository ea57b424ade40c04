"""A restart after kill -9, with many tables open."""

import asyncio
import time
from collections import Counter
from random import Random

from bench.load.steady import LATENCY, Window, arrivals, parties
from tests.standin.audit import opened
from tests.standin.process import BotProcess, until
from tests.standin.server import StandIn

CLICKS_PER_SECOND = 10
# Long enough that no table times out while the others are being opened.
TURN_SECONDS = 3600


async def measure(folder, count, seconds):
    async with StandIn(rate_limits=False) as discord:
        everyone = parties(discord, count, turn_seconds=TURN_SECONDS)
        # Opening the tables at the pace that Discord allows would take half an hour.
        async with BotProcess(discord, folder, REQUESTS_PER_SECOND=10_000) as bot:
            waiting = iter(everyone)
            await asyncio.gather(*(_open(waiting) for _ in range(4)))
        # The worst case: the outage has outlasted every token, so Discord counts each edit.
        discord.interactions.expire_tokens()
        async with opened(bot.settings["DATABASE"]) as database:
            await database.run("UPDATE spots SET state = json_replace(state, '$.token.at', 0)")
        discord.latency, discord.limits.enforced = LATENCY, True
        calls, began = [], time.monotonic()
        discord.listeners.append(calls.append)
        async with BotProcess(discord, folder) as bot:
            first = everyone[-1].choose()
            answered = await everyone[-1].confirm(first, click := everyone[-1].click(first))
            window = Window(discord, bot)
            playing = asyncio.create_task(_play(everyone))
            await window.measure(seconds)
            playing.cancel()
    each_second = Counter(int(call.at - began) for call in calls if call.counted)
    return {
        "tables": count,
        "first_move_seconds": round(click.answered_at - began, 2) if answered else None,
        "answer_p99_ms": window.answer_ms(0.99),
        "missed_deadlines": sum(not each.answer_kind for each in window.interactions),
        "rate_limited": sum(call.status == 429 for call in calls),
        "most_counted_calls_a_second": max(each_second.values()),
        "calls_a_second": round(window.calls["all"] / seconds, 1),
        "refused_calls": sum(call.status in (401, 403) for call in calls),
        "rss_mb": round(window.rss_mb),
    }


async def _open(waiting):
    for party in waiting:
        await party.sit_down()
        await until(lambda party=party: all(map(party.hand, party.people)))


async def _play(everyone):
    rng = Random(0)
    async with asyncio.TaskGroup() as group:
        async for _ in arrivals(rng, 1 / CLICKS_PER_SECOND):
            party = rng.choice(everyone)
            if move := party.choose():
                group.create_task(party.confirm(move, party.click(move)))

"""Stoppages that only a real process can have. tests/bot/test_fair_clocks.py has the rest."""

import asyncio
import time

import discord

from engine.terms import MIN_TURN_SECONDS
from messaging.discord_internals import reconnect_promptly
from tests.patience import PATIENCE
from tests.process.club import open_club
from tests.standin.process import until

STOPPAGES = {
    "gateway": lambda standin, bot: standin.gateway.down(),
    "silent": lambda standin, bot: standin.gateway.silent(),
    "suspended": lambda standin, bot: bot.suspended(),
    "locked": lambda standin, bot: bot.database_locked(),
}


async def test_a_turn_that_ends_in_a_stoppage_costs_no_time_out(tmp_path):
    async def time_outs(name):
        async with open_club(tmp_path / name) as club:
            bot = await club.open()
            party = await club.seat(turn_seconds=MIN_TURN_SECONDS)
            deadline = (await club.stored(party)).deadline
            with STOPPAGES[name](club.discord, bot):
                await asyncio.sleep(deadline + (5 if name == "silent" else 1) - time.time())
            async with asyncio.timeout(PATIENCE):
                while (table := await club.stored(party)).deadline == deadline:
                    await party.wait()
            await party.move()
            await club.close_the_books(party)
            return name, (table.decision, [seat.timeouts for seat in table.seats])

    async def while_a_shard_fails_to_connect():
        async with open_club(tmp_path / "shard") as club:
            bot = await club.open(SHARD_COUNT=1)
            party = await club.seat(turn_seconds=MIN_TURN_SECONDS)
            await bot.kill()
            with club.discord.gateway.down():
                bot.spawn()
                await until(lambda: "Failed to connect" in bot.log)
                await asyncio.sleep(MIN_TURN_SECONDS + 3)
                table = await club.stored(party)
            return "shard", (table.decision, [seat.timeouts for seat in table.seats])

    # All at once, since each is mostly a wait.
    found = await asyncio.gather(*map(time_outs, STOPPAGES), while_a_shard_fails_to_connect())
    assert dict(found) == dict.fromkeys((*STOPPAGES, "shard"), (1, [0, 0]))


def test_however_long_the_gateway_is_lost_it_is_tried_again_within_seconds():
    reconnect_promptly()
    for module in (discord.client, discord.shard):
        backoff = module.ExponentialBackoff()
        assert max(backoff.delay() for _ in range(50)) <= 16

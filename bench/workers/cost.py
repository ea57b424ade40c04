"""What a move costs on two workers, and on one process with the gateway and SQLite.

Both play at once, so that whatever else the machine is doing weighs on them alike.
"""

import asyncio
import re
import time
from collections import Counter

import psutil

from bench.load.figures import ratio
from bench.load.steady import LATENCY, SETTLE_SECONDS, TABLES_PER_SECOND, Table, parties
from bench.workers.postgres import server_of
from tests.standin.process import BotProcess, until
from tests.standin.server import StandIn
from tests.standin.workers import Worker, behind_nginx


async def measure(folder, database, count, seconds):
    async with StandIn(latency=LATENCY) as many, StandIn(latency=LATENCY) as one:
        workers = [Worker(many, folder / name, DATABASE=database) for name in ("first", "second")]
        async with (
            behind_nginx(many, folder / "nginx", workers) as cluster,
            BotProcess(one, folder / "gateway") as bot,
        ):
            await until(lambda: one.interactions.commands)
            postgres, nginx = await server_of(database), psutil.Process(cluster.nginx.pid)
            meters = {
                "workers": lambda: sum(worker.cpu_seconds for worker in workers),
                "postgres": lambda: _cpu_seconds(postgres),
                "nginx": lambda: _cpu_seconds(nginx),
            }
            figures = await asyncio.gather(
                _play(many, count, seconds, meters, workers),
                _play(one, count, seconds, {"bot": lambda: bot.cpu_seconds}, [bot]),
            )
    figures[0]["interactions_by_worker"] = cluster.shares()
    return {
        f"{mode}.{name}": value
        for mode, some in zip(("http", "gateway"), figures, strict=True)
        for name, value in some.items()
    }


async def _play(discord, count, seconds, meters, bots):
    tables, calls = [Table(party) for party in parties(discord, count)], Counter()

    def count_call(call):
        calls.update(calls=1, counted_calls=call.counted, uploaded_bytes=call.uploaded)

    async with asyncio.TaskGroup() as group:
        plays = [group.create_task(t.play(n / TABLES_PER_SECOND)) for n, t in enumerate(tables)]
        await asyncio.sleep(count / TABLES_PER_SECOND + SETTLE_SECONDS)
        start, before = time.monotonic(), {name: read() for name, read in meters.items()}
        discord.listeners.append(count_call)
        await asyncio.sleep(seconds)
        spent = {name: 1000 * (read() - before[name]) for name, read in meters.items()}
        discord.listeners.remove(count_call)
        for play in plays:
            play.cancel()
    moves = sum(click.sent_at >= start for table in tables for click in table.clicks)
    text_only = sum(click.sent_at >= start for table in tables for click in table.text_only)
    steps = re.findall("Under strain: (.*)", "".join(bot.log for bot in bots))
    return {
        "moves": moves,
        **{f"{name}_cpu_ms": ratio(ms, moves) for name, ms in spent.items()},
        **{name: ratio(total, moves) for name, total in calls.items()},
        "moves_without_picture": text_only,
        "steps_of_strain": sorted(set(steps)),
    }


def _cpu_seconds(process):
    """With that of its children, running or ended."""
    return sum(sum(each.cpu_times()[:4]) for each in (process, *process.children()))

"""The opening of a large card night, against the stand-in with its rate limits on.

python -m bench.night [--people 200] [--game daidi]
"""

from __future__ import annotations

import argparse
import asyncio
import json
import time
from bisect import bisect
from collections import Counter
from tempfile import TemporaryDirectory

from data.database import Database
from data.tables import Tables
from tests.standin.audit import opened
from tests.standin.night import NightCrowd
from tests.standin.people import controls
from tests.standin.process import BotProcess, until
from tests.standin.server import Call, StandIn
from tests.standin.things import Message

TURN_SECONDS = 30


async def measure(game: str, people: int, latency: float) -> dict[str, object]:
    """The first round makes its threads. The second has them, and so opens all at once."""
    with TemporaryDirectory() as folder:
        async with StandIn(latency=latency) as discord, BotProcess(discord, folder) as bot:
            discord.interactions.answer_seconds = 30
            calls: list[Call] = []
            discord.listeners.append(calls.append)
            crowd = NightCrowd(discord, game, people, turn_seconds=TURN_SECONDS)
            await crowd.sign_up()
            async with opened(bot.settings["DATABASE"]) as database:
                first = await open_round(crowd, database, 1, "night begin")
                await crowd.walk_away(1)
                await until(lambda: crowd.said("is over"), 120)
                second = await open_round(crowd, database, 2, "night next")
            counted = sorted(call.at for call in calls if call.counted)
            return {
                "people": people,
                "threads": len(crowd.threads),
                "turn_seconds": TURN_SECONDS,
                "rounds": [first, second],
                "most_calls_in_a_second": max(
                    bisect(counted, at + 1) - number for number, at in enumerate(counted)
                ),
                "answered_429": sum(call.status == 429 for call in calls),
                "problems": discord.problems,
            }


async def open_round(
    crowd: NightCrowd, database: Database, number: int, command: str
) -> dict[str, float]:
    store, hands = Tables(database), {}
    earlier = {row[0] for row in await database.all("SELECT id FROM tables")}

    def note(_: object, message: Message) -> None:
        if any(each.table not in earlier for each in controls(message)):
            hands.setdefault(message.channel.recipient.id, time.time())

    for person in crowd.people:
        person.dm.watchers.append(note)
    began = time.time()
    await crowd.command(crowd.people[0], command)

    # Nobody moves, so the clock's first move at each table shows how long a turn they had.
    users = dict(await database.all("SELECT id, discord_id FROM players"))
    turns: dict[int, float] = {}
    while len(hands) < len(crowd.people) or len(turns) < len(crowd.threads):
        await asyncio.sleep(1)
        for table_id in set(await store.near(crowd.channel.id)) - turns.keys():
            table = await store.load(table_id)
            if late := [users[seat.player] for seat in table.seats if seat.timeouts]:
                turns[table_id] = table.since - max(hands.get(user, table.since) for user in late)
    return {
        "invited_once": Counter(crowd.invited(number).values())[1],
        "seconds_to_last_hand": round(max(hands.values()) - began, 1),
        "shortest_first_turn": round(min(turns.values()), 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--game", choices=("daidi", "zebra"), default="daidi")
    parser.add_argument("--latency", type=float, default=0.05, help="seconds for each call")
    args = parser.parse_args()
    print(json.dumps(asyncio.run(measure(args.game, args.people, args.latency)), indent=1))


if __name__ == "__main__":
    main()

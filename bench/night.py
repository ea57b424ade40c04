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

from data.tables import Tables
from tests.standin.audit import opened
from tests.standin.night import NightCrowd
from tests.standin.people import is_panel
from tests.standin.process import BotProcess, until
from tests.standin.server import Call, StandIn

TURN_SECONDS = 60


async def measure(game: str, people: int, latency: float) -> dict[str, object]:
    with TemporaryDirectory() as folder:
        async with (
            StandIn(latency=latency) as discord,
            BotProcess(discord, folder) as bot,
        ):
            discord.interactions.answer_seconds = 30
            calls: list[Call] = []
            discord.listeners.append(calls.append)
            crowd = NightCrowd(discord, game, people, turn_seconds=TURN_SECONDS)
            await crowd.sign_up()
            hands: dict[int, float] = {}
            moved_for: dict[int, float] = {}

            def note(_, message):
                if is_panel(message):
                    hands.setdefault(message.channel.recipient.id, time.time())

            for person in crowd.people:
                person.dm.watchers.append(note)
            began = time.time()
            await crowd.command(crowd.people[0], "night begin")
            await until(lambda: len(hands) == people, 300)
            await until(lambda: len(crowd.invitations(1)) == len(crowd.threads), 300)
            await until(lambda: crowd.said("Tie-break"), 300)
            ready = time.time()

            # Nobody moves, so the clock's first move at each table shows how long a turn they had.
            async with opened(bot.settings["DATABASE"]) as database:
                store = Tables(database)
                users = dict(await database.all("SELECT id, discord_id FROM players"))
                waiting = set(await store.near(crowd.channel.id))
                while waiting:
                    for table in [await store.load(table_id) for table_id in waiting]:
                        if late := [seat.player for seat in table.seats if seat.timeouts]:
                            waiting.remove(table.id)
                            moved_for |= {users[player]: table.since for player in late}
                    await asyncio.sleep(1)
            counted = sorted(call.at for call in calls if call.counted)
            return {
                "people": people,
                "threads": len(crowd.threads),
                "invited_once": Counter(crowd.invited(1).values())[1],
                "seconds_to_last_hand": round(max(hands.values()) - began, 1),
                "seconds_to_standings": round(ready - began, 1),
                "shortest_first_turn": round(min(at - hands[u] for u, at in moved_for.items()), 1),
                "turn_seconds": TURN_SECONDS,
                "most_calls_in_a_second": max(
                    bisect(counted, at + 1) - number for number, at in enumerate(counted)
                ),
                "answered_429": sum(call.status == 429 for call in calls),
                "problems": discord.problems,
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

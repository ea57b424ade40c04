"""Run in a copy of the project to which Highest has been added."""

import asyncio

from data.scores.audit import audit
from tests.bot.room import buttons, open_room


async def main():
    async with open_room("third.db") as room:
        await room.start(2, "highest", computers=1)
        await room.tap(room.alice, "3")
        await room.restart()
        await room.wait(61)
        print(room.table_message().content)
        for command in ("leaderboard", "stats", "history"):
            print((await room.say(room.alice, command)).response.content)
        print((await room.say(room.alice, "history", deal=1)).response.content)
        print(*buttons((await room.say(room.alice, "help")).response))
        print("Faults:", (await audit(room.bot.room.database)).faults)


asyncio.run(main())

"""What discord.py spends on the parts of events that messaging/discord_internals.py spares it.

python -m bench.parsing
"""

import time
from timeit import repeat

import discord

from messaging.discord_internals import spare_parsing
from tests.standin.server import StandIn

EVENTS = 2000


def main():
    standin = StandIn()
    person = standin.add_user("Ann")
    button = {"type": 2, "style": 1, "label": "⚪8", "custom_id": "t:1:1:bet:W8"}
    rows = [{"type": 1, "components": [button] * 4}] * 5
    hand = standin.post(person.dm, {"content": "Your turn", "components": rows})
    click = standin.click(person, hand, button["custom_id"])
    events = {
        "INTERACTION_CREATE": click.payload(
            {"custom_id": button["custom_id"], "component_type": 2}
        ),
        "MESSAGE_UPDATE": hand.payload(),
    }
    for spared in (False, True):
        client = discord.Client(intents=discord.Intents.none(), max_messages=None)
        if spared:
            spare_parsing(client)
        for name, event in events.items():
            parse = client._connection.parsers[name]
            runs = repeat(lambda: parse(event), timer=time.process_time, number=EVENTS)  # noqa: B023
            print(
                f"{name:<20}{'spared' if spared else 'whole':<8}{min(runs) / EVENTS * 1e6:6.0f} µs"
            )


if __name__ == "__main__":
    main()

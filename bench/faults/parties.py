"""Who plays in a run, and where."""

from engine.table import MIN_TURN_SECONDS
from tests.standin.people import Party

# The shortest turns try the clocks. At the others no time-out can rescue a table whose players
# were not shown their move, and at the longest every turn brings a nudge.
TURN_SECONDS = MIN_TURN_SECONDS, 300, 3600


def seat_parties(discord, count, rng):
    return [_party(discord, number, rng) for number in range(count)]


def _party(discord, number, rng):
    """Both games, in channels and threads, with computers and with someone's DMs closed."""
    channel, computers = discord.add_channel(), number // 3 % 3 == 1
    party = Party(
        discord,
        ("daidi", "zebra")[number % 2],
        people=2 if computers else rng.randint(2, 4),
        channel=channel if number % 5 else discord.add_channel(parent=channel),
        seed=rng.random(),
        turn_seconds=TURN_SECONDS[number % 3],
        **({"computers": 2, "level": "easy"} if computers else {}),
    )
    party.people[-1].dms_open = number % 7 != 1
    return party

"""Who plays in a run, and where."""

from bench.faults.nights import NightParty
from engine.terms import MIN_TURN_SECONDS
from tests.standin.elsewhere import Guests, Solo, Strangers
from tests.standin.people import Party

# The shortest turns try the clocks. At the others no time-out can rescue a table whose players
# were not shown their move, and at the longest every turn brings a nudge.
TURN_SECONDS = MIN_TURN_SECONDS, 300, 3600
_GAMES = "daidi", "zebra"


def seat_parties(discord, count, rng):
    """Both games, at every length of turn, in each kind of place."""
    # Strangers are matched by their game alone, so each game can have only one such party.
    strangers = [Strangers(discord, game, seed=rng.random()) for game in _GAMES[: count // 8]]
    nights = [
        NightParty(discord, game, seed=rng.random(), turn_seconds=seconds)
        for game, seconds in zip(_GAMES[: count // 16], TURN_SECONDS, strict=False)
    ]
    return (
        strangers
        + nights
        + [
            _PLACES[number % len(_PLACES)](
                discord,
                _GAMES[number % 2],
                rng,
                seed=rng.random(),
                turn_seconds=TURN_SECONDS[number % len(TURN_SECONDS)],
            )
            for number in range(count - len(strangers) - len(nights))
        ]
    )


def _seats(rng):
    if rng.random() < 1 / 3:
        return {"people": 2, "computers": 2, "level": "easy"}
    return {"people": rng.randint(2, 4)}


def _in_a_channel(discord, game, rng, **options):
    party = Party(discord, game, **_seats(rng), **options)
    party.people[-1].dms_open = rng.random() > 0.25
    return party


def _in_a_thread(discord, game, rng, **options):
    thread = discord.add_channel(parent=discord.add_channel())
    return _in_a_channel(discord, game, rng, channel=thread, **options)


def _alone(discord, game, rng, **options):
    return Solo(discord, game, computers=rng.randint(1, 3), level="easy", **options)


def _in_a_group(discord, game, rng, **options):
    return Guests(discord, game, **_seats(rng), **options)


def _without_the_bot(discord, game, rng, **options):
    guild = discord.add_guild(has_bot=False, has_commands=False)
    return _in_a_group(discord, game, rng, channel=discord.add_channel(guild), **options)


# Their number shares no factor with those of games and turns, so every mix comes up.
_PLACES = (
    *(_in_a_channel, _alone, _in_a_group, _in_a_thread),
    *(_in_a_channel, _without_the_bot, _in_a_channel),
)

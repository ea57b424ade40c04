"""How long a large league's table takes, from the database to the picture.

python -m bench.league [--people 200] [--weeks 52]
"""

from __future__ import annotations

import argparse
import asyncio
import json
import time
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from data.database import Database, open_database
from data.nights import Nights
from data.past_nights import season_of
from data.players import Players
from data.scores.booked import BookedDeal
from data.scores.rows import insert_deal
from engine.game import Outcome, Payment
from engine.night.draw import by_standing
from engine.night.league import League
from engine.night.night import Close, Entrant, Night
from engine.night.season import next_night
from engine.occasion import NightRound
from engine.place import Books, Place
from engine.result import Result
from engine.seat import Seat
from engine.terms import Terms
from screens.night.league import league_table
from screens.reader import Reader

GUILD, LEAGUE, ROUNDS, DEALS = 2, 1, 3, 2


async def play_season(database: Database, people: int, weeks: int) -> None:
    """Everyone comes every week, to a night of the usual length. The table reads only the deals."""
    players, store, rng = Players(database), Nights(database), Random(1)
    met = [await players.meet(100 + n, f"Player {n}", "en") for n in range(people)]
    entrants = tuple(Entrant(each.id, each.name) for each in met)
    league = League.of(LEAGUE, 1.8e9, "UTC", weeks, in_person=False)
    night = Night(LEAGUE, Place(GUILD, 3), Terms("daidi"), met[0].id, ROUNDS, 0, league=league)
    numbers = count(1)
    for _ in range(weeks):
        night = replace(night, entrants=entrants, round=ROUNDS).ended(Close.FINISHED, 0)
        await store.insert(night)
        async with database.transaction() as tx:
            for number in range(1, ROUNDS + 1):
                for table in by_standing(rng.sample([each.id for each in met], people), 4) * DEALS:
                    result = _result(table, NightRound(night.id, number), rng)
                    await insert_deal(tx, BookedDeal(GUILD, next(numbers), result, 1, (), None))
            await tx.run("UPDATE nights SET is_open = 0")
        night = next_night(night) or night


def _result(table: tuple[int, ...], occasion: NightRound, rng: Random) -> Result:
    seats = tuple(Seat("", player) for player in rng.sample(table, len(table)))
    paid = tuple(Payment(n, 0, rng.randint(1, 13)) for n in range(1, len(seats)))
    scores = (sum(each.chips for each in paid), *(-each.chips for each in paid))
    outcome = Outcome((0,), scores, paid)
    return Result(Books.SERVER, GUILD, "daidi", seats, outcome, 1.8e9, occasion=occasion)


async def draw(database: Database) -> float:
    began = time.process_time()
    season = await season_of(database.reader, LEAGUE)
    assert season is not None
    picture = league_table(Reader("en"), season, None).picture
    assert picture is not None
    picture.draw()
    return round(time.process_time() - began, 3)


async def measure(people: int, weeks: int) -> dict[str, object]:
    with TemporaryDirectory() as folder:
        database = await open_database(str(Path(folder, "league.db")))
        try:
            await play_season(database, people, weeks)
            deals = await database.value("SELECT COUNT(*) FROM deals")
            seconds = [await draw(database) for _ in range(5)]
        finally:
            await database.close()
    return {"people": people, "weeks": weeks, "deals": deals, "cpu_seconds": seconds}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--weeks", type=int, default=52)
    args = parser.parse_args()
    print(json.dumps(asyncio.run(measure(args.people, args.weeks)), indent=1))


if __name__ == "__main__":
    main()

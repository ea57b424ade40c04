"""How long each kind of picture takes to draw, and how large it is.

    python -m bench.pictures [--deals 10] [--save FOLDER]

The pictures are those of seeded random deals. Each is drawn twice: the first pass fills the sprite
caches, as a new process would, and the second is timed in CPU time on one thread.
"""

from __future__ import annotations

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Any

from cogs.panel import Picture
from cogs.pictures import daidi, zebra
from cogs.pictures.chart import Chart
from cogs.pictures.lobby import LobbyPicture
from cogs.pictures.zebra_felt import Sitter
from data.games import DAIDI, ZEBRA
from engine.daidi.cards import DECK
from engine.game import Deal
from engine.zebra.cards import COLOURS

NAMES = ("Alice", "小明", "Nguyễn Thị Minh 🦓", "Дмитрий", "Computer 5")


def played_at_random(deal: Deal[Any], rng: Random) -> Iterator[Deal[Any]]:
    yield deal
    while not deal.outcome:
        seat = deal.waiting[0]
        deal = deal.apply(seat, rng.choice(deal.legal(seat)))
        yield deal


def daidi_pictures(seats: int, rng: Random) -> Iterator[tuple[str, Picture]]:
    for deal in played_at_random(DAIDI.deal({}, seats, 1, rng), rng):
        view, outcome = deal.view(0), deal.outcome
        now = view.position
        to_beat = now.to_beat.cards if now.to_beat else ()
        art = tuple(
            daidi.SeatArt(
                NAMES[seat],
                count,
                on_turn=seat == now.turn,
                passed=seat in now.passed,
                winner=count == 0,
                shown=view.shown[seat] if outcome else (),
                chips=outcome.scores[seat] if outcome else None,
            )
            for seat, count in enumerate(now.counts)
        )
        table = daidi.TablePicture(art, to_beat, now.played_by, now.pile)
        yield "Dai Di result" if outcome else "Dai Di table", table
        yield "Dai Di hand", daidi.HandPicture(view.hand, to_beat=to_beat)


def zebra_pictures(seats: int, rng: Random) -> Iterator[tuple[str, Picture]]:
    sitters = tuple(map(Sitter, NAMES[:seats], COLOURS))
    for deal in played_at_random(ZEBRA.deal({}, seats, 1, rng), rng):
        if deal.outcome:
            yield "Zebra result", zebra.ResultPicture(deal.view(None), sitters)
        else:
            yield "Zebra table", zebra.TablePicture(deal.view(None), sitters)
            yield "Zebra hand", zebra.TablePicture(deal.view(0), sitters)


def pictures(deals: int, rng: Random) -> Iterator[tuple[str, Picture]]:
    for number in range(deals):
        yield from daidi_pictures(4 - number % 3, rng)
        yield from zebra_pictures(5 - number % 4, rng)
        yield "Hand of 39", daidi.HandPicture(tuple(rng.sample(DECK, 39)), four_colour=True)
        yield "Lobby", LobbyPicture(NAMES[: 5 - number % 5], 5, colours=COLOURS)
        yield "Chart", Chart(tuple(accumulate(rng.randint(-20, 21) for _ in range(200))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=10, help="of each game")
    parser.add_argument("--save", type=Path, help="a folder for every picture drawn")
    args = parser.parse_args()

    drawn = list(pictures(args.deals, Random(1)))
    start = time.thread_time()
    files = [picture.draw() for _, picture in drawn]
    first_pass = time.thread_time() - start

    costs = defaultdict(list)
    for kind, picture in drawn:
        start = time.thread_time()
        size = len(picture.draw())
        costs[kind].append((1000 * (time.thread_time() - start), size / 1000))

    print("| Picture | Drawn | Median ms | Slowest ms | Largest KB |\n|---|--:|--:|--:|--:|")
    for kind, rows in sorted(costs.items()):
        times, sizes = zip(*rows, strict=True)
        figures = f"{statistics.median(times):.2f} | {max(times):.2f} | {max(sizes):.0f}"
        print(f"| {kind} | {len(rows)} | {figures} |")
    second_pass = sum(ms for rows in costs.values() for ms, _ in rows) / 1000
    print(f"\nFilling the caches took {first_pass - second_pass:.1f} s in all.")

    if args.save:
        args.save.mkdir(parents=True, exist_ok=True)
        for number, ((kind, _), file) in enumerate(zip(drawn, files, strict=True)):
            (args.save / f"{kind.lower().replace(' ', '-')}-{number}.png").write_bytes(file)


if __name__ == "__main__":
    main()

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
from pathlib import Path
from random import Random

from tests.pictures.samples import pictures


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

"""Kill workers behind nginx, or measure their cost. See docs/internals/performance.md."""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

from bench.load.__main__ import positive
from bench.load.figures import report
from bench.workers import cost
from bench.workers.kills import KillRun
from bench.workers.postgres import throwaway_postgres

CASES_SHOWN = 8


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.workers", description=__doc__)
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--kills", type=positive, default=1000)
    kind.add_argument("--cost", type=positive, metavar="SECONDS", help="of a move, with no kills")
    parser.add_argument("--tables", type=positive, default=9, help="in play at once")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", metavar="FOLDER", help="leave the logs here")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, throwaway_postgres() as database:
        folder, findings = Path(args.keep or scratch).resolve(), {}
        if args.cost:
            figures = asyncio.run(cost.measure(folder, database, args.tables, args.cost))
        else:
            run = KillRun(args.kills, args.tables, args.seed).run(folder, database)
            figures, findings = asyncio.run(run)
    for kind, cases in findings.items():
        for case in cases[:CASES_SHOWN]:
            print(f"{kind}: {case}", file=sys.stderr)
    report(figures | {kind: len(cases) for kind, cases in findings.items()}, args.json)
    return any(findings.values())


if __name__ == "__main__":
    sys.exit(main())

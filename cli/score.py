"""Total a file of scores from games played with real cards. Needs no token or database."""

from __future__ import annotations

import argparse
import json
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from data.games import DAIDI, DESCRIPTIONS
from data.sheets.contents import ScoreFile
from data.sheets.errors import BadLine
from data.sheets.files import MAX_BYTES, read_file
from data.words import Words
from engine.daidi.typed_rules import parse_rules
from engine.game import MAX_STAKE, Json
from engine.phrase import Refusal

MAX_LINES_LISTED = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", help="CSV, TSV, a workbook or a scorer's text file; - for standard input")
    add(
        "--game",
        type=str.lower,
        choices=[name for name, each in DESCRIPTIONS.items() if each.scoring],
        default=DAIDI.name,
    )
    add("--rules", default="", help="Dai Di's house rules, such as 'hong_kong pays=everyone'")
    add("--stake", type=_stake, default=1, help="chips a card in Dai Di (default: %(default)s)")
    add("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    try:
        rules = parse_rules(args.rules, DAIDI.presets, {}).differences()
        with sys.stdin.buffer if args.file == "-" else Path(args.file).open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        scores = read_file(raw, DESCRIPTIONS[args.game].scoring_of(rules, args.stake))
    except OSError as error:
        return _fail(args, f"{args.file} cannot be read: {error.strerror}")
    except Refusal as refusal:
        line = refusal.line if isinstance(refusal, BadLine) else None
        return _fail(args, Words().say(refusal.phrase), line)
    unit = "chips" if DESCRIPTIONS[args.game].for_chips else "points"
    print(json.dumps(_report(scores, unit)) if args.json else "\n".join(_table(scores, unit)))
    return 0


def _stake(text: str) -> int:
    if not text.strip().isdecimal() or not 1 <= int(text) <= MAX_STAKE:
        raise argparse.ArgumentTypeError(f"a stake is a whole number from 1 to {MAX_STAKE}")
    return int(text)


def _fail(args: argparse.Namespace, error: str, line: int | None = None) -> int:
    if args.json:
        print(json.dumps({"error": error, "line": line}))
    else:
        print(error, file=sys.stderr)
    return 1


def _report(scores: ScoreFile, unit: str) -> Json:
    players = {
        name: {"deals": total.deals, "wins": total.wins, unit: total.score}
        for name, total in scores.totals().items()
    }
    return {"deals": len(scores.deals), "players": players}


def _table(scores: ScoreFile, unit: str) -> Iterator[str]:
    sign = "+" if unit == "chips" else ""
    rows = [("Player", "Deals", "Wins", unit.title())] + [
        (
            name,
            f"{total.deals:,}",
            f"{total.wins:,}",
            f"{total.score:{sign if total.score else ''},}",
        )
        for name, total in sorted(scores.totals().items(), key=lambda each: -each[1].score)
    ]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        padded = name + " " * (widths[0] - _width(name))
        yield "  ".join([padded, *map(str.rjust, figures, widths[1:])])
    yield f"\nDeals: {len(scores.deals):,}"
    for scoring in scores.scorings():
        yield f"Rules: {Words().say(scoring.description)}"
    if lines := scores.passed_over:
        more = f" and {len(lines) - MAX_LINES_LISTED:,} more" * (len(lines) > MAX_LINES_LISTED)
        yield f"Lines with no deal: {', '.join(map(str, lines[:MAX_LINES_LISTED]))}{more}"


def _width(text: str) -> int:
    """A Chinese or Japanese character takes two columns of a terminal."""
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)

"""Read Dai Di positions, one JSON object a line, and answer each with a computer player's move."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from random import Random
from typing import BinaryIO

from data.games import DAIDI
from data.words import Words
from engine.daidi.question import read_question
from engine.game import BadRecord, Json, Level
from engine.phrase import Refusal
from engine.record import MAX_RECORD_CHARS, parse

# Enough for the longest line allowed, were every character to take four bytes.
_MOST_BYTES = 4 * (MAX_RECORD_CHARS + 2)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        type=str.lower,
        choices=[level.value for level in Level],
        default=Level.EXPERT.value,
        help="who answers (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    """Exits 1 if any line was answered with an error."""
    level, failed = Level(args.level), False
    for line in _lines(sys.stdin.buffer):
        answer = _answer(line, level)
        failed |= "error" in answer
        print(json.dumps(answer), flush=True)
    return int(failed)


def _lines(stream: BinaryIO) -> Iterator[str]:
    while line := stream.readline(_MOST_BYTES):
        overlong = len(line) == _MOST_BYTES and not line.endswith(b"\n")
        text = line.decode("utf-8-sig", errors="replace")
        if overlong or text.strip():
            yield text if overlong else text.strip()
        while overlong and line and not line.endswith(b"\n"):
            line = stream.readline(_MOST_BYTES)


def _answer(line: str, level: Level) -> Json:
    try:
        view = read_question(parse(line), DAIDI.presets)
    except BadRecord as error:
        return {"error": str(error)}
    except Refusal as refusal:
        return {"error": f'"moves" breaks the rules: {Words().say(refusal.phrase)}'}
    return {"move": DAIDI.choose(level, view, Random(0))}

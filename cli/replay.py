"""Tell a recorded deal move by move, or verify records. Needs no token or database."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from data import saved_text
from data.games import GAMES
from data.words import Words
from engine import record as records
from engine.game import BadRecord, Deal, Game, Json
from engine.phrase import Refusal
from engine.seal import seal

MAX_FILE_BYTES = 50_000_000
# So many lines in a row that name no game mean that this is some other kind of file.
MAX_STRAY_LINES = 100
MAX_INVALID_TOLD = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="one record, or one on each line; - for standard input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a record")


def run(args: argparse.Namespace) -> int:
    failed, invalid = False, 0
    try:
        texts = records.by_line(_read(args.file))
        for number, (line, text) in enumerate(_until_stray(texts)):
            story: list[str] = []
            report = _replay(text, None if args.json else story, line)
            failed |= "error" in report or "refused" in report
            invalid += "error" in report
            if args.json:
                print(json.dumps(report))
            elif "error" not in report or invalid <= MAX_INVALID_TOLD:
                faulty = len(texts) > 1 and ("error" in report or "refused" in report)
                heading = [f"The record on line {line}:"] if faulty else []
                print("\n" * bool(number) + "\n".join(heading + story))
    except BadRecord as error:
        print(json.dumps({"error": str(error)}) if args.json else f"Cannot replay: {error}")
        return 1
    if invalid > MAX_INVALID_TOLD and not args.json:
        print(f"\n{invalid:,} records are not valid. Only the first {MAX_INVALID_TOLD} are listed.")
    return int(failed)


def _until_stray(texts: dict[int, str]) -> Iterator[tuple[int, str]]:
    strays = 0
    for line, text in texts.items():
        strays = 0 if '"game"' in text else strays + 1
        if strays > MAX_STRAY_LINES:
            raise BadRecord(
                f"stopped at line {line}, after {MAX_STRAY_LINES} lines in a row with no record"
            )
        yield line, text


def _read(name: str) -> str:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            raw = file.read(MAX_FILE_BYTES + 1)
        if len(raw) > MAX_FILE_BYTES:
            raise BadRecord(f"a file of records is at most {MAX_FILE_BYTES:,} bytes long")
    except OSError as error:
        raise BadRecord(f"{name} cannot be read: {error.strerror}") from None
    return saved_text.decode(raw)


def _replay(text: str, story: list[str] | None, line: int = 1) -> Json:
    """The record's report. Its `story`, if one is wanted, is told along the way."""
    told = story if story is not None else []
    moves = -1
    try:
        record = records.parse(text, line)
        game = _game_of(record)
        salt = records.field(record, "salt", str, "")
        for moves, deal in enumerate(game.replay(record)):
            if story is not None:
                story += _tell(game, deal, salt, first=moves == 0)
    except BadRecord as error:
        told.append(f"Not a valid record: {error}")
        return {"error": str(error)}
    except Refusal as refusal:
        reason = Words().say(refusal.phrase)
        told.append(f"Move {moves + 1} breaks the rules. {reason}")
        return {"refused": moves, "reason": reason}
    if deal.outcome is None:
        told.append("The record ends before the deal does.")
    return game.report(deal) | ({"hash": seal(deal, salt)} if salt else {})


def _game_of(record: Json) -> Game[Any]:
    name = records.field(record, "game", str)
    if (game := GAMES.get(name.strip().lower())) is None:
        raise BadRecord(f'"game" is {" or ".join(GAMES)}, not {records.shown(name)}')
    return game


def _tell(game: Game[Any], deal: Deal[Any], salt: str, *, first: bool) -> Iterator[str]:
    words, names = Words(), [f"Seat {seat}" for seat in range(deal.seats)]
    if first:
        yield words(f"game-{game.name}")
        if salt:
            yield words("seal", hash=seal(deal, salt))
    if not first or deal.outcome:
        yield from map(words.say, game.narrate(deal, names))
    if first or deal.outcome:
        yield from ("  " + words.say(phrase) for phrase in game.lay_open(deal, names))

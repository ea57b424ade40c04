"""A finished deal, move by move, with every hand open."""

from __future__ import annotations

import asyncio
import json

from cogs.scores import history
from cogs.scores.reader import ScoreReader
from data.games import DAIDI, GAMES
from data.scores.booked import BookedDeal
from data.scores.deals import booked_deal
from engine.game import Json
from engine.phrase import Refusal
from engine.seal import seal
from screens.daidi.review import review_id
from screens.panel import Button, Download, Panel
from screens.text import lines, paragraphs

PREFIX = "replay"
RECORD = "record"
_LINES_TOLD = 4


async def replay(
    reader: ScoreReader, number: int, step: int = 0, among: int = 0, start: int = history.NEWEST
) -> Panel:
    """The deal after `step` moves.

    Back leads to the page that begins at `start`, of the player `among`'s deals or of everyone's.
    """
    words, labels = reader.words, reader.labels
    deal, record = await _readable(reader, number)
    names = reader.seat_names(deal, await reader.names(sorted(deal.result.people.values())))
    game = GAMES[deal.result.game]
    moments = await asyncio.to_thread(list, game.replay(record))
    last = len(moments) - 1
    step = max(0, min(step, last))

    told = [words.say(phrase) for phrase in game.narrate(moments[step], names)]
    for earlier in reversed(moments[1:step]):
        phrases = game.narrate(earlier, names)
        if len(told) + len(phrases) > _LINES_TOLD:
            break
        told[:0] = [f"-# {words.say(phrase)}" for phrase in phrases]
    if step == 0:
        told.append("-# " + words("seal", hash=seal(moments[0], record["salt"])))
    progress = words("replay-step", step=step, steps=last) if step else words("replay-dealt")
    text = paragraphs(
        lines(words.say(history.headline(deal)), progress),
        lines(*map(words.say, game.lay_open(moments[step], names))),
        lines(*told),
    )

    steps = {"«": 0, "‹": step - 1, "›": step + 1, "»": last}
    controls = tuple(
        # Two buttons may lead to one step, and `n` keeps their ids apart.
        Button(
            arrow,
            reader.target(PREFIX, number, to, among, n, start),
            disabled=step == (last if n > 1 else 0),
        )
        for n, (arrow, to) in enumerate(steps.items())
    )
    others: tuple[Button, ...] = (
        Button(labels("button-record"), reader.target(RECORD, number)),
        Button(labels("button-deals"), reader.target(history.PREFIX, among, start)),
    )
    if game is DAIDI and reader.viewer in deal.result.people.values() and deal.result.origin:
        review = review_id(*deal.result.origin[:2])
        others = (Button(labels("button-review"), review), *others)
    return Panel(text, (controls, others))


async def record_file(reader: ScoreReader, number: int) -> Panel:
    deal, record = await _readable(reader, number)
    file = Download(f"{deal.result.game}-{number}.json", json.dumps(record).encode() + b"\n")
    return Panel(reader.words("record-file", file=file.filename), download=file)


async def _readable(reader: ScoreReader, number: int) -> tuple[BookedDeal, Json]:
    """Among strangers, a deal is for those who played it."""
    deal = await booked_deal(reader.db, reader.guild_id, number)
    if reader.world and reader.viewer not in deal.result.people.values():
        raise Refusal("no-such-deal", deal=str(number))
    assert deal.result.record is not None
    return deal, deal.result.record

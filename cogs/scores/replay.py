"""A finished deal, move by move, with every hand open."""

from __future__ import annotations

import asyncio
import json

from cogs.panel import Button, Download, Panel
from cogs.scores import history
from cogs.scores.reader import ScoreReader
from cogs.text import legible, lines, paragraphs
from data.games import GAMES
from data.scores.deals import booked_deal
from engine.seal import seal

PREFIX = "replay"
RECORD = "record"
_LINES_TOLD = 4


async def replay(reader: ScoreReader, number: int, step: int = 0, among: int = 0) -> Panel:
    """The deal after `step` moves. Back leads to the deals of the player `among`, or to all."""
    words, labels = reader.words, reader.labels
    deal, record = await booked_deal(reader.db, reader.guild_id, number)
    names = reader.seat_names(deal, await reader.names(deal.people.values()))
    game = GAMES[deal.game]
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
        # Two buttons may lead to one step, and the last part keeps their ids apart.
        Button(
            arrow, f"{PREFIX}:{number}:{to}:{among}:{n}", disabled=step == (last if n > 1 else 0)
        )
        for n, (arrow, to) in enumerate(steps.items())
    )
    others = (
        Button(labels("button-record"), f"{RECORD}:{number}"),
        Button(labels("button-deals"), f"{history.PREFIX}:{among}:{number}"),
    )
    return Panel(legible(text), (controls, others))


async def record_file(reader: ScoreReader, number: int) -> Panel:
    deal, record = await booked_deal(reader.db, reader.guild_id, number)
    file = Download(f"{deal.game}-{number}.json", json.dumps(record).encode() + b"\n")
    return Panel(reader.words("record-file", file=file.filename), download=file)

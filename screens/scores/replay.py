"""A finished deal, move by move, with every hand open."""

from __future__ import annotations

import json
from collections.abc import Sequence

from data.games import GAMES
from data.scores.booked import BookedDeal
from engine.phrase import Typed
from engine.seal import seal
from screens.blocks import block_button
from screens.panel import Button, Download, Panel
from screens.scores.buttons import HISTORY, RECORD, REPLAY
from screens.scores.history import headline
from screens.scores.scene import ScoreScene
from screens.text import lines, paragraphs
from service.scores import (
    Replay,
)

_LINES_TOLD = 4


def replay(
    scene: ScoreScene, found: Replay, step: int, among: int, start: int, extras: Sequence[Button]
) -> Panel:
    """The deal after `step` moves, with the game's `extras` before the other buttons.

    Back leads to the page that begins at `start`, of the player `among`'s deals or of everyone's.
    """
    words, labels = scene.words, scene.labels
    deal, moments, stored = found
    number, game, record = deal.number, GAMES[deal.result.game], deal.result.record
    people = scene.names(stored)
    names = scene.seat_names(deal.result, people)
    back = Button(labels("button-deals"), scene.target(HISTORY, among, start))
    if record is None:
        return Panel(_scores_alone(scene, deal, names), ((back,),))
    last = len(moments) - 1
    step = max(0, min(step, last))

    short = scene.seat_names(deal.result, people, levels=False)
    told = [words.say(phrase) for phrase in game.narrate(moments[step], short)]
    for earlier in reversed(moments[1:step]):
        phrases = game.narrate(earlier, short)
        if len(told) + len(phrases) > _LINES_TOLD:
            break
        told[:0] = [f"-# {words.say(phrase)}" for phrase in phrases]
    if step == 0:
        told.append("-# " + words("seal", hash=seal(moments[0], record["salt"])))
    progress = words("replay-step", step=step, steps=last) if step else words("replay-dealt")
    text = paragraphs(
        lines(words.say(headline(deal)), progress),
        lines(*map(words.say, game.lay_open(moments[step], names))),
        lines(*told),
    )

    steps = {"«": 0, "‹": step - 1, "›": step + 1, "»": last}
    controls = tuple(
        # Two buttons may lead to one step, and `n` keeps their ids apart.
        Button(
            arrow,
            scene.target(REPLAY, number, to, among, n, start),
            disabled=step == (last if n > 1 else 0),
        )
        for n, (arrow, to) in enumerate(steps.items())
    )
    file = Button(labels("button-record"), scene.target(RECORD, number))
    if scene.visitor.in_world and deal.result.origin and len(deal.result.people) > 1:
        extras = (*extras, block_button(deal.result.origin.table_id, labels))
    return Panel(text, (controls, (*extras, file, back)))


def record_file(scene: ScoreScene, deal: BookedDeal) -> Panel:
    if (record := deal.result.record) is None:
        return Panel(scene.words("replay-none"))
    file = Download(f"{deal.result.game}-{deal.number}.json", json.dumps(record).encode() + b"\n")
    return Panel(scene.words("record-file", file=file.filename), download=file)


def _scores_alone(scene: ScoreScene, deal: BookedDeal, names: Sequence[Typed]) -> str:
    words, result = scene.words, deal.result
    scores = (
        f"{words.escape(name)}: {scene.score(result.game, score)}"
        for name, score in zip(names, result.outcome.scores, strict=True)
    )
    return lines(words.say(headline(deal)), *scores, f"-# {words('replay-none')}")

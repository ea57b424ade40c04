"""A person's progress, and the moments that they practise."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from data.progress.totals import Week
from engine.daidi.cards import Cards, show, write_move
from engine.phrase import Phrase
from screens.daidi import table
from screens.daidi.art import hand_picture, in_order
from screens.daidi.wording import move_label
from screens.panel import Button, Menu, Option, Panel, Row, Style
from screens.reader import Reader
from screens.table.frame import signed
from screens.table.review import AGAIN, review_id
from screens.table.scene import DealScene
from screens.text import lines, paragraphs
from service.drills import AGAIN_DAYS, Moment, Verdict
from service.progress import SOLO_DEALS, Report

PRACTISE = "practise"

_LONGEST_BAR = 6


def progress_panel(reader: Reader, report: Report) -> Panel:
    words = reader.words
    faced = [
        lines(
            words("progress-faced", game=Phrase(f"game-{game}"), most=SOLO_DEALS),
            *(
                words("progress-level", level=Phrase(f"level-{level}"), wins=wins, deals=deals)
                for level, wins, deals in levels
            ),
        )
        for game, levels in report.faced.items()
    ]
    text = paragraphs(
        lines(f"### {words('progress-title')}", _mistakes(reader, report)),
        *faced,
        _dailies(reader, report.dailies),
    )
    practise = Button(reader.labels("button-practise"), PRACTISE, Style.success)
    return Panel(text, ((practise,),) if report.drills else ())


def question(reader: Reader, moment: Moment, choices: Sequence[Cards]) -> Panel:
    labels, rules, drill = reader.labels, moment.view.position.rules, moment.drill
    options = tuple(Option(move_label(move, rules, labels), write_move(move)) for move in choices)
    menu = Menu(f"{PRACTISE}:answer:{drill.table_id}:{drill.number}", labels("drill-pick"), options)
    return _at(reader, moment, reader.words("drill-question"), (), menu)


def verdict_panel(reader: Reader, verdict: Verdict) -> Panel:
    words, labels, (moment, answer, right, reason) = reader.words, reader.labels, verdict
    rules, drill = moment.view.position.rules, moment.drill
    moves = {"answer": answer, "better": moment.better, "played": moment.played}
    named = {name: move_label(move, rules, words) for name, move in moves.items()}
    text = lines(
        words("drill-right" if right else "drill-wrong", **named),
        words("drill-also", **named) if right and set(answer) != set(moment.better) else "",
        words.say(reason),
        "" if right else "-# " + words("drill-again", days=AGAIN_DAYS),
    )
    play_on = review_id(drill.table_id, drill.number, AGAIN, drill.decision)
    buttons = (
        Button(labels("button-drill-next"), f"{PRACTISE}:next", Style.success),
        Button(labels("button-try-again"), play_on),
    )
    return _at(reader, moment, text, moment.better, buttons)


def _at(reader: Reader, moment: Moment, said: str, raised: Cards, row: Row) -> Panel:
    view, seats = moment.view, tuple(replace(seat, away=False) for seat in moment.seats)
    scene = DealScene(reader.language, reader.preferences, view=view, seats=seats, seat=view.seat)
    drawn, hand = scene.preferences.pictures, show(in_order(scene))
    text = lines(
        f"**{scene.words('button-practise')}**",
        "" if drawn else table.stakes(scene),
        "" if drawn else table.seat_lines(scene),
        "" if drawn else table.played_cards(scene),
        table.last_moves(scene, len(seats) - 1),
        table.to_beat(scene),
        "" if drawn else scene.words("daidi-hand", cards=hand),
        said,
    )
    alt = scene.labels("daidi-hand-alt", cards=hand)
    return Panel(text, (row,), hand_picture(scene, frozenset(raised)), alt)


def _mistakes(reader: Reader, report: Report) -> str:
    words = reader.words
    if not report.weeks:
        return words("progress-unreviewed")
    worst = max(week.lost / week.deals for week in report.weeks)
    commonest = ""
    if report.commonest:
        kind, times = report.commonest
        commonest = words("progress-commonest", kind=kind.phrase, times=times)
    return lines(
        words("progress-weeks"),
        *(_week(reader, week, worst) for week in report.weeks),
        commonest,
        "-# " + words("progress-basis"),
    )


def _week(reader: Reader, week: Week, worst: float) -> str:
    lost = week.lost / week.deals
    bar = "▇" * round(_LONGEST_BAR * lost / worst) if reader.preferences.pictures and worst else ""
    figures = reader.words("progress-week", chips=f"{lost:.1f}", deals=week.deals)
    return f"`{week.monday:%m-%d}` {figures} {bar}".strip()


def _dailies(reader: Reader, margins: list[int]) -> str:
    if not margins:
        return ""
    return lines(
        reader.words("progress-dailies"),
        " · ".join(map(signed, margins)),
        reader.words(
            "progress-par",
            made=sum(margin >= 0 for margin in margins),
            deals=len(margins),
            mean=f"{fmean(margins):+.1f}",
        ),
    )

"""The public message of a Gamble Zebra table."""

from __future__ import annotations

from cogs.panel import Panel
from cogs.pictures.zebra import TablePicture
from cogs.table import frame
from cogs.table.scene import Scene
from cogs.text import lines
from cogs.zebra.wording import at_stake, heading, house_rules, last_round, short_bet
from engine.phrase import Typed
from engine.zebra.phrases import (
    listed,
    name_bet,
    name_point,
    name_totals,
    show_pair,
    signed,
    tell_winners,
)
from engine.zebra.view import View


def table_panel(scene: Scene[View]) -> Panel:
    """Once the game is over, this is also what each hand becomes."""
    view, words = scene.view, scene.words
    seen = [name_point(past.point) for past in view.rounds]
    footnotes = (
        words("zebra-seen", points=listed(seen)) if seen else "",
        house_rules(view.rules, words),
    )
    text = lines(
        heading(scene),
        last_round(scene),
        _result(scene) if view.over else at_stake(view, words),
        words("zebra-call") if view.first else "",
        *(_seat(scene, number) for number in range(view.seats)),
        _waiting(scene),
        frame.closed_dms(scene),
        *(f"-# {note}" for note in footnotes if note),
        frame.seal(scene),
    )
    names = tuple(map(str, scene.names))
    picture = TablePicture(view, names, tuple(seat.colour for seat in scene.table.seats))
    alt = scene.labels("zebra-table-alt", round=view.round_number, scores=Typed(scores(scene)))
    return Panel(text, (frame.table_buttons(scene),), picture, alt)


def scores(scene: Scene[View]) -> str:
    """Not yet escaped."""
    pairs = zip(scene.names, scene.view.scores, strict=True)
    return " · ".join(f"{name} ⭐{signed(score)}" for name, score in pairs)


def _result(scene: Scene[View]) -> str:
    return f"🏆 **{scene.words.say(tell_winners(scene.view, scene.names))}**"


def _waiting(scene: Scene[View]) -> str:
    if not scene.playing:
        return ""
    key = "zebra-second-bets" if scene.view.first else "zebra-first-bets"
    return scene.words(key, when=frame.deadline(scene))


def _seat(scene: Scene[View], number: int) -> str:
    view, words = scene.view, scene.words
    now = [frame.seat_name(scene, number), f"⭐{signed(view.scores[number])}"]
    if view.first:
        bet, totals = name_bet(view.first[number]), name_totals(view.totals(number))
        now.append(words("zebra-bet-totals", bet=bet, totals=totals))
    if scene.playing:
        now.append(words("zebra-ready" if number in view.ready else "zebra-choosing"))

    before = [words(f"colour-{scene.table.seats[number].colour}")]
    if pairs := view.pairs(number):
        before.append(words("zebra-pairs", pairs=listed(map(show_pair, pairs))))
    if discards := view.discards(number):
        played = " ".join(short_bet(bet, words) for bet in discards)
        before.append(words("zebra-discards", bets=played))
    return lines(" · ".join(now), "-# " + " · ".join(before))

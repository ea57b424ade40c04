"""The public message of a Gamble Zebra table, and the result that every message ends as."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from data.words import Words
from engine.phrase import Typed
from engine.zebra.phrases import listed, name_point, tell_winners
from engine.zebra.view import View
from screens.panel import Button, Panel, button_rows
from screens.table import frame
from screens.table.review import review_button
from screens.table.scene import DealScene, Scene
from screens.text import lines
from screens.zebra.felt import Sitter
from screens.zebra.pictures import ResultPicture, TablePicture
from screens.zebra.wording import (
    house_rules,
    news,
    progress,
    spare,
    stakes,
    standing,
    which_bet,
    without_picture,
)


def table_panel(scene: Scene[View]) -> Panel:
    if scene.view.over:
        return result_panel(scene, frame.table_buttons(scene))
    buttons = (*frame.table_buttons(scene), frame.details_button(scene))
    told, at_stake, (ready, choosing) = news(scene), stakes(scene), _readiness(scene)
    coming, closed = frame.next_up(scene), frame.closed_dms(scene)
    text = frame.fit(
        scene,
        frame.title(scene),
        *told,
        without_picture(scene),
        *at_stake,
        scene.words(f"zebra-{which_bet(scene.view)}-bets"),
        ready,
        choosing,
        closed[0],
        coming,
        "-# " + progress(scene, frame.time_allowed(scene)),
        footnotes(scene),
        spare=(*spare(told, at_stake), coming, closed, choosing),
    )
    return Panel(text, (buttons,), picture(scene), alt_text(scene))


def result_panel(scene: Scene[View], buttons: tuple[Button, ...]) -> Panel:
    """The table and every hand, once a game is over. `buttons` are the frame's."""
    match, result = scene.match, bare_result(scene)
    text = lines(
        frame.title(scene),
        scene.words("sheet-deal-void") if match.number in match.voided else "",
        result.text,
        frame.match(scene),
        frame.next_up(scene),
        footnotes(scene),
    )
    row = (*buttons, *review_button(scene, len(match.scores)), frame.details_button(scene))
    return result._replace(text=text, rows=button_rows(row))


def bare_result(scene: DealScene[View]) -> Panel:
    """The same without the match around it, as the score sheet shows a past game."""
    view = scene.view
    names = scene.names if len(view.winners) == 1 else frame.short_names(scene)
    text = lines(
        *news(scene),
        f"🏆 **{scene.words.say(tell_winners(view, names))}**",
        without_picture(scene),
        frame.unscored(scene),
    )
    return Panel(text, (), ResultPicture(view, _sitters(scene)), alt_text(scene))


def picture(scene: DealScene[View]) -> TablePicture:
    """It leaves out secret bets, the reader's too, so that none costs an upload."""
    return TablePicture(replace(scene.view, ready=frozenset(), bet=None), _sitters(scene))


def alt_text(scene: DealScene[View]) -> str:
    return _alt_text(scene.view.public, scene.names, scene.labels)


@lru_cache(maxsize=1024)
def _alt_text(view: View, names: tuple[Typed, ...], labels: Words) -> str:
    """It is the same for every reader, and until the next reveal."""
    seats = (
        f"{labels.escape(name)} {standing(view, seat, labels)}" for seat, name in enumerate(names)
    )
    return lines(
        labels("zebra-point-alt", point=name_point(view.point)) if view.point else "",
        labels("zebra-table-alt", round=view.round_number, scores="; ".join(seats)),
    )


def footnotes(scene: Scene[View]) -> str:
    """Text-only mode keeps the house rules in whichever message serves as the table."""
    if scene.preferences.pictures or (scene.seat is not None and scene.table.place.public):
        return ""
    unusual = house_rules(scene.view.rules, scene.words)
    return unusual and f"-# {unusual}"


def _sitters(scene: DealScene[View]) -> tuple[Sitter, ...]:
    return tuple(
        Sitter(scene.names[number], seat.colour, bool(seat.autopilot), scene.avatar(number))
        for number, seat in enumerate(scene.seats)
    )


def _readiness(scene: Scene[View]) -> tuple[str, str]:
    """Who has bet and who has not. In text-only mode each seat's own line says so."""
    if not scene.preferences.pictures:
        return "", ""
    ready: list[Typed] = []
    choosing: list[Typed] = []
    for number, name in enumerate(frame.short_names(scene)):
        marked = Typed(f"{name} 🤖") if scene.seats[number].away else name
        (ready if number in scene.view.ready else choosing).append(marked)
    return (
        scene.words("zebra-have-bet", names=listed(ready)) if ready else "",
        scene.words("zebra-waiting-for", names=listed(choosing)),
    )

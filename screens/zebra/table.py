"""The public message of a Gamble Zebra table, and the result that every message ends as."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from data.words import Words
from engine.phrase import Typed
from engine.zebra.phrases import listed, name_point, tell_winners
from engine.zebra.view import View
from screens.panel import Panel
from screens.table import frame
from screens.table.scene import DealScene, Scene
from screens.text import lines
from screens.zebra.felt import Sitter
from screens.zebra.pictures import ResultPicture, TablePicture
from screens.zebra.wording import house_rules, news, progress, standing, which_bet, without_picture


def table_panel(scene: Scene[View]) -> Panel:
    buttons = (*frame.table_buttons(scene), frame.details_button(scene))
    if scene.view.over:
        return result_panel(scene)._replace(rows=(buttons,))
    told, (ready, choosing) = news(scene), _readiness(scene)
    coming, closed = frame.next_up(scene), frame.closed_dms(scene)
    text = frame.fit(
        scene,
        frame.title(scene),
        *told,
        without_picture(scene),
        scene.words(f"zebra-{which_bet(scene.view)}-bets"),
        ready,
        choosing,
        closed[0],
        coming,
        "-# " + progress(scene, frame.time_allowed(scene)),
        footnotes(scene),
        spare=(*told.spare, coming, closed, choosing),
    )
    return Panel(text, (buttons,), picture(scene), alt_text(scene))


def result_panel(scene: Scene[View]) -> Panel:
    view = scene.view
    names = scene.names if len(view.winners) == 1 else frame.short_names(scene)
    text = lines(
        frame.title(scene),
        *news(scene),
        f"🏆 **{scene.words.say(tell_winners(view, names))}**",
        without_picture(scene),
        frame.match(scene),
        frame.next_up(scene),
        frame.unscored(scene),
        footnotes(scene),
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
    """Text-only mode keeps these in whichever message serves as the table."""
    if scene.preferences.pictures or (scene.seat is not None and scene.table.place.public):
        return ""
    unusual = house_rules(scene.view.rules, scene.words)
    return lines(unusual and f"-# {unusual}", frame.seal(scene))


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

"""What is behind Dai Di's Details button: the rules in force, played cards and the move log."""

from __future__ import annotations

from collections.abc import Sequence

from engine.daidi.position import View
from engine.daidi.story import tell_turn
from engine.game import Outcome
from screens.daidi import table
from screens.daidi.result import bare_result
from screens.daidi.wording import listed_summary
from screens.panel import Button, Panel
from screens.table import details, frame
from screens.table.review import review_button
from screens.table.scene import MatchScene
from screens.text import lines

_MOVES_A_PAGE = 16


def details_page(scene: MatchScene[View], where: Sequence[str]) -> Panel:
    """`where` is the rest of the custom id, then a menu's value."""
    position = scene.view.position
    if where and where[0] == "moves" and position.history:
        return _log(scene, int(where[1]))
    terms = lines(table.stakes(scene), listed_summary(position.rules, scene.words))
    latest = (len(position.history) - 1) // _MOVES_A_PAGE
    log = (_to_log(scene, "button-moves", latest),) if position.history else ()
    out = table.those_out(scene) if position.rules.play_on else ""
    return details.page(scene, where, out, terms, table.played_cards(scene), buttons=log)


def past_result(scene: MatchScene[View], number: int, view: View, outcome: Outcome) -> Panel:
    """A deal of the score sheet."""
    result = bare_result(scene.earlier(number, view, outcome))
    return details.past_deal(scene, number, result._replace(rows=(review_button(scene, number),)))


def _log(scene: MatchScene[View], page: int) -> Panel:
    position, words, names = scene.view.position, scene.words, frame.short_names(scene)
    last = (len(position.history) - 1) // _MOVES_A_PAGE
    page = max(0, min(page, last))
    told = []
    for number, turn in list(enumerate(position.history, 1))[page * _MOVES_A_PAGE :][
        :_MOVES_A_PAGE
    ]:
        move = f"`{number}` {words.say(tell_turn(turn, position.rules, names[turn.seat]))}"
        told.append(move if turn.play else f"-# {move}")
    buttons = [details.overview_button(scene)]
    if page:
        buttons.append(_to_log(scene, "button-earlier", page - 1))
    if page < last:
        buttons.append(_to_log(scene, "button-later", page + 1))
    heading = f"{frame.title(scene)} · {words('button-moves')}"
    return Panel(lines(heading, *told), (tuple(buttons),))


def _to_log(scene: MatchScene[View], key: str, page: int) -> Button:
    return Button(scene.labels(key), frame.lasting_id(scene, "details", "moves", page))

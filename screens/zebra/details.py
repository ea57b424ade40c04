"""What Gamble Zebra puts behind the Details button: the rules, the rounds and the cards played."""

from __future__ import annotations

from collections.abc import Sequence

from engine.game import Outcome
from engine.zebra.cards import ZEBRA_CARDS
from engine.zebra.phrases import name_point, tell_gamble, tell_outcome
from engine.zebra.view import View
from screens.panel import Button, Panel
from screens.table import details, frame
from screens.table.review import review_button
from screens.table.scene import DealScene, MatchScene
from screens.text import lines
from screens.zebra.rules import rules_in_brief
from screens.zebra.table import bare_result
from screens.zebra.wording import short_bet


def details_page(scene: MatchScene[View], where: Sequence[str]) -> Panel:
    """`where` is the rest of the custom id, then a menu's value."""
    view, words = scene.view, scene.words
    pages = {
        "rounds": [_round(scene, number) for number in range(len(view.rounds))],
        "cards": [_cards(scene, seat) for seat in range(view.seats) if view.decision],
    }
    shown = where[0] if where else ""
    buttons = [_to_page(scene, name) for name, told in pages.items() if told and name != shown]
    if not pages.get(shown):
        return details.page(scene, where, rules_in_brief(view.rules, words), buttons=buttons)
    heading = f"{frame.title(scene)} · {words(f'button-zebra-{shown}')}"
    return Panel(lines(heading, *pages[shown]), ((details.overview_button(scene), *buttons),))


def past_result(scene: MatchScene[View], number: int, view: View, outcome: Outcome) -> Panel:
    """A game of the score sheet."""
    result = bare_result(scene.earlier(number, view, outcome))
    return details.past_deal(scene, number, result._replace(rows=(review_button(scene, number),)))


def _to_page(scene: MatchScene[View], name: str) -> Button:
    return Button(scene.labels(f"button-zebra-{name}"), frame.lasting_id(scene, "details", name))


def _round(scene: DealScene[View], number: int) -> str:
    words, past = scene.words, scene.view.rounds[number]
    outcome = tell_outcome(scene.view, frame.short_names(scene), number)
    return lines(
        words("zebra-log", round=number + 1, point=name_point(past.point), outcome=outcome),
        "-# " + words.say(tell_gamble(past.pairs)) if past.pairs else "",
    )


def _cards(scene: DealScene[View], seat: int) -> str:
    """A seat's bets, round by round, and the ZEBRA cards that anyone can count it has left."""
    view, words = scene.view, scene.words
    bets = (*view.discards(seat), *view.first[seat : seat + 1])
    said = [short_bet(bet, words) for bet in bets]
    rounds = (" ".join(said[start : start + 2]) for start in range(0, len(said), 2))
    played = {bet.card for bet in bets}
    left = " ".join(f"{card.white}/{card.black}" for card in ZEBRA_CARDS if card not in played)
    return lines(
        frame.seat_name(scene, seat),
        " · ".join(rounds),
        left and "-# " + words("zebra-unplayed", cards=left),
    )

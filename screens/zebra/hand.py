"""A player's own panel: the table as they see it, their cards, and a button for every bet."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from data.words import Words
from engine.zebra.cards import Bet, Card, Side, ZebraCard, bets_with
from engine.zebra.phrases import list_cards, name_bet
from engine.zebra.players.advice import Hint
from engine.zebra.view import View
from screens.panel import MAX_BUTTONS, MAX_ROWS, Button, Panel, Row, Style
from screens.table import frame
from screens.table.scene import DealScene, Scene
from screens.text import lines
from screens.zebra.table import alt_text, footnotes, picture, result_panel
from screens.zebra.wording import (
    News,
    news,
    progress,
    short_bet,
    tell_hint,
    which_bet,
    without_picture,
)

# On grey, ⚫ vanishes in a dark theme and ⚪ in a light one.
BET_STYLE = Style.primary
# A fifth would wrap on a small phone.
_BETS_A_ROW = 4


class _Offer(NamedTuple):
    bet: Bet
    label: str
    code: str


def hand_panel(scene: Scene[View], hint: Hint | None = None) -> Panel:
    """It leaves out who is ready, so that a bet costs no edit to the other players' hands."""
    view, words = scene.view, scene.words
    buttons = (*frame.hand_buttons(scene), frame.details_button(scene))
    if view.over:
        return result_panel(scene)._replace(rows=(buttons,))
    # A hint has no room beside the news, which the reader has seen by then.
    told = News() if hint and scene.preferences.pictures else news(scene)
    absence, time = _absence(scene), frame.own_time(scene)
    small_print = ("" if scene.table.nudged and time else "-# ") + progress(scene, time)
    text = frame.fit(
        scene,
        frame.title(scene),
        *told,
        hand_in_words(scene),
        absence,
        _prompt(scene),
        tell_hint(hint, words) if hint else "",
        small_print,
        footnotes(scene),
        spare=(*told.spare, absence, small_print if scene.footer else ""),
        tall=True,
    )
    rows = (buttons,) if scene.away else _rows(scene, hint)
    return Panel(text, rows, picture(scene), hand_alt(scene))


def hand_in_words(scene: DealScene[View]) -> str:
    """All that the picture would show, or nothing for a reader who sees it."""
    if scene.preferences.pictures:
        return ""
    cards = list_cards(scene.view.hand)
    return lines(without_picture(scene), scene.words("zebra-hand", cards=cards))


def hand_alt(scene: DealScene[View]) -> str:
    return lines(_hand_alt(scene.view.hand, scene.labels), alt_text(scene))


@lru_cache(maxsize=2048)
def _hand_alt(hand: tuple[Card, ...], labels: Words) -> str:
    return labels("zebra-hand", cards=list_cards(hand))


def _absence(scene: Scene[View]) -> str:
    assert scene.seat is not None
    code = scene.table.seats[scene.seat].timed_out
    return frame.absence(scene, code and scene.words.say(name_bet(Bet.from_code(code))))


def _prompt(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    if scene.away:
        return ""
    if not view.bet:
        return words(f"zebra-your-{which_bet(view)}")
    if not view.first:
        return words("zebra-first-made", bet=name_bet(view.bet))
    white, black = view.totals_with(view.bet)
    return words("zebra-second-made", bet=name_bet(view.bet), white=white, black=black)


def _rows(scene: Scene[View], hint: Hint | None) -> tuple[Row, ...]:
    """The white bets and the black, each in the order of the cards, then the rest."""
    view, prefix = scene.view, scene.custom_id("bet", "")
    *rows, specials = (
        tuple([_bet_button(offer, prefix, view.bet, hint) for offer in row])
        for row in _layout(view.hand, scene.labels)
    )
    others = _other_buttons(scene)
    if specials and len(rows) + 2 <= MAX_ROWS:
        return (*rows, specials, others)
    # Only the link can be crowded out, and a hand shows all that the table does.
    return (*rows, (*specials, *others)[:MAX_BUTTONS])


@lru_cache(maxsize=1024)
def _layout(hand: tuple[Card, ...], labels: Words) -> list[list[_Offer]]:
    """The last row is that of the special cards, and may be empty."""
    left, rows = bets_with(hand), []
    for side in Side:
        bets = [bet for bet in left if bet.side is side]
        # A 12 that would need a row to itself waits for the other special cards.
        if len(bets) % _BETS_A_ROW == 1:
            bets = [bet for bet in bets if isinstance(bet.card, ZebraCard)]
        width = _BETS_A_ROW if len(bets) <= _BETS_A_ROW else (len(bets) + 1) // 2
        rows += [bets[start : start + width] for start in range(0, len(bets), width)]
        left = [bet for bet in left if bet not in bets]
    return [[_offer(bet, labels) for bet in row] for row in (*rows, left)]


@cache
def _offer(bet: Bet, labels: Words) -> _Offer:
    return _Offer(bet, short_bet(bet, labels), bet.code)


def _other_buttons(scene: Scene[View]) -> tuple[Button, ...]:
    buttons = (frame.details_button(scene), *frame.hand_buttons(scene))
    if not scene.table.allows_hints:
        return buttons
    label, target = scene.labels("button-hint"), scene.custom_id("hint")
    return (Button(label, target, disabled=scene.view.bet is not None), *buttons)


def _bet_button(offer: _Offer, prefix: str, made: Bet | None, hint: Hint | None) -> Button:
    bet, label, target = offer.bet, offer.label, prefix + offer.code
    if bet == made:
        return Button(label, target, Style.success)
    if hint and bet == hint.bet:
        return Button(label, target, Style.success, emoji="💡")
    return Button(label, target, BET_STYLE)

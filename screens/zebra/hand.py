"""A player's own panel: the table as they see it, their cards, and a button for every bet."""

from __future__ import annotations

from functools import lru_cache

from data.words import Words
from engine.zebra.cards import Bet, Card, Side, ZebraCard, bets_with
from engine.zebra.phrases import DOTS, list_cards, name_bet
from engine.zebra.players.advice import Hint
from engine.zebra.rules import Rules
from engine.zebra.view import View
from screens.panel import MAX_BUTTONS, MAX_ROWS, Button, Panel, Row, Style
from screens.table import frame
from screens.table.scene import DealScene, Scene
from screens.text import lines
from screens.zebra.table import alt_text, footnotes, picture, result_panel
from screens.zebra.wording import (
    News,
    Stakes,
    news,
    progress,
    short_bet,
    short_totals,
    spare,
    stakes,
    tell_hint,
    which_bet,
    without_picture,
)

# On grey, ⚫ vanishes in a dark theme and ⚪ in a light one. Green is for the bet that was made.
_STYLES = {Side.WHITE: Style.primary, Side.BLACK: Style.danger, None: Style.secondary}
# One more would wrap on a small phone.
_BETS_A_ROW, _SUMS_A_ROW = 4, 3


def hand_panel(scene: Scene[View], hint: Hint | None = None) -> Panel:
    """It leaves out who is ready, so that a bet costs no edit to the other players' hands."""
    view, words = scene.view, scene.words
    if view.over:
        return result_panel(scene, frame.hand_buttons(scene))
    buttons = (*frame.hand_buttons(scene), frame.details_button(scene))
    # A hint has no room beside the news, which the reader has seen by then.
    told, at_stake = news(scene), stakes(scene)
    if hint and scene.preferences.pictures:
        told, at_stake = News(told.colour), Stakes()
    absence, time = _absence(scene), frame.own_time(scene)
    small_print = ("" if scene.table.nudged and time else "-# ") + progress(scene, time)
    text = frame.fit(
        scene,
        frame.title(scene),
        *told,
        hand_in_words(scene),
        absence,
        *at_stake,
        _prompt(scene),
        tell_hint(hint, words) if hint else "",
        small_print,
        footnotes(scene),
        spare=(*spare(told, at_stake), absence, small_print if scene.footer or hint else ""),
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
    """The white bets and the black, each from low to high, then the special cards."""
    view, prefix, labels = scene.view, scene.custom_id("bet", ""), scene.labels
    white, black, specials = (
        tuple([_marked(bet_button(view, bet, prefix, labels), bet, view, hint) for bet in bets])
        for bets in _sorted_bets(view.hand)
    )
    rows, others = (*_folded(white), *_folded(black)), _other_buttons(scene)
    if specials and len(rows) + 2 <= MAX_ROWS:
        return (*rows, specials, others)
    # Only the link can be crowded out, and a hand shows all that the table does.
    # Under a round's news, a row that wraps would make the hand taller than a phone.
    room = _BETS_A_ROW if view.between_rounds else MAX_BUTTONS
    if len(specials) + len(others) > room:
        others = tuple(button for button in others if button.style is not Style.link)
    return (*rows, (*specials, *others)[:MAX_BUTTONS])


@lru_cache(maxsize=1024)
def _sorted_bets(hand: tuple[Card, ...]) -> list[list[Bet]]:
    numbered = bets_with(card for card in hand if isinstance(card, ZebraCard))
    numbered.sort(key=lambda bet: bet.number)
    specials = bets_with(card for card in hand if not isinstance(card, ZebraCard))
    return [*([bet for bet in numbered if bet.side is side] for side in Side), specials]


def _folded(buttons: tuple[Button, ...]) -> list[tuple[Button, ...]]:
    """One colour's bets, in two rows at most."""
    if len(buttons) <= _BETS_A_ROW:
        return [buttons] if buttons else []
    fold = _SUMS_A_ROW if "→" in buttons[0].label else (len(buttons) + 1) // 2
    return [buttons[:fold], buttons[fold:]]


def bet_button(view: View, bet: Bet, prefix: str, labels: Words) -> Button:
    """A second bet says what it would bring the total to, unless that is just its own number."""
    assert view.seat is not None
    first = view.first[view.seat] if view.first else None
    return Button(_label(bet, first, view.rules, labels), prefix + bet.code, _STYLES[bet.side])


@lru_cache(maxsize=8192)
def _label(bet: Bet, first: Bet | None, rules: Rules, labels: Words) -> str:
    name = short_bet(bet, labels)
    totals = rules.totals((first, bet) if first else (bet,))
    if bet.side is None:
        return f"{name}→{short_totals(totals)}" if first else name
    total = totals.on(bet.side)
    # After a Colour change the number stays, and has no room to be said twice.
    return name if total == bet.number else f"{name}→{total or DOTS[bet.side.other]}"


def _marked(button: Button, bet: Bet, view: View, hint: Hint | None) -> Button:
    if bet == view.bet:
        return button._replace(style=Style.success)
    if hint and bet == hint.bet:
        return button._replace(style=Style.success, emoji="💡")
    return button


def _other_buttons(scene: Scene[View]) -> tuple[Button, ...]:
    buttons = (frame.details_button(scene), *frame.hand_buttons(scene))
    if not scene.table.allows_hints:
        return buttons
    label, target = scene.labels("button-hint"), scene.custom_id("hint")
    return (Button(label, target, disabled=scene.view.bet is not None), *buttons)

"""A player's own panel: their cards, and a button for every bet."""

from __future__ import annotations

from dataclasses import replace

from discord import ButtonStyle

from cogs.panel import MAX_BUTTONS, Button, Panel, Row, button_rows
from cogs.pictures.zebra import HandPicture
from cogs.table import frame
from cogs.table.scene import Scene
from cogs.text import lines
from cogs.zebra.table import scores, table_panel
from cogs.zebra.wording import at_stake, heading, last_round, quoted, short_bet, tell_hint
from engine.zebra.cards import Bet, Side, ZebraCard
from engine.zebra.phrases import DOTS, list_cards, name_bet, name_totals, tell_first
from engine.zebra.players.advice import Hint
from engine.zebra.view import View


def hand_panel(scene: Scene[View], hint: Hint | None = None) -> Panel:
    """It leaves out who is ready, so that a bet costs no edit to the other players' hands."""
    view, words = replace(scene.view, ready=frozenset()), scene.words
    if not scene.playing:
        return table_panel(scene)._replace(rows=(frame.hand_buttons(scene),))
    assert scene.seat is not None
    cards = list_cards(view.hand)
    text = lines(
        heading(scene),
        quoted(tell_first(view, scene.names), words) if view.first else last_round(scene),
        at_stake(view, words),
        words("zebra-hand", cards=cards),
        "-# " + (words.escape(scores(scene)) if view.rounds else words("zebra-aim")),
        _prompt(scene),
        tell_hint(hint, words) if hint else "",
    )
    rows = (frame.hand_buttons(scene),) if scene.away else _bet_rows(scene, hint)
    picture = HandPicture(view, scene.table.seats[scene.seat].colour)
    return Panel(text, rows, picture, scene.labels("zebra-hand", cards=cards))


def _prompt(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    if scene.away:
        return words("away")
    if view.bet:
        totals = name_totals(view.totals_with(view.bet))
        return words("zebra-your-bet", bet=name_bet(view.bet), totals=totals)
    key = "zebra-your-second" if view.first else "zebra-your-first"
    return words(key, when=frame.deadline(scene))


def _bet_rows(scene: Scene[View], hint: Hint | None) -> tuple[Row, ...]:
    """The white bets, the black bets, and a last row that begins with the special cards."""
    view = scene.view
    buttons = {bet: _bet_button(scene, bet, hint) for bet in view.legal()}
    rows: list[Row] = []
    for side in Side:
        bets = [bet for bet in buttons if bet.side is side and isinstance(bet.card, ZebraCard)]
        width = MAX_BUTTONS if len(bets) <= MAX_BUTTONS else (len(bets) + 1) // 2
        rows += button_rows([buttons.pop(bet) for bet in bets], width)
    last = list(buttons.values())
    if scene.table.terms.hints and not view.bet:
        last.append(Button(scene.labels("button-hint"), scene.custom_id("hint")))
    return (*rows, (*last, *frame.hand_buttons(scene)))


def _bet_button(scene: Scene[View], bet: Bet, hint: Hint | None) -> Button:
    view, label = scene.view, short_bet(bet, scene.labels)
    # A first bet is its own total.
    if view.first:
        totals = view.totals_with(bet)
        made = [f"{DOTS[side]}{totals.on(side)}" for side in Side if totals.on(side)]
        label += f" → {' '.join(made) or 0}"
    target = scene.custom_id("bet", bet.code)
    if bet == view.bet:
        return Button(label, target, ButtonStyle.success, emoji="✅")
    if hint and bet == hint.bet:
        return Button(label, target, ButtonStyle.primary, emoji="💡")
    return Button(label, target)

"""A player's own panel: their hand, and a way to make every legal move."""

from __future__ import annotations

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.daidi import table
from cogs.daidi.review import review_button
from cogs.daidi.wording import play_label, spread
from cogs.panel import MAX_BUTTONS, MAX_OPTIONS, MAX_ROWS, Button, Menu, Option, Panel, Row
from cogs.pictures.daidi import HandPicture
from cogs.table import frame
from cogs.table.scene import Scene
from cogs.text import legible, lines
from engine.daidi.cards import PASS, Card, Cards, show, write_move
from engine.daidi.naming import show_play
from engine.daidi.plays import Kind, Play
from engine.daidi.position import View
from engine.phrase import Refusal

_PLAY_ROWS = MAX_ROWS - 1


def hand_panel(scene: Scene[View]) -> Panel:
    if not scene.playing:
        text = lines(frame.title(scene), *table.result(scene), frame.match(scene))
        buttons = (*frame.hand_buttons(scene), *review_button(scene))
        return Panel(legible(text), (buttons,), table.table_picture(scene), table.table_alt(scene))
    if not may_move(scene):
        return holding(scene, (*_sort_button(scene), *frame.hand_buttons(scene)))
    plays = scene.view.plays()
    note = "" if plays else scene.words("daidi-must-pass")
    return holding(scene, *_play_rows(scene, plays), _controls(scene, plays), note=note)


def may_move(scene: Scene[View]) -> bool:
    return scene.playing and scene.view.on_turn and not scene.away


def holding(
    scene: Scene[View], *rows: Row, note: str = "", raised: frozenset[Card] = frozenset()
) -> Panel:
    """The hand and the state of play, above any controls."""
    position, words, cards = scene.view.position, scene.words, in_order(scene)
    if scene.away:
        status = words("away")
    elif scene.view.on_turn:
        status = words("daidi-your-turn", when=frame.deadline(scene))
    else:
        status = table.whose_turn(scene)
    counts = [
        words("daidi-count", name=scene.names[seat], cards=count)
        for seat, count in enumerate(position.counts)
    ]
    text = lines(
        f"{frame.title(scene)} · {status}",
        table.to_beat(scene),
        words("daidi-hand", cards=show(cards)),
        "-# " + " · ".join(counts),
        note,
    )
    # Between turns the picture stays the same, which spares an upload at every move.
    felt = table.on_felt(position) if scene.view.on_turn else ()
    picture = HandPicture(cards, raised, felt, scene.preferences.four_colour)
    return Panel(legible(text), rows, picture, scene.labels("daidi-hand-alt", cards=show(cards)))


def in_order(scene: Scene[View]) -> Cards:
    hand, suits = scene.view.hand, scene.view.position.rules.ranking.order
    if scene.preferences.by_suit:
        return tuple(sorted(hand, key=lambda card: suits[card] % 4))
    return hand


def why_not(view: View, move: Cards) -> Refusal | None:
    try:
        view.check(move)
    except Refusal as refusal:
        return refusal
    return None


def _play_rows(scene: Scene[View], plays: Sequence[Play]) -> list[Row]:
    """Every single and pair, then as many bigger plays as fit. The picker reaches the rest."""
    menus = [("all", plays)] if plays else []
    if len(plays) > MAX_OPTIONS:
        singles = _pages("singles", [play for play in plays if play.kind is Kind.SINGLE])
        pairs = _pages("pairs", [play for play in plays if play.kind is Kind.PAIR])
        bigger = [play for play in plays if play.kind > Kind.PAIR]
        menus = singles + pairs
        if len(menus) > _PLAY_ROWS:
            menus = _pages("small", plays[: len(plays) - len(bigger)])
        if bigger and len(menus) < _PLAY_ROWS:
            name = "bigger" if len(bigger) <= MAX_OPTIONS else "some"
            menus.append((name, spread(bigger, MAX_OPTIONS)))
    rows: list[Row] = [_menu(scene, number, *menu) for number, menu in enumerate(menus)]
    quick = _quick_buttons(scene, plays)
    return [quick, *rows] if quick and len(rows) < _PLAY_ROWS else rows


def _pages(name: str, plays: Sequence[Play]) -> list[tuple[str, Sequence[Play]]]:
    starts = range(0, len(plays), MAX_OPTIONS)
    return [(name, plays[start : start + MAX_OPTIONS]) for start in starts]


def _menu(scene: Scene[View], number: int, name: str, plays: Sequence[Play]) -> Menu:
    rules, labels = scene.view.position.rules, scene.labels
    options = tuple(
        Option(play_label(play, rules, labels), write_move(play.cards)) for play in plays
    )
    first, last = (show_play(play, rules) for play in (plays[0], plays[-1]))
    placeholder = labels("daidi-menu", menu=name, count=len(plays), first=first, last=last)
    return Menu(scene.custom_id("play", number), first if first == last else placeholder, options)


def _quick_buttons(scene: Scene[View], plays: Sequence[Play]) -> tuple[Button, ...]:
    """The lowest few plays and the highest, which between them are most moves."""
    small = [play for play in plays if len(play.cards) <= 2]
    room = MAX_BUTTONS if all(len(play.cards) == 1 for play in small) else 4
    if len(small) > room:
        leading = scene.view.position.to_beat is None
        small = spread(small, room) if leading else [*small[: room - 1], small[-1]]
    rules = scene.view.position.rules
    return tuple(
        Button(
            show_play(play, rules),
            scene.custom_id("play", write_move(play.cards)),
            ButtonStyle.primary,
        )
        for play in small
    )


def _controls(scene: Scene[View], plays: Sequence[Play]) -> Row:
    labels = scene.labels
    style = ButtonStyle.secondary if plays else ButtonStyle.primary
    barred = why_not(scene.view, PASS) is not None
    buttons = [Button(labels("button-pass"), scene.custom_id("play", "pass"), style, barred)]
    if plays:
        buttons.append(Button(labels("button-pick"), scene.custom_id("pick", 0, 0)))
    if plays and scene.table.terms.hints:
        buttons.append(Button(labels("button-hint"), scene.custom_id("hint")))
    return (*buttons, *_sort_button(scene), *frame.hand_buttons(scene))


def _sort_button(scene: Scene[View]) -> tuple[Button, ...]:
    order = "rank" if scene.preferences.by_suit else "suit"
    button = Button(scene.labels(f"button-sort-{order}"), scene.custom_id("sort", order))
    return () if scene.away else (button,)

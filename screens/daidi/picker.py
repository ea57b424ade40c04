"""Panels that take the hand's place for a moment: the card picker, a hint, and a warning."""

from __future__ import annotations

from collections.abc import Iterable

from engine.daidi.cards import Card, Cards, show, write_move
from engine.daidi.naming import name_play
from engine.daidi.position import View
from engine.phrase import Phrase
from screens.daidi.art import in_order
from screens.daidi.hand import holding, why_not
from screens.daidi.wording import move_label
from screens.panel import Button, Panel, Style
from screens.table import frame
from screens.table.scene import Scene

# A phone fits four of these buttons in a line, so that thirteen cards wrap as 4, 4, 4 and 1.
# Three rows of them leave the long confirm button a row of its own.
_ROWS = (slice(0, 4), slice(4, 8), slice(8, 13))
_PAGE = _ROWS[-1].stop
_LONGEST_PLAY = 5


def picker(scene: Scene[View], mask: str, page: int) -> Panel:
    """Each card's button carries the selection that it leads to, as a bit for each card.

    A tick changes no line's length and no shared row's labels, so nothing moves under the thumb.
    """
    hand, labels = in_order(scene), scene.labels
    picked = frozenset(card for card in hand if int(mask, 16) >> card & 1)
    pages = -(-len(hand) // _PAGE)
    page %= pages
    cards = tuple(
        Button(
            str(card),
            scene.custom_id("pick", _mask(picked ^ {card}), page),
            Style.primary if card in picked else Style.secondary,
            disabled=len(picked) >= _LONGEST_PLAY and card not in picked,
        )
        for card in hand[page * _PAGE : (page + 1) * _PAGE]
    )
    move = scene.view.position.rules.ranking.sort(picked)
    controls = [
        _back(scene),
        Button(
            labels("button-clear"), scene.custom_id("pick", 0, page, "clear"), disabled=not move
        ),
    ]
    if pages > 1:
        more = labels("button-more-cards", page=page + 1, pages=pages)
        controls.append(Button(more, scene.custom_id("pick", _mask(picked), page + 1, "page")))
    # The picture raises the picked cards. Without it their line is there from the start.
    listed = scene.words("daidi-picked", cards=show(move) or "–")
    note = "" if scene.preferences.pictures else listed
    rows = (*(cards[row] for row in _ROWS if cards[row]), (_confirm(scene, move),), tuple(controls))
    return holding(scene, *rows, note=note, raised=picked)


def hint_panel(scene: Scene[View], move: Cards, reason: Phrase) -> Panel:
    label = move_label(move, scene.view.position.rules, scene.words)
    note = scene.words("daidi-hint", move=label, reason=reason)
    passing = Button(scene.labels("button-pass"), scene.custom_id("play", "pass"), Style.success)
    row = (_confirm(scene, move) if move else passing, _back(scene))
    panel = holding(scene, row, note=note, raised=frozenset(move))
    if scene.preferences.pictures and not frame.in_budget(panel.text, wrapped=True):
        # Whoever has just asked for a hint knows which table it is for.
        return panel._replace(text=panel.text.removeprefix(frame.title(scene) + "\n"))
    return panel


def risk(view: View, move: Cards) -> str | None:
    """The warning that a legal move calls for, if any. Of two players, the loser pays anyway."""
    if why_not(view, move):
        return None
    if view.careless(move) and len(view.position.counts) > 2:
        return "daidi-careless"
    return "daidi-stranded" if view.strands(move) else None


def warning(scene: Scene[View], move: Cards) -> Panel:
    """Before a click that would leave only 2♠, or that risks taking on every loss."""
    labels, key = scene.labels, risk(scene.view, move)
    assert key is not None
    label = labels("button-play-anyway", cards=show(move)) if move else labels("button-pass-anyway")
    anyway = Button(label, scene.custom_id("sure", write_move(move)), Style.danger)
    return holding(scene, (anyway, _back(scene)), note=scene.words(key), raised=frozenset(move))


def _confirm(scene: Scene[View], move: Cards) -> Button:
    """Names the play, or says why there is none."""
    labels = scene.labels
    if not move:
        return Button(labels("button-pick-first"), scene.custom_id("none"), disabled=True)
    if refusal := why_not(scene.view, move):
        # The refusal's own sentence would be cut off on a button.
        facts = {"size": 0, "card": "", **refusal.phrase.details}
        label = labels("daidi-not-yet", why=refusal.reason, **facts)
        return Button(label, scene.custom_id("none"), disabled=True)
    play = scene.view.check(move)
    assert play is not None
    label = labels("button-play", play=name_play(play, scene.view.position.rules))
    return Button(label, scene.custom_id("play", write_move(move)), Style.success)


def _back(scene: Scene[View]) -> Button:
    return Button(scene.labels("button-cancel"), scene.custom_id("cancel"))


def _mask(cards: Iterable[Card]) -> str:
    return f"{sum(1 << card for card in cards):x}"

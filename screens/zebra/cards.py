"""Gamble Zebra's cards: the two-sided ones, the specials, POINT cards and the pairs won."""

from __future__ import annotations

from functools import cache

from engine.zebra.cards import Bet, Card, Face, Gamble, Pair, Side, Special, ZebraCard
from screens.pictures import emblems
from screens.pictures.canvas import Sprite
from screens.pictures.card import blank
from screens.pictures.palette import BLACK, CREAM, GOLD, GREEN, PAPER, RED, Ink, ink_on
from screens.pictures.sketch import Sketch

CARD_WIDTH, CARD_HEIGHT = 68, 96
SIDE_INKS = {Side.WHITE: PAPER, Side.BLACK: BLACK}

_INNER = (6, 6, CARD_WIDTH - 6, CARD_HEIGHT - 6)
_MIDDLE = CARD_WIDTH / 2


def _number(card: Card, side: Side) -> str:
    if isinstance(card, ZebraCard):
        return str(card.white if side is Side.WHITE else card.black)
    return "12"


def _two_sided(card: Card, up: Side, split: float, colour: Ink, scale: float) -> Sketch:
    """One side above the other, meeting in a zigzag at height `split`."""
    upper, lower = SIDE_INKS[up], SIDE_INKS[up.other]
    halves = Sketch(CARD_WIDTH, CARD_HEIGHT, scale)
    halves.box((0, 0, CARD_WIDTH, CARD_HEIGHT), 0, upper)
    zigzag = [(6 + 7 * tooth, split + (2.5 if tooth % 2 else -2.5)) for tooth in range(9)]
    halves.shape([*zigzag, (CARD_WIDTH, CARD_HEIGHT), (0, CARD_HEIGHT)], lower)
    for side, top, bottom in ((up, 6, split), (up.other, split + 1, CARD_HEIGHT - 6)):
        size = min((bottom - top) * 0.95, 54)
        ink = SIDE_INKS[side.other]
        halves.text(_number(card, side), _MIDDLE, (top + bottom) / 2, size, ink, room=46)
    sketch = blank(CARD_WIDTH, CARD_HEIGHT, scale, colour)
    sketch.inlay(halves, _INNER, 4)
    return sketch


@cache
def held(card: Card, colour: Ink, scale: float = 1) -> Sprite:
    """A card in the hand, with neither side chosen."""
    if card not in (Special.DOUBLE, Special.CHANGE):
        return _two_sided(card, Side.WHITE, CARD_HEIGHT / 2, colour, scale).sprite()
    sketch = blank(CARD_WIDTH, CARD_HEIGHT, scale, colour)
    sketch.box(_INNER, 4, CREAM)
    if card is Special.DOUBLE:
        sketch.text("×2", _MIDDLE, CARD_HEIGHT / 2, 42, BLACK, room=48)
    else:
        emblems.swap(sketch, _MIDDLE, CARD_HEIGHT / 2, 36, BLACK)
        sketch.disc(20, 19, 9, BLACK)
        sketch.disc(20, 19, 7, PAPER)
        sketch.disc(48, 77, 9, BLACK)
    return sketch.sprite()


@cache
def played(bet: Bet, colour: Ink, scale: float = 1) -> Sprite:
    """A card that was bet: the chosen side is on top, and fills most of it."""
    if bet.side is None:
        return held(bet.card, colour, scale)
    return _two_sided(bet.card, bet.side, 70, colour, scale).sprite()


@cache
def face_down(colour: Ink, scale: float = 1) -> Sprite:
    sketch = blank(CARD_WIDTH, CARD_HEIGHT, scale, colour)
    hide = Sketch(CARD_WIDTH, CARD_HEIGHT, scale)
    hide.box((0, 0, CARD_WIDTH, CARD_HEIGHT), 0, colour)
    emblems.stripes(hide, CARD_WIDTH, CARD_HEIGHT, 12, ink_on(colour))
    sketch.inlay(hide, _INNER, 4)
    return sketch.sprite()


@cache
def point(face: Face, scale: float = 1) -> Sprite:
    """Gold until its colour is known, with a question mark for whatever is hidden."""
    ground = SIDE_INKS[face.side] if face.side else GOLD
    ink = ink_on(ground)
    sketch = blank(CARD_WIDTH, CARD_HEIGHT, scale, GOLD)
    sketch.box((4, 4, CARD_WIDTH - 4, CARD_HEIGHT - 4), 4, ground)
    sketch.text("?" if face.value is None else str(face.value), _MIDDLE, 37, 56, ink, room=50)
    if face.side:
        emblems.star(sketch, _MIDDLE, 76, 24, ink)
    else:
        for x, side in ((16, PAPER), (52, BLACK)):
            sketch.disc(x, 77, 9, BLACK)
            sketch.disc(x, 77, 7.5, side)
        sketch.text("?", _MIDDLE, 77, 22, BLACK)
    return sketch.sprite()


@cache
def gamble(card: Gamble, scale: float = 1) -> Sprite:
    sketch = blank(CARD_WIDTH, CARD_HEIGHT, scale)
    sketch.box((4, 4, CARD_WIDTH - 4, CARD_HEIGHT - 4), 4, _gamble_ink(card))
    sketch.text(str(card), _MIDDLE, CARD_HEIGHT / 2, 42, PAPER, room=52)
    return sketch.sprite()


@cache
def won(pair: Pair) -> Sprite:
    """A POINT card above its GAMBLE card, small enough for five in a row."""
    sketch = blank(44, 88, ink=GOLD)
    ground = SIDE_INKS[pair.point.side]
    sketch.box((4, 4, 40, 48), 3, ground)
    sketch.text(str(pair.point.value), 22, 26, 36, ink_on(ground), room=30)
    sketch.box((4, 50, 40, 84), 3, _gamble_ink(pair.gamble))
    sketch.text(str(pair.gamble), 22, 67, 27, PAPER, room=31)
    return sketch.sprite()


def _gamble_ink(card: Gamble) -> Ink:
    return RED if card.sign == "-" else GREEN

"""The 52 playing cards. Rank and suit stand large in the left margin, which a fan leaves open."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache

from engine.daidi.cards import RANKS, Card
from screens.pictures import emblems
from screens.pictures.canvas import Canvas, Sprite
from screens.pictures.card import CARD_HEIGHT, CARD_WIDTH, blank
from screens.pictures.palette import BLACK, BLUE, CREAM, GOLD, GREEN, PAPER, RED, Ink
from screens.pictures.sketch import Point, Sketch

MARGIN = 48
LIFT = 22

_TWO_COLOURS = (RED, BLACK, RED, BLACK)
_FOUR_COLOURS = (BLUE, GREEN, RED, BLACK)


def _pairs(*rows: float) -> list[Point]:
    return [(side, row) for row in rows for side in (-1, 1)]


_PIPS: dict[str, list[Point]] = {
    "2": [(0, -0.7), (0, 0.7)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _pairs(-1, 1),
    "5": [*_pairs(-1, 1), (0, 0)],
    "6": _pairs(-1, 0, 1),
    "7": [*_pairs(-1, 0, 1), (0, -0.5)],
    "8": [*_pairs(-1, 0, 1), (0, -0.5), (0, 0.5)],
    "9": [*_pairs(-1, -0.36, 0.36, 1), (0, 0)],
    "10": [*_pairs(-1, -0.33, 0.33, 1), (0, -0.67), (0, 0.67)],
}


@cache
def face(card: Card, ink: Ink, scale: float, raised: bool, covered: bool) -> Sprite:
    """A covered card has only its margin drawn, so that no pip peeps out past a raised card."""
    sketch = blank(CARD_WIDTH, CARD_HEIGHT, scale, CREAM if raised else PAPER)
    sketch.text(RANKS[card.rank], 25, 29, 47, ink, room=39)
    emblems.suit(sketch, card.suit, 25, 74, 35, ink)
    if raised:
        emblems.tick(sketch, 25, 110, 22, BLACK)
    if not covered:
        _middle(sketch, card, ink)
    return sketch.sprite()


def _middle(sketch: Sketch, card: Card, ink: Ink) -> None:
    rank = RANKS[card.rank]
    if rank in _PIPS:
        size = 34 if rank == "2" else 28 if rank == "3" else 20
        for across, down in _PIPS[rank]:
            upright = size if down <= 0 else -size
            emblems.suit(sketch, card.suit, 77 + 16 * across, 76 + 52 * down, upright, ink)
    elif rank == "A":
        emblems.suit(sketch, card.suit, 77, 110, 54, ink)
    else:
        _court(sketch, card, ink)


def _court(sketch: Sketch, card: Card, ink: Ink) -> None:
    """A zebra in a robe of the suit's colour, with a hat for its rank."""
    sketch.box((50, 9, 104, 143), 6, ink)
    sketch.box((52, 11, 102, 141), 4, CREAM)
    sketch.box((52, 88, 102, 141), 20, ink)
    sketch.box((52, 120, 102, 141), 4, ink)
    emblems.suit(sketch, card.suit, 77, 125, 20, PAPER)
    emblems.zebra(sketch, 77, 76, 66)
    match RANKS[card.rank]:
        case "K":
            emblems.crown(sketch, 77, 34, 38, ink)
        case "Q":
            sketch.shape([(66, 50), (62, 36), (77, 28), (92, 36), (88, 50)], ink)
            for x, y in ((62, 33), (77, 24), (92, 33)):
                sketch.disc(x, y, 5, ink)
                sketch.disc(x, y, 3, GOLD)
        case _:
            sketch.line([(80, 42), (87, 30), (95, 26)], 4, ink)
            sketch.oval((62, 38, 92, 53), ink)


def spread(
    canvas: Canvas,
    cards: Sequence[Card],
    middle: int,
    top: int,
    *,
    scale: float = 1,
    room: int = 0,
    four_colour: bool = False,
    raised: Collection[Card] = (),
) -> int:
    """Lays cards side by side if there is room, or else overlapping. Gives the width taken."""
    width = round(CARD_WIDTH * scale)
    step = width + 6 if len(cards) * (width + 6) <= room else round(MARGIN * scale)
    taken = width + step * (len(cards) - 1)
    inks = _FOUR_COLOURS if four_colour else _TWO_COLOURS
    for place, card in enumerate(cards):
        covered = step < width and place < len(cards) - 1
        sprite = face(card, inks[card.suit], scale, card in raised, covered)
        canvas.put(sprite, middle - taken // 2 + place * step, top - LIFT * (card in raised))
    return taken


def in_rows(cards: Sequence[Card], most: int = 13) -> list[Sequence[Card]]:
    """As few rows as hold the cards, evenly filled."""
    if not cards:
        return []
    rows = -(-len(cards) // most)
    each = -(-len(cards) // rows)
    return [cards[first : first + each] for first in range(0, len(cards), each)]

"""The turn of a POINT card, from left to right: its colour, who took it, and the GAMBLE card."""

from __future__ import annotations

from collections.abc import Sequence

from engine.zebra.phrases import signed
from engine.zebra.view import View
from screens.pictures import emblems
from screens.pictures.canvas import Canvas, Sprite
from screens.pictures.furniture import MIDDLE, badge, sign
from screens.pictures.lettering import label
from screens.pictures.palette import FELT, GOLD, GREY, PAPER
from screens.pictures.png import Strip
from screens.pictures.portraits import portrait
from screens.zebra import cards, felt
from screens.zebra.cards import SIDE_INKS
from screens.zebra.felt import Sitter

_HEIGHT = 122
_GAP = 8


def turn_strip(view: View, sitters: Sequence[Sitter]) -> Strip:
    """For the round that ended last."""
    canvas, sprites = Canvas(_HEIGHT, FELT), _story(view, sitters)
    left = MIDDLE - (sum(sprite.width + _GAP for sprite in sprites) - _GAP) // 2
    for sprite in sprites:
        canvas.centre(sprite, left + sprite.width // 2, _HEIGHT // 2 + 3)
        left += sprite.width + _GAP
    return canvas.strip()


def _story(view: View, sitters: Sequence[Sitter]) -> list[Sprite]:
    past, then = view.rounds[-1], label("→", 40, PAPER, FELT)
    story = [cards.point(past.point, 1.15)]
    if past.side is not past.point.side:
        story.append(sign(emblems.swap, PAPER))
    best = badge(str(past.highest[0]), SIDE_INKS[past.side], 64)
    if past.taker is None:
        tie = [best, label("=", 40, PAPER, FELT), best] if past.highest[0] else [best]
        fate = sign(emblems.skip, GOLD) if view.carried else sign(emblems.cross, GREY)
        return [*story, then, *tie, then, fate]
    taker = sitters[past.taker]
    face = portrait(taker.name, taker.avatar, 64, computer=taker.computer, colour=taker.ink)
    score = label(signed(sum(pair.score for pair in past.pairs)), 60, PAPER, FELT)
    if len(past.pairs) > 1:
        return [*story, best, face, *map(cards.won, past.pairs), felt.star(FELT), score]
    gamble = cards.gamble(past.pairs[0].gamble, 1.15)
    return [*story, then, best, face, then, gamble, then, felt.star(FELT), score]

"""Gamble Zebra's pictures: the table, a hand, and a worked example for the rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from cogs.pictures import emblems
from cogs.pictures import zebra_cards as cards
from cogs.pictures.canvas import WIDTH, Canvas, Sprite
from cogs.pictures.furniture import (
    MIDDLE,
    PLATE_HEIGHT,
    PLATE_WIDTH,
    badge,
    seat_plate,
    sign,
    slab,
    slot,
    table_edge,
)
from cogs.pictures.lettering import label
from cogs.pictures.palette import (
    BLACK,
    BLUE,
    DARK_FELT,
    FELT,
    GOLD,
    GREY,
    MINT,
    PAPER,
    PLATE,
    PLAYER_INKS,
    RED,
    ROOM,
    WOOD,
    Ink,
    ink_on,
)
from cogs.pictures.sketch import Sketch
from cogs.pictures.zebra_cards import CARD_HEIGHT, CARD_WIDTH, SIDE_INKS
from engine.zebra.cards import BETS, COLOURS, ROUNDS, Bet, Face, Gamble, Side
from engine.zebra.rules import Rules, Totals
from engine.zebra.view import View

_TRACK_HEIGHT = 170
_ROW = PLATE_HEIGHT + 8


@dataclass(frozen=True, slots=True)
class TablePicture:
    """The five POINT cards, then a row for each seat: its bets, their totals, its pairs.

    A round's bets stay on the felt until the next round's first reveal. The felt points to the
    POINT card that they were made for.
    """

    view: View
    names: tuple[str, ...]
    colours: tuple[str, ...]

    def draw(self) -> bytes:
        view = self.view
        felt = _ROW * view.seats + 12
        canvas = Canvas(_TRACK_HEIGHT + felt, ROOM)
        canvas.fill(FELT, 0, _TRACK_HEIGHT, WIDTH, felt)
        canvas.fill(WOOD, 0, _TRACK_HEIGHT - 10, WIDTH, 10)
        for number in range(ROUNDS):
            self._point_card(canvas, number, _track_x(number), 72)
        on_felt = len(view.rounds) - self._shows_last_round
        canvas.centre(_notch(), _track_x(on_felt), _TRACK_HEIGHT - 15)
        for seat, score in enumerate(view.scores):
            top = _TRACK_HEIGHT + 10 + _ROW * seat
            canvas.put(slab(WIDTH - 480, PLATE_HEIGHT, DARK_FELT, DARK_FELT, FELT), 474, top)
            self._plate(canvas, seat, score, top)
            self._bets(canvas, seat, top)
            for place, pair in enumerate(view.pairs(seat)):
                canvas.put(cards.won(pair), 481 + 45 * place, top + 4)
        return canvas.png()

    @property
    def _shows_last_round(self) -> bool:
        return bool(self.view.rounds) and not self.view.first

    def _ink(self, seat: int) -> Ink:
        return PLAYER_INKS[self.colours[seat] or COLOURS[seat]]

    def _point_card(self, canvas: Canvas, number: int, x: int, y: int) -> None:
        view = self.view
        if number < len(view.rounds):
            past = view.rounds[number]
            canvas.centre(cards.point(past.point), x, y)
            if past.point.side is not past.side:
                canvas.centre(sign(emblems.swap, PAPER), x + 40, y - 40)
            canvas.centre(self._fate(number), x + 40, y + 38)
        elif number == len(view.rounds) and view.point:
            canvas.centre(cards.point(view.point, 1.35), x, y)
            if view.reversed:
                canvas.centre(sign(emblems.swap, PAPER), x + 48, y - 50)
        else:
            canvas.centre(cards.face_down(PLATE), x, y)

    def _fate(self, number: int) -> Sprite:
        """Who took a past POINT card, or whether it waits or is lost."""
        view = self.view
        carry = view.rules.unclaimed == "carry"
        for past in view.rounds[number : None if carry else number + 1]:
            if past.taker is not None:
                return badge(str(past.taker + 1), self._ink(past.taker), 40)
        return sign(emblems.skip, GOLD) if carry and not view.over else sign(emblems.cross, GREY)

    def _plate(self, canvas: Canvas, seat: int, score: int, top: int) -> None:
        winner = seat in self.view.winners
        ground = GOLD if winner else PLATE
        seat_plate(canvas, 8, top, seat, self.names[seat], ground=ground, colour=self._ink(seat))
        canvas.centre(_star(ground), 34, top + 68)
        points = label(str(score).replace("-", "−"), 36, ink_on(ground), ground, 80)
        canvas.put(points, 56, top + 68 - points.height // 2)
        if winner:
            canvas.centre(sign(emblems.crown, BLACK), PLATE_WIDTH - 20, top + 68)
        elif seat in self.view.ready:
            canvas.centre(sign(emblems.tick, MINT), PLATE_WIDTH - 20, top + 68)

    def _bets(self, canvas: Canvas, seat: int, top: int) -> None:
        view, ink = self.view, self._ink(seat)
        if self._shows_last_round:
            past = view.rounds[-1]
            laid = [cards.played(reveal[seat], ink) for reveal in (past.first, past.second)]
            _lay(canvas, laid, past.totals[seat], 202, top)
            if past.taker == seat:
                _ring_total(canvas, past.side, 202, top)
        else:
            laid = [cards.played(bet, ink) for bet in view.first[seat : seat + 1]]
            laid += [cards.face_down(ink)] * (seat in view.ready)
            _lay(canvas, laid, view.totals(seat), 202, top)


@dataclass(frozen=True, slots=True)
class HandPicture:
    """A hand below the POINT card and the holder's own bets of this round."""

    view: View
    colour: str

    def draw(self) -> bytes:
        view, ink = self.view, PLAYER_INKS[self.colour or COLOURS[0]]
        canvas = Canvas(326, ROOM)
        canvas.put(table_edge(), 0, 0)
        if view.point:
            canvas.centre(cards.point(view.point, 1.2), 190, 74)
            if view.reversed:
                canvas.centre(sign(emblems.swap, PAPER), 232, 30)
        bets = [] if view.seat is None else [*view.first[view.seat : view.seat + 1]]
        bets += [view.bet] if view.bet else []
        _lay_bets(canvas, bets, view.rules, ink, 290, 26)

        chosen = view.hand.index(view.bet.card) if view.bet else None
        scale = 1 if len(view.hand) > 8 else 1.2
        step = round(CARD_WIDTH * scale) + 3
        for place, card in enumerate(view.hand):
            x = MIDDLE + round(step * (place - (len(view.hand) - 1) / 2))
            y = 226 if place == chosen else 248
            canvas.centre(cards.held(card, ink, scale), x, y)
            if place == chosen:
                canvas.centre(sign(emblems.tick, MINT), x, 302)
        return canvas.png()


@dataclass(frozen=True, slots=True)
class RulesPicture:
    """One round: two players' bets, the POINT card's flip, and the taker's GAMBLE card."""

    def draw(self) -> bytes:
        canvas = Canvas(372, FELT)
        for seat, (codes, ink) in enumerate(((("W8", "B5"), RED), (("B4", "double"), BLUE))):
            top = 16 + 108 * seat
            canvas.centre(badge(str(seat + 1), ink, 46), 200, top + CARD_HEIGHT // 2)
            _lay_bets(canvas, [BETS[code] for code in codes], Rules(), ink, 244, top)
        _ring_total(canvas, Side.BLACK, 244, 124)

        canvas.fill(ROOM, 0, 236, WIDTH, 136)
        draw = Gamble("+", 2)
        steps = (
            (80, cards.point(Face(5, None), 1.1)),
            (156, label("→", 44, GREY, ROOM)),
            (232, cards.point(Face(5, Side.BLACK), 1.1)),
            (308, label("→", 44, GREY, ROOM)),
            (366, badge("2", BLUE, 46)),
            (450, cards.gamble(draw, 1.1)),
            (526, label("=", 44, GREY, ROOM)),
            (580, _star(ROOM)),
            (626, label(str(draw.applied_to(5)), 64, PAPER, ROOM)),
        )
        for x, sprite in steps:
            canvas.centre(sprite, x, 304)
        return canvas.png()


def _track_x(number: int) -> int:
    return MIDDLE + 136 * (number - ROUNDS // 2)


def _lay_bets(
    canvas: Canvas, bets: Sequence[Bet], rules: Rules, ink: Ink, left: int, top: int
) -> None:
    _lay(canvas, [cards.played(bet, ink) for bet in bets], rules.totals(bets), left, top)


def _lay(canvas: Canvas, laid: Sequence[Sprite], totals: Totals, left: int, top: int) -> None:
    """The two places for a seat's bets, and its white and black totals."""
    for place in range(2):
        sprite = laid[place] if place < len(laid) else slot(CARD_WIDTH, CARD_HEIGHT)
        canvas.put(sprite, left + (CARD_WIDTH + 4) * place, top)
    for side in Side:
        canvas.centre(badge(str(totals.on(side)), SIDE_INKS[side], 54), *_total_at(side, left, top))


def _total_at(side: Side, left: int, top: int) -> tuple[int, int]:
    return left + (178 if side is Side.WHITE else 242), top + CARD_HEIGHT // 2


def _ring_total(canvas: Canvas, side: Side, left: int, top: int) -> None:
    """Marks the total that took the POINT card."""
    x, y = _total_at(side, left, top)
    canvas.centre(_laurel(), x, y - 8)


@cache
def _laurel() -> Sprite:
    sketch = Sketch(66, 82)
    sketch.frame((0, 16, 66, 82), 33, GOLD, 7)
    emblems.crown(sketch, 33, 11, 26)
    return sketch.sprite(FELT)


@cache
def _notch() -> Sprite:
    sketch = Sketch(84, 30)
    sketch.shape([(0, 30), (42, 0), (84, 30)], WOOD)
    sketch.shape([(16, 30), (42, 11), (68, 30)], FELT)
    return sketch.sprite(WOOD)


@cache
def _star(ground: Ink) -> Sprite:
    sketch = Sketch(34, 34)
    emblems.star(sketch, 17, 18, 34, BLACK if ground == GOLD else GOLD)
    return sketch.sprite(ground)

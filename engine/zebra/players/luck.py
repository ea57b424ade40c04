"""How much of a score came from the way that the cards fell, once everyone had bet."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from engine.phrase import Phrase
from engine.zebra.cards import Decks, Side
from engine.zebra.deal import Deal
from engine.zebra.players.counting import count
from engine.zebra.rules import taker


class Luck(NamedTuple):
    """One seat's points. Both kinds of luck come to nothing over many games."""

    points: int
    colours: float
    """Gained by the colours that came up. None of it when the colour is shown."""
    gambles: float
    """Gained by the GAMBLE cards, and by the values of POINT cards if those were hidden."""

    @property
    def total(self) -> float:
        return self.colours + self.gambles

    @property
    def expected(self) -> float:
        return self.points - self.total


def luck(deal: Deal, seat: int, decks: Decks) -> Luck:
    """Each round sets what the seat scored against what that round's bets could expect."""
    colours = gambles = 0.0
    for past, before in zip(deal.rounds, list(deal.earlier())[::2], strict=True):
        known = count(before.view(None), decks)
        white = 1 - known.white if deal.rules.reverses(past.first + past.second) else known.white
        odds = {Side.WHITE: white, Side.BLACK: 1 - white}
        chance = sum(odds[side] for side in Side if taker(past.totals, side) == seat)
        colours += ((past.taker == seat) - chance) * known.prize
        if past.taker == seat:
            gambles += sum(pair.score for pair in past.pairs) - known.prize
    return Luck(deal.view(None).scores[seat], colours, gambles)


def tell_luck(own: Luck, rival: Luck, opening: float, seats: int) -> Iterator[Phrase]:
    """`rival` is the other seat with the most points, and `opening` a chance of winning."""
    # The figures are rounded first, so that those shown add up.
    total, colours = round(own.total, 1), round(own.colours, 1)
    yield Phrase(
        "zebra-luck",
        points=_figure(own.points, "d"),
        expected=_figure(own.points - total, "z.1f"),
        luck=_figure(total),
    )
    if colours:
        yield Phrase("zebra-luck-parts", colours=_figure(colours), gambles=_figure(total - colours))
    yield Phrase("zebra-luck-rival", points=_figure(rival.points, "d"), luck=_figure(rival.total))
    yield Phrase("zebra-luck-hand", chance=round(100 * opening), fair=round(100 / seats))


def _figure(number: float, form: str = "+z.1f") -> str:
    return format(number, form).replace("-", "−")

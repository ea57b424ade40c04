"""What the cards already seen say about the POINT card on the table."""

from __future__ import annotations

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from engine.zebra.cards import Decks, Face, PointCard, Side
from engine.zebra.view import View


class Count(NamedTuple):
    white: float
    """The chance that the POINT card is white."""
    prize: float
    """What its taker can expect to score, with carried cards and GAMBLE cards."""
    usual: float
    """The same for any one POINT card that has not been seen."""


def count(view: View, decks: Decks) -> Count:
    assert view.point is not None
    seen = Counter[tuple[object, ...]](past.point for past in view.rounds)
    drawn = Counter(pair.gamble for past in view.rounds for pair in past.pairs)
    points = [
        card for card, held in Counter(decks.points).items() for _ in range(held - seen[card])
    ]
    gambles = list((Counter(decks.gambles) - drawn).elements())

    def could_be(face: Face) -> list[PointCard]:
        if face.value is not None and face.side is not None:
            return [PointCard(face.value, face.side)]
        fitting = [c for c in points if face.value == c.value or face.side is c.side]
        # Nothing fits if the decks were corrected after this game was dealt.
        return fitting or [PointCard(face.value or 1, face.side or side) for side in Side]

    def worth(cards: list[PointCard]) -> float:
        return fmean([gamble.applied_to(card.value) for card in cards for gamble in gambles])

    return Count(
        white=fmean([card.side is Side.WHITE for card in could_be(view.point)]),
        prize=sum(worth(could_be(face)) for face in (*view.carried, view.point)),
        usual=worth(points),
    )

"""What the cards already seen say about the POINT card on the table."""

from __future__ import annotations

from collections import Counter
from random import Random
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
    white_later: float
    """The chance that the next POINT card is white."""


class Unseen:
    """The POINT and GAMBLE cards that have not been seen in full."""

    def __init__(self, view: View, decks: Decks) -> None:
        assert view.point is not None
        seen = Counter[tuple[object, ...]](past.point for past in view.rounds)
        drawn = Counter(pair.gamble for past in view.rounds for pair in past.pairs)
        self.points = [
            card for card, held in Counter(decks.points).items() for _ in range(held - seen[card])
        ]
        self.gambles = list((Counter(decks.gambles) - drawn).elements())
        self.at_stake = [self._could_be(face) for face in (*view.carried, view.point)]
        """For each card that the next taker gets, oldest first: what it could be."""

    def scores(self, cards: list[PointCard]) -> list[int]:
        """What one of these cards could score, each way as likely as the next."""
        return [gamble.applied_to(card.value) for card in cards for gamble in self.gambles]

    def prizes(self, draws: int, rng: Random) -> list[int]:
        """What the next taker might score. Each card at stake is drawn from the full decks."""
        each = [rng.choices(self.scores(cards), k=draws) for cards in self.at_stake]
        return [sum(scores) for scores in zip(*each, strict=True)]

    def _could_be(self, face: Face) -> list[PointCard]:
        if face.value is not None and face.side is not None:
            return [PointCard(face.value, face.side)]
        fitting = [c for c in self.points if face.value == c.value or face.side is c.side]
        # Nothing fits if the decks were corrected after this game was dealt.
        return fitting or [PointCard(face.value or 1, face.side or side) for side in Side]


def count(view: View, decks: Decks) -> Count:
    unseen = Unseen(view, decks)
    white = fmean([card.side is Side.WHITE for card in unseen.at_stake[-1]])
    whites = sum(card.side is Side.WHITE for card in decks.points)
    whites -= sum(past.point.side is Side.WHITE for past in view.rounds)
    later = max(len(decks.points) - len(view.rounds) - 1, 1)
    return Count(
        white=white,
        prize=sum(fmean(unseen.scores(cards)) for cards in unseen.at_stake),
        usual=fmean(unseen.scores(unseen.points)),
        white_later=min(max((whites - white) / later, 0), 1),
    )

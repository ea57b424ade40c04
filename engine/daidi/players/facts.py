"""What a player could work out about a move from the cards in view. Reasons are made of these."""

from __future__ import annotations

from functools import cache, cached_property

from engine.daidi.cards import Card, Cards
from engine.daidi.players.catalogue import rulebook
from engine.daidi.players.ending import Rivals, rival_counts, sure_way_out, unseen_cards
from engine.daidi.players.sight import card_bits
from engine.daidi.players.solver import Solver, is_solvable
from engine.daidi.plays import Play
from engine.daidi.position import View

# Counting the fewest plays may visit every subset of the hand.
_MOST_COUNTED = 13
_POSITIONS = 6000


class Facts:
    """About the legal moves of a seat that is on turn."""

    def __init__(self, view: View) -> None:
        self.view, self.rules = view, view.position.rules
        self.unseen = unseen_cards(view)
        self.shortest_hand = min(rival_counts(view))

    def rest(self, move: Cards) -> Cards:
        return tuple(card for card in self.view.hand if card not in move)

    def top(self, cards: Cards) -> int:
        """The place of the highest of these cards in the house's order, or -1 for none."""
        return max((self.rules.ranking.order[card] for card in cards), default=-1)

    def above(self, card: Card) -> int:
        """How many unseen cards are higher."""
        return sum(self.top((other,)) > self.top((card,)) for other in self.unseen)

    def unseen_beat(self, move: Cards) -> bool:
        """Whether the unseen cards make any play that beats this one, whoever holds them."""
        book = rulebook(self.rules)
        plays = book.plays
        possible = plays.tier[plays.cards & ~card_bits(self.unseen, self.rules) == 0]
        return bool(book.beats[possible, plays.tier[plays.find(move, self.rules)]].any())

    def holds(self, move: Cards) -> bool:
        """Whether this is a play that nobody can beat."""
        play = self.view.check(move)
        return play is not None and not (
            Rivals(self.view).may_beat(play) and self.unseen_beat(move)
        )

    def stays_sure(self, move: Cards) -> bool:
        """Whether this move goes out, or keeps the lead and a sure way out."""
        if not (rest := self.rest(move)):
            return True
        view = self.view
        lead = view.position.after(view.check(move))._replace(turn=view.seat, to_beat=None)
        return self.holds(move) and bool(sure_way_out(View(lead, view.seat, rest)))

    def forces_win(self, move: Cards) -> bool | None:
        """Whether it goes out first against any defence, or None if that cannot be worked out."""
        return self._solver.wins(move) if self._solver else None

    def plays_needed(self, move: Cards) -> int | None:
        """The fewest plays that the rest of the hand makes up, or None if it is too long."""
        rest = self.rest(move)
        if len(rest) > _MOST_COUNTED or self.view.strands(move):
            return None
        plays = [card_bits(play.cards, self.rules) for play in self.rules.ranking.plays(rest)]

        @cache
        def needed(hand: int) -> int:
            ways = [play for play in plays if play & hand & -hand and not play & ~hand]
            return 1 + min(needed(hand ^ play) for play in ways) if hand else 0

        return needed(card_bits(rest, self.rules))

    def broken_by(self, move: Cards) -> list[Play]:
        """The combinations in hand that this move takes a part of, smallest first."""
        taken = set(move)
        return [
            play
            for play in self._combinations
            if not taken.isdisjoint(play.cards) and not taken.issuperset(play.cards)
        ]

    @cached_property
    def _combinations(self) -> list[Play]:
        return self.rules.ranking.plays(self.view.hand)[len(self.view.hand) :]

    @cached_property
    def _solver(self) -> Solver | None:
        return Solver(self.view, _POSITIONS) if is_solvable(self.view) else None

"""What a player could work out about a move from the cards in view. Reasons are made of these."""

from __future__ import annotations

from collections import Counter
from functools import cache, cached_property

import numpy as np

from engine.daidi.cards import Card, Cards
from engine.daidi.players.catalogue import rulebook
from engine.daidi.players.ending import rival_counts, sure_way_out, unseen_cards
from engine.daidi.players.plan import ACE, arrange
from engine.daidi.players.sight import card_bits
from engine.daidi.players.solver import Solver, is_solvable
from engine.daidi.plays import Kind, Play
from engine.daidi.position import Position, View

# Counting the fewest plays may visit every subset of the hand.
_MOST_COUNTED = 13
_POSITIONS = 6000


class Facts:
    """About the legal moves of a seat that is on turn. The solver may try so many `positions`."""

    def __init__(self, view: View, positions: int = _POSITIONS) -> None:
        self._positions = positions
        self.view, self.rules = view, view.position.rules
        self.unseen = unseen_cards(view)
        self.shortest_hand = min(rival_counts(view))

    def rest(self, move: Cards) -> Cards:
        return tuple(card for card in self.view.hand if card not in move)

    def after(self, move: Cards) -> Position:
        return self.view.position.after(self.view.check(move))

    def top(self, cards: Cards) -> int:
        """The place of the highest of these cards in the house's order, or -1 for none."""
        return max((self.rules.ranking.order[card] for card in cards), default=-1)

    def above(self, card: Card) -> Cards:
        """The unseen cards that are higher."""
        return tuple(other for other in self.unseen if self.top((other,)) > self.top((card,)))

    def answerers(self, move: Cards) -> list[int]:
        """How many cards each rival holds that gets a turn at the trick as this move leaves it."""
        after = self.after(move)
        done = {self.view.seat, after.played_by, *after.passed}
        return [after.counts[seat] for seat in after.holders if after.to_beat and seat not in done]

    def answers(self, play: Cards, longest_hand: int) -> int:
        """How many plays that beat this one a hand of so many unseen cards might hold."""
        book = rulebook(self.rules)
        plays = book.plays
        unseen = card_bits(self.unseen, self.rules) & ~(book.barred if longest_hand == 1 else 0)
        held = (plays.cards & ~unseen == 0) & (np.bitwise_count(plays.cards) <= longest_hand)
        return int(book.beats[plays.tier[held], plays.tier[plays.find(play, self.rules)]].sum())

    def holds(self, move: Cards) -> bool:
        """Whether this is a play that nobody can beat."""
        return bool(move) and not self.answers(move, max(self.answerers(move), default=0))

    def sure_line(self, move: Cards) -> list[Cards]:
        """If this move is sure to keep the lead, the plays that then go out unstopped, if any."""
        if not self.holds(move):
            return []
        lead = self.after(move)._replace(turn=self.view.seat, to_beat=None)
        return sure_way_out(View(lead, self.view.seat, self.rest(move)))

    def stays_sure(self, move: Cards) -> bool:
        """Whether this move goes out, or keeps the lead and a sure way out."""
        return not self.rest(move) or bool(self.sure_line(move))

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

    def sorted_out(self, move: Cards) -> list[Play]:
        """The rest of the hand, as a person would sort it into plays."""
        return arrange(self.rest(move), self.rules)

    def unpaired(self, move: Cards) -> int:
        """How many cards below the ace this move leaves with no other of their rank."""
        copies = Counter(card.rank for card in self.rest(move))
        return sum(held == 1 and rank < ACE for rank, held in copies.items())

    def is_spare(self, move: Cards) -> bool:
        """Whether no other combination in hand needs any of these cards."""
        taken = set(move)
        return all(
            taken.isdisjoint(play.cards) or taken.issuperset(play.cards)
            for play in self.rules.ranking.plays(self.view.hand)
        )

    def wrecks(self, move: Cards, play: Play) -> bool:
        """Whether this move takes only a part of a combination, and no other card can stand in.

        To play the same straight with another 7 wrecks nothing.
        """
        taken = set(move)
        if taken.isdisjoint(play.cards) or taken.issuperset(play.cards):
            return False
        ranking = self.rules.ranking
        standing = (*ranking.plays(self.rest(move)), ranking.judge(move))
        return all(_sort_of(other) != _sort_of(play) for other in standing if other)

    def saved(self, move: Cards, other: Cards) -> Play | None:
        """A combination worth having that one move leaves in hand and the other wrecks."""
        kept = self.sorted_out(move)
        if len(kept) > len(self.sorted_out(other)):
            return None
        return next((play for play in kept if self.wrecks(other, play)), None)

    @cached_property
    def _solver(self) -> Solver | None:
        return Solver(self.view, self._positions) if is_solvable(self.view) else None


def _sort_of(play: Play) -> tuple[Kind, int]:
    """Such as a flush in hearts, a straight up to the 9, or a full house of 8s."""
    if play.kind == Kind.FLUSH:
        return play.kind, play.cards[0].suit
    if play.kind in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH):
        return play.kind, play.strength // 4
    return play.kind, play.cards[len(play.cards) // 2].rank

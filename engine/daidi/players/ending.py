"""Endings that can be worked out exactly: going out by plays that nobody can beat."""

from __future__ import annotations

from functools import cached_property

from engine.daidi.cards import DECK, Cards
from engine.daidi.plays import Play
from engine.daidi.position import Position, View
from engine.daidi.reckoning import prizes

# The search may visit every subset of the hand.
MOST_CARDS = 10
# Listing every five among more unseen cards is slow, and one of them nearly always wins anyway.
_MOST_UNSEEN_FOR_FIVES = 24


def unseen_cards(view: View) -> Cards:
    """The cards in the other hands and the pile, sorted."""
    seen = {card for turn in view.position.history for card in turn.cards}.union(view.hand)
    return view.position.rules.ranking.sort(card for card in DECK if card not in seen)


def rival_counts(view: View) -> list[int]:
    """How many cards each other seat holds, leaving out those that have gone out."""
    return [held for seat, held in enumerate(view.position.counts) if held and seat != view.seat]


def prizes_left(position: Position) -> tuple[int, ...]:
    """Playing on, what each place that is still to be taken wins at a stake of 1."""
    return prizes(len(position.counts), position.rules.pays == "everyone")[len(position.out) :]


class Rivals:
    """The worst that the other seats could do, however the unseen cards lie."""

    def __init__(self, view: View) -> None:
        self._rules = view.position.rules
        self._unseen = unseen_cards(view)
        draws = view.position.pile if self._rules.draw_on_pass else 0
        self._longest_hand = max(rival_counts(view)) + draws

    def may_beat(self, play: Play) -> bool:
        rules, size = self._rules, len(play.cards)
        if size < 5 and size <= self._longest_hand:
            lister = (rules.ranking.singles, rules.ranking.pairs, rules.ranking.triples)[size - 1]
            if any(rules.beats(other, play) for other in lister(self._unseen)[-1:]):
                return True
        if self._longest_hand < 5 or not (size == 5 or rules.bombs):
            return False
        return len(self._unseen) > _MOST_UNSEEN_FOR_FIVES or any(
            rules.beats(other, play) for other in self._best_fives
        )

    @cached_property
    def _best_fives(self) -> list[Play]:
        return list({play.kind: play for play in self._rules.ranking.fives(self._unseen)}.values())


def sure_way_out(view: View) -> list[Cards]:
    """Plays that empty the hand before anyone else can shed a card, if there are any."""
    if len(view.hand) > MOST_CARDS:
        return []
    rivals = Rivals(view)
    lead = view.position._replace(opening=None, to_beat=None)
    tried: set[Cards] = set()

    def search(view: View) -> list[Cards]:
        for play in reversed(view.plays()):
            rest = tuple([card for card in view.hand if card not in play.cards])
            if not rest:
                return [play.cards]
            if rest not in tried and not rivals.may_beat(play):
                tried.add(rest)
                if later := search(View(lead, view.seat, rest)):
                    return [play.cards, *later]
        return []

    return search(view)

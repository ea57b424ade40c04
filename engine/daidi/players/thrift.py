"""Second thoughts on any player's move, so that family scoring does not catch it out."""

from __future__ import annotations

from engine.daidi.cards import Cards, count_twos
from engine.daidi.players.ending import rival_counts, sure_way_out
from engine.daidi.players.plan import arrange
from engine.daidi.position import View

# A 2 wins a lead, so spending it early loses more than it saves. bench.family measures these:
# the plays that a hand still needs beside its 2s, and the cards that a rival still holds.
_LONG_WAY = 4
_NEARLY_OUT, _WITHIN_REACH = 2, 5


def thrifty(view: View, move: Cards) -> Cards:
    """This legal move, or another if it is careless or holds on to 2s that would double a loss."""
    if view.careless(move):
        move = _guard(view)
    if view.position.rules.twos_held and _time_to_shed(view, move):
        shedding = [
            other
            for other in view.careful()
            if count_twos(other) > count_twos(move) and not view.strands(other)
        ]
        return min(shedding, key=lambda other: _loss_after(view, other), default=move)
    return move


def _guard(view: View) -> Cards:
    """A leader's weakest combination, which one card cannot answer, or else the highest single."""
    highest, *others = view.careful()
    if view.position.to_beat is None:
        return next((move for move in others if not view.strands(move)), highest)
    return highest


def _time_to_shed(view: View, move: Cards) -> bool:
    """Whether the deal is likely to be lost with 2s in hand, if this move keeps them."""
    twos, nearest = count_twos(view.hand), min(rival_counts(view))
    if twos == count_twos(move) or nearest > (1 if move else _WITHIN_REACH):
        return False
    if move in sure_way_out(view)[:1]:
        return False
    if (not move and nearest <= _NEARLY_OUT) or (len(move) == 1 and view.before_last_card()):
        return True
    return len(arrange(view.hand, view.position.rules)) - twos >= _LONG_WAY


def _loss_after(view: View, move: Cards) -> int:
    """In stakes, were the deal to end with no further move by this seat."""
    twos = count_twos(view.hand) - count_twos(move)
    return view.position.rules.cost(len(view.hand) - len(move)) << twos

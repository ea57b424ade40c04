"""What the expert tells a person: a hint during a deal, and a review after it."""

from __future__ import annotations

from collections.abc import Iterable
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from engine.daidi.cards import Cards
from engine.daidi.players.ending import Rivals, rival_counts, sure_way_out
from engine.daidi.players.expert import Expert
from engine.daidi.players.lookahead import weigh
from engine.daidi.players.normal import NEARLY_OUT
from engine.daidi.players.plan import arrange
from engine.daidi.position import View
from engine.phrase import Phrase

MOST_SLIPS = 3
# Weighing a move takes hundreds of imagined turns, so only the most doubtful get it.
_MOST_WEIGHED = 5
_IMAGINED_DEALS = 32
_LEAST_COST = 0.25


class Hint(NamedTuple):
    move: Cards
    reason: Phrase


class Slip(NamedTuple):
    """A move that could have been better. `cost` is an estimate, in chips at the table's stake."""

    view: View
    played: Cards
    better: Cards
    cost: float


def hint(expert: Expert, view: View) -> Hint:
    """The expert's move for a seat that is on turn. Asking again gives the same one."""
    move = expert.choose(view, Random(len(view.position.history)))
    return Hint(move, reason(view, move))


def reason(view: View, move: Cards) -> Phrase:
    """The plainest thing to be said for a legal move. A network gives no reasons of its own."""
    return Phrase(f"hint-{_why_play(view, move) if move else _why_pass(view)}")


def review(expert: Expert, turns: Iterable[tuple[View, Cards]]) -> list[Slip]:
    """The moves that cost most, worst first, judged only on what the seat could see."""
    doubts = []
    for view, played in turns:
        opinion = expert.network.opinion(view)
        if way_out := sure_way_out(view):
            better, doubt = way_out[0], inf
        else:
            scores = dict(zip(opinion.moves, opinion.scores.tolist(), strict=True))
            better = opinion.best
            doubt = scores[better] - scores.get(played, min(scores.values()))
        if better != played and not _stays_sure(view, played):
            doubts.append((doubt, view, played, better))
    doubts.sort(key=lambda doubt: -doubt[0])
    slips = [_price(expert, *doubt[1:]) for doubt in doubts[:_MOST_WEIGHED]]
    return sorted(filter(None, slips), key=lambda slip: -slip.cost)[:MOST_SLIPS]


def _price(expert: Expert, view: View, played: Cards, better: Cards) -> Slip | None:
    rng = Random(len(view.position.history))
    won = weigh(expert.network, view, (better, played), rng, deals=_IMAGINED_DEALS, choices=1)
    losses = [best - got for best, got in zip(*won, strict=True)]
    # A loss that luck in the imagined deals could explain is not held against anyone.
    if fmean(losses) < max(_LEAST_COST, stdev(losses) / sqrt(len(losses))):
        return None
    return Slip(view, played, better, fmean(losses) * view.position.stake)


def _rest(view: View, move: Cards) -> Cards:
    return tuple(card for card in view.hand if card not in move)


def _stays_sure(view: View, move: Cards) -> bool:
    """Whether this move goes out, or keeps the lead and a sure way out."""
    play, rest = view.check(move), _rest(view, move)
    if play is None or not rest:
        return not rest
    lead = view.position.after(play)._replace(turn=view.seat, to_beat=None)
    return not Rivals(view).may_beat(play) and bool(sure_way_out(View(lead, view.seat, rest)))


def _why_pass(view: View) -> str:
    plays = view.plays()
    if not plays:
        return "no-play"
    if all(view.strands(play.cards) for play in plays):
        return "two-of-spades"
    return "save" if any(_is_tidy(view, play.cards) for play in plays) else "keep-together"


def _why_play(view: View, move: Cards) -> str:
    play = view.check(move)
    assert play is not None
    if len(move) == len(view.hand):
        return "go-out"
    if _stays_sure(view, move):
        return "sure"
    if not Rivals(view).may_beat(play):
        return "unbeatable"
    alike = [other for other in view.plays() if len(other.cards) == len(move)]
    high = len(alike) > 1 and alike.index(play) >= len(alike) / 2
    fewest = min(rival_counts(view))
    if fewest <= NEARLY_OUT:
        if len(move) > fewest:
            return "too-many"
        return "block" if high else "shed"
    if len(move) == 5:
        return "five"
    if high:
        return "press"
    return "low" if _is_tidy(view, move) else "split"


def _is_tidy(view: View, move: Cards) -> bool:
    """Whether the hand takes fewer plays to empty after this one."""
    rules = view.position.rules
    return len(arrange(_rest(view, move), rules)) < len(arrange(view.hand, rules))

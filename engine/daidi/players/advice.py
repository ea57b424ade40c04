"""What the master tells a person: a hint during a deal, and a review after it."""

from __future__ import annotations

from collections.abc import Iterable
from math import inf, sqrt
from random import Random
from typing import NamedTuple

from engine.daidi.cards import Cards
from engine.daidi.players import normal
from engine.daidi.players.ending import prizes_left, sure_way_out
from engine.daidi.players.facts import Facts
from engine.daidi.players.master import Master, distinct
from engine.daidi.players.reasons import reason
from engine.daidi.position import Position, View
from engine.daidi.thrift import thrifty
from engine.phrase import Phrase

MOST_SLIPS = 3
# Weighing a move takes thousands of imagined turns, so only the likeliest few get it.
_MOST_DOUBTED, _MOST_ADMIRED = 3, 2
_WORK = 2000
_WIDE_GAP = 25  # In the network's scores. Past this, one poor move is as poor as another.
_LEAST_GAIN = 0.25


class Hint(NamedTuple):
    move: Cards
    reason: Phrase


class Slip(NamedTuple):
    """A move that could have been better. `cost` is an estimate, in chips at the table's stake."""

    view: View
    played: Cards
    better: Cards
    cost: float


class Coup(NamedTuple):
    """A move that did better than the natural one beside it, by an estimated `gain` in chips."""

    view: View
    played: Cards
    worse: Cards
    gain: float


class Appraisal(NamedTuple):
    """The dearest slips, worst first, and the best move if one stood out."""

    slips: list[Slip]
    best: Coup | None


class _Moment(NamedTuple):
    """A move that may be worth weighing. One that looks good has a `worse` one beside it."""

    facts: Facts
    played: Cards
    interest: float
    worse: Cards = ()


def hint(master: Master, view: View, *, hurried: bool = False) -> Hint:
    """The master's move for a seat that is on turn. Asking again gives the same one."""
    move = master.choose(view, _rng(view), hurried=hurried)
    return Hint(move, reason(view, move))


def appraise(master: Master, turns: Iterable[tuple[View, Cards]]) -> Appraisal:
    """The worst of these moves and the best, judged only on what the seat could see.

    None that a hint would have given is a slip.
    """
    doubted, admired = [], []
    for view, played in turns:
        if len(view.legal()) > 1:
            facts, gaps = Facts(view), master.gaps(view)
            if doubt := _doubt(facts, played, gaps):
                doubted.append(doubt)
            elif merit := _merit(facts, played, gaps):
                admired.append(merit)

    slips, coups = [], []
    for facts, played, _, _ in _likeliest(doubted, _MOST_DOUBTED):
        better = master.choose(facts.view, _rng(facts.view))
        if better != played and (cost := _gain(master, facts, better, played)):
            slips.append(Slip(facts.view, played, better, cost))
    for facts, played, _, worse in _likeliest(admired, _MOST_ADMIRED):
        if gain := _gain(master, facts, played, worse):
            coups.append(Coup(facts.view, played, worse, gain))
    slips.sort(key=lambda slip: -slip.cost)
    return Appraisal(slips[:MOST_SLIPS], max(coups, key=lambda coup: coup.gain, default=None))


def _rng(view: View) -> Random:
    return Random(len(view.position.history))


def _likeliest(moments: list[_Moment], most: int) -> list[_Moment]:
    return sorted(moments, key=lambda moment: -moment.interest)[:most]


def _doubt(facts: Facts, played: Cards, gaps: dict[Cards, float]) -> _Moment | None:
    """A move is doubtful if it let a certain win go, or the network would have made another."""
    if facts.stays_sure(played):
        return None
    wins = facts.forces_win(played)
    if sure_way_out(facts.view) or (wins is False and any(map(facts.forces_win, gaps))):
        return _Moment(facts, played, inf)
    if wins or played == next(iter(gaps)):
        return None
    widest = max(gap for gap in gaps.values() if gap < inf)
    return _Moment(facts, played, min(gaps.get(played, inf), widest + 1))


def _merit(facts: Facts, played: Cards, gaps: dict[Cards, float]) -> _Moment | None:
    """A good move counts most where the normal player would have missed it."""
    if not facts.rest(played):
        return None
    natural = thrifty(facts.view, normal.choose(facts.view))
    others = distinct([played, natural, *gaps])[1:]
    if not others:
        return None
    gap = min(gaps.get(others[0], 0), _WIDE_GAP)
    return _Moment(facts, played, gap * (2 if others[0] == natural else 1), others[0])


def _gain(master: Master, facts: Facts, move: Cards, other: Cards) -> float:
    """The chips by which one move beats another, or 0 if luck could explain the difference."""
    try:
        # Fresh deals, as those that chose a move would flatter it.
        won = master.weigh(facts.view, (move, other), Random("review"), _WORK)
    except TimeoutError:
        return 0
    gains, stake = won[0] - won[1], facts.view.position.stake
    gain = float(gains.mean())
    if facts.forces_win(move) and facts.forces_win(other) is False:
        return max(gain, _least_swing(facts.view.position)) * stake
    return gain * stake * (gain >= max(_LEAST_GAIN, 1.5 * float(gains.std()) / sqrt(len(gains))))


def _least_swing(position: Position) -> int:
    """In stakes, from winning to losing an ending between two: by a place, or each by one card."""
    if not position.rules.play_on:
        return 2
    better, worse = prizes_left(position)
    return better - worse

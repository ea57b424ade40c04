"""What the master tells a person: a hint during a game, and a review after it."""

from __future__ import annotations

from collections.abc import Container
from math import sqrt
from random import Random
from typing import NamedTuple

from engine.phrase import Phrase
from engine.zebra.cards import Bet
from engine.zebra.deal import Deal
from engine.zebra.players import normal
from engine.zebra.players.luck import luck, tell_luck
from engine.zebra.players.master import Master, Prospect
from engine.zebra.players.reasons import contrast, reason
from engine.zebra.players.situation import ALL_BETS, Player, Situation
from engine.zebra.view import View

MOST_SLIPS = 3
# Good play is mixed. A bet is sound if the master makes it often, and odd if it hardly ever does.
SOUND, ODD = 0.15, 0.02
LEAST_GAIN = 0.03  # In the chance of winning the game.
_STANDARD_ERRORS = 3


class Hint(NamedTuple):
    bet: Bet
    reason: Phrase


class Slip(NamedTuple):
    """A bet that was clearly worse than another. `cost` is the chance of winning that it lost."""

    view: View
    played: Bet
    better: Bet
    cost: float
    reason: Phrase


class Coup(NamedTuple):
    """A bet that was clearly better than the natural one, by a `gain` in the chance of winning."""

    view: View
    played: Bet
    worse: Bet
    gain: float
    reason: Phrase


class Appraisal(NamedTuple):
    """The dearest slips, worst first, the best bet if one stood out, and the part luck played."""

    slips: list[Slip]
    best: Coup | None
    luck: list[Phrase]


class _Gain(NamedTuple):
    better: Bet
    chance: float
    reason: Phrase


def hint(master: Master, view: View) -> Hint:
    """The bet that the master makes most often here."""
    bet = next(iter(master.mix(view)))
    return Hint(bet, reason(view, master.decks, bet))


def appraise(master: Master, deal: Deal, seat: int, unchosen: Container[int] = ()) -> Appraisal:
    """Review a finished game, apart from the bets of the `unchosen` decisions.

    Each bet is judged only on what the seat could see. None that a hint would have given is a slip.
    """
    slips, coups = [], []
    for before, reveal in zip(deal.earlier(), deal.reveals, strict=True):
        if before.decision not in unchosen:
            verdict = judge(master, before.view(seat), reveal[seat])
            slips += [verdict] if isinstance(verdict, Slip) else []
            coups += [verdict] if isinstance(verdict, Coup) else []
    slips.sort(key=lambda slip: -slip.cost)
    best = max(coups, key=lambda coup: coup.gain, default=None)
    return Appraisal(slips[:MOST_SLIPS], best, _luck(master, deal, seat))


def judge(master: Master, view: View, played: Bet) -> Slip | Coup | None:
    """Most bets are neither a slip nor a coup."""
    mix = master.mix(view)
    sound = [bet for bet in mix if mix[bet] >= min(SOUND, max(mix.values()))]
    if mix[played] < ODD and (gain := _clear_gain(master, view, sound, played)):
        return Slip(view, played, *gain)
    natural = ALL_BETS[normal.chances(Situation.of(view, master.decks)).argmax()]
    stands_out = played in sound and mix[natural] < ODD
    if stands_out and (gain := _clear_gain(master, view, [played], natural)):
        return Coup(view, played, natural, gain.chance, gain.reason)
    return None


def _clear_gain(master: Master, view: View, sound: list[Bet], odd: Bet) -> _Gain | None:
    """The best of the sound bets, if it clearly beats the odd one."""
    worse, *others = _weigh(master, view, [odd, *sound], master.network.chances)
    better = max(others, key=lambda prospect: prospect.wins.mean())
    gain = _beyond_noise(better, worse)
    if gain < LEAST_GAIN:
        return None
    # A bet that suits a table of ordinary players is no mistake, whatever masters would do to it.
    if not _beyond_noise(*_weigh(master, view, [better.bet, odd], normal.chances)):
        return None
    return _Gain(better.bet, gain, contrast(view, master.decks, better, worse))


def _weigh(master: Master, view: View, bets: list[Bet], rivals: Player) -> list[Prospect]:
    return master.weigh(view, bets, rivals, Random("review"))


def _beyond_noise(better: Prospect, worse: Prospect) -> float:
    """What one bet gains over another, or 0 if the choice of imagined tables could explain it."""
    gains = better.wins - worse.wins
    gain = float(gains.mean())
    return gain if gain > _STANDARD_ERRORS * gains.std() / sqrt(len(gains)) else 0


def _luck(master: Master, deal: Deal, seat: int) -> list[Phrase]:
    dealt = next(deal.earlier()).view(seat)
    (opening,) = _weigh(master, dealt, [next(iter(master.mix(dealt)))], master.network.chances)
    rival = next(other for other in deal.view(None).ranking if other != seat)
    own, theirs = (luck(deal, each, master.decks) for each in (seat, rival))
    return list(tell_luck(own, theirs, float(opening.wins.mean()), deal.seats))

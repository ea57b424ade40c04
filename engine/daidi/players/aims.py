"""What a move is for, read from the lines that the seat went on to play in a trial."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.daidi.cards import PASS, Cards
from engine.daidi.players.trial import RUNS, Run, Step, Trial

_MOST_PLAYS = 3
# In runs: how often a line has to come up to be called the plan.
_OFTEN_OUT, _OFTEN = RUNS // 4, RUNS * 2 // 5
_LIKELY = RUNS * 2 // 3


class Aim(NamedTuple):
    """To win the lead with the `winner`, if there is one, and `then` to make these plays."""

    winner: Cards
    then: tuple[Cards, ...]


def way_out(trial: Trial, hand: Cards) -> tuple[Aim, int] | None:
    """The few plays by which the move most often won, and in how many runs."""
    wins = [run for run in trial.runs if run.won]
    for aim, runs in Counter(filter(None, (_finish(run, hand) for run in wins))).most_common(1):
        if runs >= _OFTEN_OUT:
            return aim, sum(_follows(run, aim) for run in wins)
    return None


def way_back(trial: Trial, hand: Cards) -> Aim | None:
    """A later play that wins the lead, and what is led then, if the other move seldom has that."""
    firsts = (next(_leads_won(run), None) for run in trial.runs if not run.line[0].held)
    for aim, runs in Counter(aim for aim in firsts if aim and _in_hand(aim, hand)).most_common(1):
        anyway = sum(_ranks(aim) in map(_ranks, _leads_won(run)) for run in trial.other_runs)
        if runs >= _OFTEN > anyway and anyway <= runs // 2:
            return aim
    return None


def wins_the_lead(trial: Trial) -> bool:
    """Whether the move is likely to win this trick, where the other is not."""
    return sum(run.line[0].held for run in trial.runs) >= _LIKELY and would_be_beaten(trial)


def would_be_beaten(trial: Trial) -> bool:
    """Whether the other move is unlikely to win this trick."""
    return sum(run.line[0].held for run in trial.other_runs) <= RUNS - _LIKELY


def next_lead(trial: Trial, hand: Cards) -> Cards:
    """What the seat often led once the move had won its trick, and seldom after the other."""
    leads, others = (
        Counter(run.line[1].cards for run in runs if run.line[0].held)
        for runs in (trial.runs, trial.other_runs)
    )
    often = (lead for lead, runs in leads.most_common(1) if runs >= _OFTEN > others[lead])
    return next((lead for lead in often if set(lead) <= set(hand)), PASS)


def _finish(run: Run, hand: Cards) -> Aim | None:
    first, later = run.line[0], [step for step in run.line[1:] if step.cards]
    plays = tuple(step.cards for step in later)
    if not 0 < len(plays) <= _MOST_PLAYS:
        return None
    aim = Aim(PASS, plays)
    if first.held:
        aim = Aim(first.cards, plays)
    elif later[0].held:
        aim = Aim(plays[0], plays[1:])
    return aim if _in_hand(aim, hand) else None


def _follows(run: Run, aim: Aim) -> bool:
    """A run may win more tricks on the way than the aim asks for."""
    first, *later = [step for place, step in enumerate(run.line) if step.cards or not place]
    plays = aim.then if aim.winner in (PASS, first.cards) else (aim.winner, *aim.then)
    held = not aim.winner or Step(aim.winner, held=True) in run.line
    return held and tuple(step.cards for step in later) == plays


def _leads_won(run: Run) -> Iterator[Aim]:
    return (Aim(step.cards, (lead.cards,)) for step, lead in pairwise(run.line) if step.held)


def _in_hand(aim: Aim, hand: Cards) -> bool:
    """A line may use a card that the seat was only imagined to draw."""
    return all(card in hand for play in (aim.winner, *aim.then) for card in play)


def _ranks(aim: Aim) -> list[list[int]]:
    return [[card.rank for card in play] for play in (aim.winner, *aim.then)]

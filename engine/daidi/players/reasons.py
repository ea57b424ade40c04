"""Why one move and not another: a plan or a difference, and then how much it matters."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import reduce

from engine.daidi.cards import Cards
from engine.daidi.naming import place_name
from engine.daidi.players import aims
from engine.daidi.players.differences import Differences, named, shown
from engine.daidi.players.facts import Facts
from engine.daidi.players.trial import RUNS, Run, Trial, clear_gain
from engine.phrase import Detail, Phrase

# For both moves and a plan together. More would not fit under a hand on a phone.
_MOST_CARDS = 13
# In runs won.
_CLEAR_LEAD, _RELIABLE = RUNS // 8, RUNS * 9 // 10
# In stakes a run.
_LITTLE = 1


def forced(facts: Facts, move: Cards) -> Phrase:
    """For the only legal move."""
    if not facts.rest(move):
        return _winning(facts, "hint-go-out")
    return Phrase("hint-only" if move else "hint-no-play")


class Comparison:
    """The case for a `move` over the `other`. With no `trial` it is made from the cards alone."""

    def __init__(self, facts: Facts, move: Cards, other: Cards, trial: Trial | None = None) -> None:
        self._facts, self._move, self._other, self._trial = facts, move, other, trial
        self._differences = Differences(facts, move, other)
        self._name = named(other, facts.rules)

    def for_a_hint(self, *, close: bool) -> Phrase:
        """Moves that are `close` are said to be, unless the trial tells them apart."""
        if settled := next(self._settled(), None):
            return settled
        point = next(self._points(), None)
        odds = self._proof(point) or self._wins(point) or self._chips(point)
        if not odds and self._trial and (close or not point):
            odds = self._doubt(point)
        return self._sum_up(point, odds)

    def for_a_review(self) -> Phrase:
        """The page has already said what the difference was worth in chips."""
        if settled := next(self._settled(), None):
            return settled
        point = next(self._points(), None)
        return self._sum_up(point, self._proof(point, equal=False) or self._wins(point))

    def _sum_up(self, point: Phrase | None, odds: Phrase | None) -> Phrase:
        if odds is None and (point is None or not _names_other(point)):
            odds = Phrase("rather-judgement" if point is None else "odds-seldom", other=self._name)
        return _joined(each for each in (point, odds) if each)

    def _settled(self) -> Iterator[Phrase]:
        """What needs no odds."""
        facts, move, other = self._facts, self._move, self._other
        if not facts.rest(move):
            yield _winning(facts, "rather-go-out", other=self._name)
        if line := facts.sure_line(move):
            if facts.stays_sure(other):
                yield _joined([self._then_out(line), Phrase("odds-as-sure", other=self._name)])
            elif not facts.holds(other):
                yield _joined([Phrase("rather-lead", other=self._name), self._then_out(line)])
        yield from self._differences.blunders()

    def _points(self) -> Iterator[Phrase]:
        facts, trial, hand = self._facts, self._trial, self._facts.view.hand
        if trial and (line := facts.sure_line(self._move)) and self._backed():
            yield self._then_out(line)
        if trial and self._backed() and (found := aims.way_out(trial, hand)):
            yield from self._plan_out(*found)
        yield from self._differences.dangers()
        yield from self._lead()
        yield from self._differences.shape()
        if trial and (aim := aims.way_back(trial, hand)) and self._fits(aim.winner, *aim.then):
            yield Phrase("plan-lead", winner=self._listed(aim.winner), then=self._listed(*aim.then))
        yield from self._differences.habits()
        if trial and not self._move and aims.would_be_beaten(trial):
            yield Phrase("rather-wait", other=self._name)

    def _backed(self) -> bool:
        """Whether the odds show that the other move has no way out that is as good."""
        return bool(self._proof(None, equal=False) or self._wins(None))

    def _plan_out(self, aim: aims.Aim, worked: int) -> Iterator[Phrase]:
        """Each phrase carries how often it `worked`, for the odds that follow it."""
        # Beside the solver's promise, a line that often fails would pass for the winning one.
        if worked < _RELIABLE and self._facts.forces_win(self._move):
            return
        if aim.winner == self._move and aim.winner and self._fits(*aim.then):
            yield Phrase("plan-trick-out", then=self._listed(*aim.then), worked=worked)
        elif aim.winner and self._fits(aim.winner, *aim.then):
            winner, then = self._listed(aim.winner), self._listed(*aim.then)
            yield Phrase("plan-lead-out", winner=winner, then=then, worked=worked)
        elif not aim.winner and self._fits(*aim.then):
            yield Phrase("plan-out", then=self._listed(*aim.then), worked=worked)

    def _lead(self) -> Iterator[Phrase]:
        facts, trial = self._facts, self._trial
        if facts.holds(self._other) or facts.view.strands(self._move):
            return
        sure = facts.holds(self._move)
        if sure or (trial and aims.wins_the_lead(trial)):
            point = Phrase("rather-lead" if sure else "rather-likely-lead", other=self._name)
            lead = aims.next_lead(trial, facts.view.hand) if trial else ()
            then = Phrase("then-lead", then=self._listed(lead)) if lead else None
            yield _joined([point, then]) if then and self._fits(lead) else point

    def _then_out(self, line: list[Cards]) -> Phrase:
        if not self._fits(*line):
            return Phrase("then-sure")
        return Phrase("then-sure-with", then=self._listed(*line))

    def _proof(self, point: Phrase | None, *, equal: bool = True) -> Phrase | None:
        """What the solver knows. That both moves win is said only if they may be called `equal`."""
        facts = self._facts
        if not facts.forces_win(self._move):
            return None
        as_well = facts.forces_win(self._other)
        if as_well and not equal:
            return None
        key = {True: "odds-both-win", False: "odds-only-win", None: "odds-sure-win"}[as_well]
        return _winning(facts, key, other=self._other_after(point))

    def _wins(self, point: Phrase | None) -> Phrase | None:
        if not (trial := self._trial):
            return None
        wins, others = _won(trial.runs), _won(trial.other_runs)
        if wins - others < _CLEAR_LEAD or trial.chips[0].sum() <= trial.chips[1].sum():
            return None
        counts: dict[str, Detail] = {"runs": RUNS, "others": others}
        counts["other"] = self._other_after(point)
        worked = point.details.get("worked") if point else None
        if isinstance(worked, int) and worked - others >= _CLEAR_LEAD:
            return _winning(self._facts, "odds-worked", worked=worked, **counts)
        return _winning(self._facts, "odds-wins", wins=wins, **counts)

    def _chips(self, point: Phrase | None) -> Phrase | None:
        if not self._trial or not (gain := clear_gain(self._trial.chips[0] - self._trial.chips[1])):
            return None
        chips = f"{gain * self._facts.view.position.stake:,.1f}"
        return Phrase("odds-chips", chips=chips, other=self._other_after(point))

    def _doubt(self, point: Phrase | None) -> Phrase | None:
        assert self._trial is not None
        losses = self._trial.chips[1] - self._trial.chips[0]
        apart = abs(_won(self._trial.runs) - _won(self._trial.other_runs))
        if abs(losses.mean()) >= _LITTLE or apart >= _CLEAR_LEAD:
            behind = Phrase("odds-behind", other=self._other_after(point))
            return behind if clear_gain(losses) else None
        if point and _names_other(point):
            return Phrase("odds-close-still")
        return Phrase("odds-close", other=self._name)

    def _other_after(self, point: Phrase | None) -> str | Phrase:
        """Five cards are too long to spell out twice."""
        again = point and _names_other(point) and len(self._other) > 2
        return Phrase("rather-the-other") if again else self._name

    def _fits(self, *plays: Cards) -> bool:
        return sum(map(len, (self._move, self._other, *plays))) <= _MOST_CARDS

    def _listed(self, *plays: Cards) -> str:
        return " → ".join(shown(play, self._facts.rules) for play in plays)


def _won(runs: list[Run]) -> int:
    return sum(run.won for run in runs)


def _winning(facts: Facts, key: str, **details: Detail) -> Phrase:
    """Once the winner has gone out, all that is left to win is the next place."""
    if out := facts.view.position.out:
        return Phrase(f"{key}-place", place=place_name(len(out) + 1), **details)
    return Phrase(key, **details)


def _joined(sentences: Iterable[Phrase]) -> Phrase:
    return reduce(lambda first, then: Phrase("hint-and", first=first, second=then), sentences)


def _names_other(point: Phrase) -> bool:
    first = point.details.get("first")
    return _names_other(first) if isinstance(first, Phrase) else "other" in point.details

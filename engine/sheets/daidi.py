"""A row of Dai Di: the cards left in each hand, or chips that are already worked out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce

from engine.daidi.reckoning import Loss, Reckoning
from engine.daidi.rules import Rules
from engine.game import Payment
from engine.phrase import Phrase, Refusal
from engine.scores.debts import net
from engine.sheets.entries import Entry
from engine.sheets.rows import Row, as_written

# With three players, one may take the card that is left over.
_MOST_CARDS = {2: 26, 3: 18, 4: 13}
_SCORER_TREBLES_AT = 13


@dataclass(frozen=True, slots=True)
class DaiDiScoring:
    """Of the `rules`, only `penalty` and `pays` apply."""

    rules: Rules
    stake: int = 1

    @property
    def seats(self) -> range:
        return range(min(_MOST_CARDS), max(_MOST_CARDS) + 1)

    @property
    def description(self) -> Phrase:
        steps = [
            Phrase("rule-penalty-step", times=self.rules.multiplier(cards), cards=cards)
            for cards in dict.fromkeys(self.rules.steps)
        ]
        parts = [Phrase("daidi-stake", chips=self.stake), *steps]
        parts.append(Phrase(f"rule-pays-{self.rules.pays}"))
        return reduce(lambda items, last: Phrase("rules-list", items=items, last=last), parts)

    def score(self, entries: tuple[Entry, ...]) -> Row:
        if any(entry.number < 0 for entry in entries):
            return _worked_out(entries)
        cards = [entry.number for entry in entries]
        takers = [seat for seat, entry in enumerate(entries) if entry.takes_all]
        if cards.count(0) != 1:
            raise Refusal("row-two-winners" if 0 in cards else "row-no-winner")
        if max(cards) > (most := _MOST_CARDS[len(cards)]):
            raise Refusal("row-too-many-cards", cards=max(cards), most=most, players=len(cards))
        if len(takers) > 1:
            raise Refusal("row-two-takers")
        winner = cards.index(0)
        losses = tuple(self._loss(entry, entries[winner]) for entry in entries)
        careless = takers[0] if takers else None
        reckoning = Reckoning(winner, losses, careless, self.rules.pays == "everyone")
        return Row(entries, reckoning.outcome, losses)

    def in_scorer_file(self, doubles_at: int) -> DaiDiScoring:
        steps = f"{doubles_at}/{max(doubles_at, _SCORER_TREBLES_AT)}"
        return replace(self, rules=Rules(penalty=steps, pays="everyone"))

    def _loss(self, entry: Entry, winner: Entry) -> Loss:
        if not (cards := entry.number):
            return Loss(0, self.stake)
        return Loss(cards, self.stake, self.rules.multiplier(cards), entry.stars + winner.stars)


def _worked_out(entries: tuple[Entry, ...]) -> Row:
    outcome = as_written(entries)
    if total := sum(outcome.scores):
        raise Refusal("row-sum", total=total)
    payments = tuple(Payment(*debt) for debt in net(dict(enumerate(outcome.scores))))
    return Row(entries, replace(outcome, payments=payments))

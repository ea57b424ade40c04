"""Highest: everyone names a number in secret, and the highest that only one names wins."""

from dataclasses import dataclass, replace

from engine.game import Outcome
from engine.phrase import Phrase, Refusal

NUMBERS = ["1", "2", "3"]


@dataclass(frozen=True)
class Deal:
    seats: int
    named: tuple = ()

    @property
    def decision(self):
        return int(len(self.named) == self.seats)

    @property
    def waiting(self):
        return tuple(seat for seat in range(self.seats) if seat not in dict(self.named))

    @property
    def pending(self):
        return {} if self.decision else dict(self.named)

    @property
    def outcome(self):
        if not self.decision:
            return None
        numbers = [int(number) for _, number in self.named]
        scores = tuple(number * (numbers.count(number) == 1) for number in numbers)
        return Outcome(tuple(s for s, score in enumerate(scores) if score == max(scores)), scores)

    def legal(self, seat):
        return NUMBERS if seat in self.waiting else []

    def apply(self, seat, move):
        if move not in self.legal(seat):
            raise Refusal("stale")
        return replace(self, named=tuple(sorted((*self.named, (seat, move)))))

    def view(self, seat):
        return NUMBERS if seat in self.waiting else []

    def record(self):
        moves = [number for _, number in self.named] if self.decision else []
        return {"game": "highest", "seats": self.seats, "moves": moves}


class Highest:
    name, max_seats, colours = "highest", 3, ()

    def deal(self, rules, seats, stake, rng, last_winner=None):
        return Deal(seats)

    def replay(self, record):
        yield Deal(record["seats"])
        if record["moves"]:
            yield Deal(record["seats"], tuple(enumerate(record["moves"])))

    def report(self, deal):
        return {"scores": deal.outcome and deal.outcome.scores}

    def narrate(self, deal, names):
        return [Phrase("highest-named", numbers=" ".join(deal.record()["moves"]))]

    def lay_open(self, deal, names):
        return []

    def choose(self, level, view, rng, *, hurried=False):
        return self.weakest(view)

    def weakest(self, view):
        return view[0]

"""One game of Gamble Zebra at one moment, hidden cards included."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from engine.game import RECORD_FORMAT, Json, Outcome
from engine.phrase import Refusal
from engine.zebra.cards import (
    ROUNDS,
    SPECIALS_EACH,
    ZEBRA_CARDS,
    Bet,
    Card,
    Decks,
    Face,
    Gamble,
    Pair,
    PointCard,
    Special,
    ZebraCard,
    bets_with,
)
from engine.zebra.phrases import list_cards, name_card
from engine.zebra.rules import Rules, taker
from engine.zebra.typed import parse_bet
from engine.zebra.view import Reveal, Round, View


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    """`specials`, `points` and `gambles` stay as they were dealt. `bets` are not yet revealed."""

    rules: Rules
    specials: tuple[tuple[Special, ...], ...]
    points: tuple[PointCard, ...]
    gambles: tuple[Gamble, ...]
    rounds: tuple[Round, ...] = ()
    first: Reveal = ()
    bets: tuple[tuple[int, Bet], ...] = ()

    @classmethod
    def shuffled(cls, rules: Rules, decks: Decks, seats: int, rng: Random) -> Deal:
        specials = rng.sample(decks.specials, SPECIALS_EACH * seats)
        return cls(
            rules,
            tuple(tuple(specials[seat::seats]) for seat in range(seats)),
            tuple(rng.sample(decks.points, ROUNDS)),
            tuple(rng.sample(decks.gambles, ROUNDS)),
        )

    @property
    def seats(self) -> int:
        return len(self.specials)

    @property
    def over(self) -> bool:
        return len(self.rounds) == ROUNDS

    @property
    def reveals(self) -> list[Reveal]:
        finished = [reveal for past in self.rounds for reveal in (past.first, past.second)]
        return [*finished, self.first] if self.first else finished

    @property
    def decision(self) -> int:
        return 2 * len(self.rounds) + bool(self.first)

    @property
    def waiting(self) -> tuple[int, ...]:
        ready = dict(self.bets)
        return () if self.over else tuple(s for s in range(self.seats) if s not in ready)

    @property
    def pending(self) -> dict[int, str]:
        return {seat: bet.code for seat, bet in self.bets}

    @property
    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        view = self.view(None)
        return Outcome(view.winners, view.scores)

    def hand(self, seat: int) -> tuple[Card, ...]:
        cards: list[Card] = [*ZEBRA_CARDS, *sorted(self.specials[seat])]
        for reveal in self.reveals:
            cards.remove(reveal[seat].card)
        return tuple(cards)

    def legal(self, seat: int) -> list[str]:
        return [bet.code for bet in bets_with(self.hand(seat))]

    def apply(self, seat: int, move: str) -> Deal:
        return self.place(seat, parse_bet(move))

    def place(self, seat: int, bet: Bet) -> Deal:
        """Make or replace a seat's bet. The last seat to be ready brings the reveal."""
        if self.over:
            raise Refusal("zebra-over")
        self._check_held(seat, bet.card)
        bets = tuple(sorted({**dict(self.bets), seat: bet}.items()))
        if len(bets) < self.seats:
            return replace(self, bets=bets)
        reveal = tuple(bet for _, bet in bets)
        if not self.first:
            return replace(self, first=reveal, bets=())
        return replace(self, rounds=self._settle(reveal), first=(), bets=())

    def view(self, seat: int | None) -> View:
        point = None if self.over else self.rules.face(self.points[len(self.rounds)])
        bets = dict(self.bets)
        public = (self.rules, self.seats, self.rounds, point, self.first, frozenset(bets))
        if seat is None:
            return View(*public)
        return View(*public, seat, self.hand(seat), bets.get(seat))

    def earlier(self) -> Iterator[Deal]:
        """The game as it stood before each reveal so far, with no bet made yet."""
        deal = Deal(self.rules, self.specials, self.points, self.gambles)
        for reveal in self.reveals:
            yield deal
            for seat, bet in enumerate(reveal):
                deal = deal.place(seat, bet)

    def record(self) -> Json:
        return {
            "format": RECORD_FORMAT,
            "game": "zebra",
            "rules": self.rules.to_json(),
            "specials": [" ".join(cards) for cards in self.specials],
            "points": " ".join(card.code for card in self.points),
            "gambles": " ".join(card.code for card in self.gambles),
            "moves": [[bet.code for bet in reveal] for reveal in self.reveals],
        }

    def _check_held(self, seat: int, card: Card) -> None:
        hand = self.hand(seat)
        if card in hand:
            return
        left = list_cards(hand)
        if isinstance(card, ZebraCard):
            raise Refusal("zebra-card-played", white=card.white, black=card.black, left=left)
        reason = "zebra-special-played" if card in self.specials[seat] else "zebra-special-not-held"
        raise Refusal(reason, card=name_card(card), left=left)

    def _settle(self, second: Reveal) -> tuple[Round, ...]:
        """The finished rounds, with the one that this second reveal ends."""
        card = self.points[len(self.rounds)]
        totals = tuple(self.rules.totals(bets) for bets in zip(self.first, second, strict=True))
        side = card.side.other if self.rules.reverses(self.first + second) else card.side
        seat = taker(totals, side)
        # The colour has to be known to settle the round. The value shows only if it did before.
        face = Face(self.rules.face(card).value, card.side)
        rounds = [*self.rounds, Round(face, self.first, second, totals, side, seat, ())]
        if seat is not None:
            won = range(len(self.rounds) - len(self.view(None).carried), len(rounds))
            drawn = sum(len(past.pairs) for past in self.rounds)
            for number in won:
                rounds[number] = replace(rounds[number], point=Face(*self.points[number]))
            pairs = (Pair(self.points[n], self.gambles[drawn + i]) for i, n in enumerate(won))
            rounds[-1] = replace(rounds[-1], pairs=tuple(pairs))
        return tuple(rounds)

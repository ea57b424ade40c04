"""A deal of Dai Di: the public position, and the cards that are hidden."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from engine.daidi.cards import DECK, RANKS, Card, Cards, read_move, write_cards, write_move
from engine.daidi.position import Position, View
from engine.daidi.rules import Rules
from engine.game import RECORD_FORMAT, Json, Outcome

_JACK, _ACE = RANKS.index("J"), RANKS.index("A")


def is_dragon(hand: Cards) -> bool:
    return len(hand) == len(RANKS) == len({card.rank for card in hand})


def is_weak(hand: Iterable[Card]) -> bool:
    """No ace, no 2, and at most two court cards."""
    high = [card for card in hand if card.rank >= _JACK]
    return len(high) <= 2 and all(card.rank < _ACE for card in high)


class Layout(NamedTuple):
    """How the cards lay before the first move. With a `leader` there is no opening card."""

    hands: tuple[Cards, ...]
    pile: Cards
    leader: int | None


class Deal(NamedTuple):
    layout: Layout
    position: Position
    hands: tuple[Cards, ...]

    @classmethod
    def laid_out(
        cls,
        rules: Rules,
        hands: Iterable[Iterable[Card]],
        pile: Sequence[Card] = (),
        stake: int = 1,
        leader: int | None = None,
    ) -> Deal:
        rules = rules.in_force
        dealt = tuple(rules.ranking.sort(hand) for hand in hands)
        layout = Layout(dealt, tuple(pile), leader)
        if rules.dragon and (dragons := list(filter(is_dragon, dealt))):
            dragon = max(dragons, key=lambda hand: rules.ranking.order[hand[-1]])
            left = tuple(() if hand == dragon else hand for hand in dealt)
            out = (dealt.index(dragon),)
            end = Position(rules, stake, tuple(map(len, left)), len(pile), None, out=out)
            return cls(layout, end.reckoned(left, dragon=dragon), left)
        turn, opening = leader, None
        if leader is None:
            opening = rules.ranking.sort(hand[0] for hand in dealt)[0]
            turn = next(seat for seat, hand in enumerate(dealt) if opening in hand)
        position = Position(rules, stake, tuple(map(len, dealt)), len(pile), turn, opening)
        return cls(layout, position, dealt)

    @classmethod
    def shuffled(
        cls, rules: Rules, seats: int, rng: Random, stake: int = 1, leader: int | None = None
    ) -> Deal:
        hands, pile = _deal_out(rules, seats, rng)
        while rules.redeal and any(map(is_weak, hands)):
            hands, pile = _deal_out(rules, seats, rng)
        return cls.laid_out(rules, hands, pile, stake, leader)

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def decision(self) -> int:
        return len(self.position.history)

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.position.turn is None else (self.position.turn,)

    @property
    def out(self) -> tuple[int, ...]:
        return self.position.out

    @property
    def pending(self) -> Mapping[int, str]:
        return {}

    @property
    def outcome(self) -> Outcome | None:
        return self.position.outcome

    @property
    def pile(self) -> Cards:
        return self.layout.pile[len(self.layout.pile) - self.position.pile :]

    def view(self, seat: int | None) -> View:
        hand = () if seat is None else self.hands[seat]
        return View(self.position, seat, hand, self.hands if self.position.turn is None else ())

    def legal(self, seat: int) -> list[str]:
        return [write_move(move) for move in self.view(seat).legal()]

    def apply(self, seat: int, move: str) -> Deal:
        return self.play(seat, read_move(move))

    def play(self, seat: int, move: Cards) -> Deal:
        position = self.position.after(self.view(seat).check(move))
        hand = self.hands[seat]
        if move:
            hand = tuple([card for card in hand if card not in move])
        elif position.pile < self.position.pile:
            hand = position.rules.ranking.sort((*hand, self.pile[0]))
        hands = (*self.hands[:seat], hand, *self.hands[seat + 1 :])
        if position.turn is None:
            position = position.reckoned(hands, self._careless_before(seat))
        return Deal(self.layout, position, hands)

    def _careless_before(self, winner: int) -> int | None:
        """The seat whose careless move, just made, lets `winner` go out."""
        position, rules = self.position, self.position.rules
        if not rules.careless_pays or not position.history:
            return None
        last = position.history[-1]
        opened = len(position.history) == 1 and self.layout.leader is None
        if opened or (last.seat + 1) % self.seats != winner:
            return None
        # Carelessness would give a hand away, so it is kept nowhere, and the move is taken back.
        drawn = self.layout.pile[: len(self.layout.pile) - position.pile][-1:] if last.drew else ()
        hand = rules.ranking.sort({*self.hands[last.seat], *last.cards}.difference(drawn))
        faced = next((turn.play for turn in reversed(position.history) if turn.play), None)
        before = View(position._replace(turn=last.seat, to_beat=faced), last.seat, hand)
        return last.seat if before.careless(last.cards) else None

    def turns_of(self, seat: int, but: Container[int] = ()) -> Iterator[tuple[View, Cards]]:
        """What this seat saw at each of its turns so far, `but` those decisions, and its move."""
        hands, pile, leader = self.layout
        deal = Deal.laid_out(self.position.rules, hands, pile, self.position.stake, leader)
        for decision, turn in enumerate(self.position.history):
            if turn.seat == seat and decision not in but:
                yield deal.view(seat), turn.cards
            deal = deal.play(turn.seat, turn.cards)

    def record(self) -> Json:
        hands, pile, leader = self.layout
        return {
            "format": RECORD_FORMAT,
            "game": "daidi",
            "rules": self.position.rules.differences(),
            "stake": self.position.stake,
            "hands": [write_cards(hand) for hand in hands],
            "pile": write_cards(pile),
            **({} if leader is None else {"leader": leader}),
            "moves": [write_move(turn.cards) for turn in self.position.history],
        }


def _deal_out(rules: Rules, seats: int, rng: Random) -> tuple[list[list[Card]], list[Card]]:
    """The hands and the pile, from a fresh shuffle."""
    deck, each = rng.sample(DECK, len(DECK)), rules.cards_each(seats)
    hands = [deck[seat * each : (seat + 1) * each] for seat in range(seats)]
    pile = deck[seats * each :]
    # Only three hands of 17 leave one card over.
    if rules.spare_card and len(pile) == 1:
        lowest = rules.ranking.sort(deck[:-1])[0]
        next(hand for hand in hands if lowest in hand).append(pile.pop())
    return hands, pile

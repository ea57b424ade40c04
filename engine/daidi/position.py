"""All that is public in a deal, and one seat's view of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from engine.daidi.cards import PASS, TWO_OF_SPADES, Card, Cards, count_twos, show
from engine.daidi.naming import why_no_play, why_too_weak
from engine.daidi.plays import Play
from engine.daidi.reckoning import Loss, Reckoning
from engine.daidi.rules import Rules
from engine.game import Outcome
from engine.phrase import Refusal

_NOBODY: frozenset[int] = frozenset()


class Turn(NamedTuple):
    """A move that was made. `play` is None for a pass, which may have drawn a card.

    A seat that `led` had nothing to beat.
    """

    seat: int
    play: Play | None
    drew: bool = False
    led: bool = False

    @property
    def cards(self) -> Cards:
        return self.play.cards if self.play else PASS


class Position(NamedTuple):
    """What an onlooker knows. `turn` is None at the end, and `to_beat` at a free lead.

    `out` lists the seats that have gone out, the winner first.
    """

    rules: Rules
    stake: int
    counts: tuple[int, ...]
    pile: int
    turn: int | None
    opening: Card | None = None
    to_beat: Play | None = None
    played_by: int | None = None
    passed: frozenset[int] = _NOBODY
    history: tuple[Turn, ...] = ()
    out: tuple[int, ...] = ()
    reckoning: Reckoning | None = None

    @property
    def holders(self) -> list[int]:
        """The seats that still hold cards."""
        return [seat for seat, held in enumerate(self.counts) if held]

    def next_seat(self, seat: int) -> int:
        """The first seat after this one that holds cards."""
        following = (seat + 1) % len(self.counts)
        return following if self.counts[following] else self.next_seat(following)

    def place_of(self, seat: int) -> int | None:
        """From 1, once the seat has gone out or, playing on, is the last with cards."""
        if seat in self.out:
            return self.out.index(seat) + 1
        return len(self.counts) if self.rules.play_on and self.turn is None else None

    def after(self, play: Play | None) -> Position:
        """The position once the seat on turn has made this legal play, or passed."""
        rules, stake, counts, pile, seat, _, to_beat, played_by, passed, history, out, _ = self
        assert seat is not None
        drew = play is None and pile > 0 and rules.draw_on_pass
        history = (*history, Turn(seat, play, drew, to_beat is None))
        left = counts[seat] - len(play.cards) if play else counts[seat] + drew
        counts = (*counts[:seat], left, *counts[seat + 1 :])
        if play:
            to_beat, played_by = play, seat
            passed = passed if rules.lock_out else _NOBODY
        elif to_beat:
            passed |= {seat}
        if not left:
            out = (*out, seat)
        over = len(out) == rules.out_to_end(len(counts))

        turn = (seat + 1) % len(counts)
        while turn != played_by and (turn in passed or turn in out):
            turn = (turn + 1) % len(counts)
        if turn == played_by and not over:
            to_beat, played_by, passed = None, None, _NOBODY
            # The lead of a seat that has gone out falls to the next.
            turn = self.next_seat(turn) if turn in out else turn
        return Position(
            rules,
            stake,
            counts,
            pile - drew,
            None if over else turn,
            None,
            to_beat,
            played_by,
            passed,
            history,
            out,
        )

    def reckoned(
        self, hands: Sequence[Cards], careless: int | None = None, dragon: Cards = ()
    ) -> Position:
        """This last position of a deal with its result, now that every hand is face up."""
        rules = self.rules
        on_a_two = rules.two_finish and any(count_twos(turn.cards) for turn in self.history[-1:])
        losses = tuple(
            Loss(
                len(hand),
                self.stake,
                rules.multiplier(len(hand)),
                rules.twos_held * count_twos(hand),
                on_a_two,
                self.place_of(seat) if rules.play_on else None,
            )
            for seat, hand in enumerate(hands)
        )
        winner, everyone = self.out[0], rules.pays == "everyone"
        return self._replace(reckoning=Reckoning(winner, losses, careless, everyone, dragon))

    @property
    def outcome(self) -> Outcome | None:
        return self.reckoning.outcome if self.reckoning else None


class View(NamedTuple):
    """The position and one seat's hand, sorted. Once the deal is over, `shown` has every hand."""

    position: Position
    seat: int | None = None
    hand: Cards = ()
    shown: tuple[Cards, ...] = ()

    @property
    def on_turn(self) -> bool:
        return self.seat is not None and self.seat == self.position.turn

    @property
    def may_pass(self) -> bool:
        bound = self.position.to_beat is None or self._guarding()
        return self.on_turn and not (bound and self._bars_pass(self.plays()))

    def legal(self) -> list[Cards]:
        """Every legal move, weakest first, and last of all a pass if that is one."""
        plays = self.plays()
        moves = [play.cards for play in plays]
        if self.on_turn and self._bars_pass(plays) is None:
            moves.append(PASS)
        return moves

    def plays(self) -> list[Play]:
        """Every legal move but a pass, weakest first."""
        if not self.on_turn:
            return []
        plays = self._strong_enough()
        if self.position.opening is not None or len(self.hand) == 1 or self._guarding():
            return [play for play in plays if self._bars(play) is None]
        return plays

    def check(self, move: Cards) -> Play | None:
        """The play that this move makes, or None for a pass. Raises Refusal if it is illegal."""
        position = self.position
        if not self.on_turn:
            raise Refusal("deal-over" if position.turn is None else "not-your-turn")
        if not move:
            # Only a leader or a guard needs the list of plays to know whether they may pass.
            bound = position.to_beat is None or self._guarding()
            if bound and (refusal := self._bars_pass(self.plays())):
                raise refusal
            return None
        for place, card in enumerate(move):
            if card not in self.hand:
                raise Refusal("not-in-hand", card=str(card))
            if card in move[:place]:
                raise Refusal("card-twice", card=str(card))
        play = position.rules.ranking.judge(move)
        if play is None:
            raise why_no_play(move, position.rules)
        if position.to_beat and not position.rules.beats(play, position.to_beat):
            raise why_too_weak(play, position.to_beat, position.rules)
        if refusal := self._bars(play):
            raise refusal
        return play

    def strands(self, move: Cards) -> bool:
        """Whether this move would leave only 2♠, which cannot go out."""
        if not self.position.rules.two_of_spades or not move:
            return False
        return set(self.hand).difference(move) == {TWO_OF_SPADES}

    def before_last_card(self) -> bool:
        """Whether the next seat holds one card, and the opening play is over."""
        position = self.position
        if position.opening is not None or self.seat is None:
            return False
        return position.counts[position.next_seat(self.seat)] == 1

    def careless(self, move: Cards) -> bool:
        """Whether this legal move takes on every loss, should the next seat go out right after."""
        if not self.position.rules.careless_pays or not self.before_last_card():
            return False
        if move:
            return self._holds_back(move)
        return any(len(play.cards) == 1 for play in self.plays()[:1])

    def careful(self) -> list[Cards]:
        """Every legal move that is not careless, in the order of `legal`."""
        return [move for move in self.legal() if not self.careless(move)]

    def _strong_enough(self) -> list[Play]:
        rules, to_beat, hand = self.position.rules, self.position.to_beat, self.hand
        ranking = rules.ranking
        if to_beat is None:
            return ranking.plays(hand)
        size = len(to_beat.cards)
        plays: list[Play] = []
        if size < 5:
            same_size = (ranking.singles, ranking.pairs, ranking.triples)[size - 1](hand)
            plays = [play for play in same_size if play.strength > to_beat.strength]
        if size == 5 or rules.bombs:
            plays += [play for play in ranking.fives(hand) if rules.beats(play, to_beat)]
        return plays

    def _guarding(self) -> bool:
        """Whether the last-card rule binds this seat."""
        return self.position.rules.last_card and self.before_last_card()

    def _holds_back(self, cards: Cards) -> bool:
        return len(cards) == 1 and cards[0] != self.hand[-1]

    def _bars(self, play: Play) -> Refusal | None:
        opening = self.position.opening
        if opening is not None and opening not in play.cards:
            return Refusal("opening-card", card=str(opening))
        if self.hand == (TWO_OF_SPADES,) and self.position.rules.two_of_spades:
            return Refusal("two-of-spades")
        if self._holds_back(play.cards) and self._guarding():
            return Refusal("last-card-highest", card=show(self.hand[-1:]))
        return None

    def _bars_pass(self, plays: list[Play]) -> Refusal | None:
        if not plays:
            return None
        if self.position.opening is not None:
            return Refusal("opening-card", card=str(self.position.opening))
        if self.position.to_beat is None:
            return Refusal("leader-must-play")
        if len(plays[0].cards) == 1 and self._guarding():
            return Refusal("last-card-pass", card=show(plays[0].cards))
        return None

"""Reading a position put to a computer player: one seat's hand, and the moves so far."""

from __future__ import annotations

from collections import Counter

from engine.daidi.cards import DECK, Cards
from engine.daidi.deal import is_dragon
from engine.daidi.naming import why_no_play, why_too_weak
from engine.daidi.position import Position, View
from engine.daidi.record import cards_in, move_in, rules_of
from engine.daidi.rules import Presets
from engine.game import BadRecord, Json
from engine.phrase import Refusal
from engine.record import field, shown, texts


def read_question(question: Json, presets: Presets) -> View:
    """The view of the seat on turn. Raises BadRecord, or Refusal for a move against the rules."""
    if (game := field(question, "game", str, "daidi")).strip().lower() != "daidi":
        raise BadRecord(f'"game" must be "daidi", not {shown(game)}')
    rules, dealt = rules_of(question, presets).in_force, _dealt(question)
    seat, first = (_seat(question, key, len(dealt)) for key in ("seat", "first"))
    hand = rules.ranking.sort(cards_in("hand", field(question, "hand", str)))
    moves = [move_in(move) for move in texts(question, "moves", [])]
    free_lead = field(question, "free_lead", bool, False)
    if not hand:
        raise BadRecord('"hand" is empty')
    [(card, copies)] = Counter(card for cards in (hand, *moves) for card in cards).most_common(1)
    if copies > 1:
        raise BadRecord(f'{card.code} is in "hand" and "moves" {copies} times')

    def view_with(pile: int) -> View:
        opening = None if moves or free_lead else hand[0]
        position = Position(rules, 1, dealt, pile, first, opening)
        for move in moves:
            position = _after(position, move)
        if position.turn is None:
            raise Refusal("deal-over")
        if position.turn != seat:
            raise BadRecord(f"it is the turn of seat {position.turn}, not of seat {seat}")
        if (held := position.counts[seat]) != len(hand):
            raise BadRecord(f'"hand" has {len(hand)} cards, but seat {seat} should hold {held}')
        own = [turn for turn in position.history if turn.seat == seat]
        if rules.dragon and not own and is_dragon(hand):
            raise Refusal("deal-over")
        return View(position, seat, hand)

    left_over = len(DECK) - sum(dealt)
    if set(dealt) == {rules.cards_each(len(dealt))}:
        return view_with(left_over)
    # Hands that were set up have no pile, as in a record, unless the moves show that they do.
    try:
        return view_with(0)
    except (BadRecord, Refusal):
        return view_with(left_over)


def _dealt(question: Json) -> tuple[int, ...]:
    dealt = tuple(field({"dealt": held}, "dealt", int) for held in field(question, "dealt", list))
    if not 2 <= len(dealt) <= 4 or min(dealt) < 1 or sum(dealt) > len(DECK):
        raise BadRecord(f'"dealt" must share up to 52 cards among 2 to 4 seats, not {shown(dealt)}')
    return dealt


def _seat(question: Json, key: str, seats: int) -> int:
    if (seat := field(question, key, int)) not in range(seats):
        raise BadRecord(f'"{key}" must be a seat from 0 to {seats - 1}, not {shown(seat)}')
    return seat


def _after(position: Position, move: Cards) -> Position:
    """Make a move, checking all that can be checked without the hand it came from."""
    rules, to_beat = position.rules, position.to_beat
    if position.turn is None:
        raise Refusal("deal-over")
    held = position.counts[position.turn]
    if not move:
        if to_beat is None and not (held == 1 and rules.two_of_spades):
            raise Refusal("leader-must-play")
        return position.after(None)
    if (play := rules.ranking.judge(move)) is None:
        raise why_no_play(move, rules)
    if to_beat and not rules.beats(play, to_beat):
        raise why_too_weak(play, to_beat, rules)
    if len(move) > held:
        raise BadRecord(f"seat {position.turn} plays {len(move)} cards, but holds {held}")
    return position.after(play)

"""Reading a Dai Di record."""

from __future__ import annotations

from collections import Counter

from engine.daidi.cards import Cards, read_cards, read_move
from engine.daidi.deal import Deal
from engine.daidi.rules import MAX_STEPS, STEPS, Presets, Rules, read_rules
from engine.game import MAX_STAKE, BadRecord, Json
from engine.phrase import Refusal
from engine.record import field, shown, texts


def read_record(record: Json, presets: Presets) -> tuple[Deal, list[Cards]]:
    """The deal as dealt, and its moves, which have yet to be checked against the rules."""
    hands = [cards_in("hands", hand) for hand in texts(record, "hands")]
    pile = cards_in("pile", field(record, "pile", str, ""))
    if not 2 <= len(hands) <= 4:
        raise BadRecord(f'"hands" must list 2 to 4 hands, not {len(hands)}')
    if not all(hands):
        raise BadRecord('one of "hands" is empty')
    [(card, copies)] = Counter(card for cards in (*hands, pile) for card in cards).most_common(1)
    if copies > 1:
        raise BadRecord(f"{card.code} is dealt {copies} times")

    stake = field(record, "stake", int, 1)
    if not 1 <= stake <= MAX_STAKE:
        raise BadRecord(f'"stake" must be from 1 to {MAX_STAKE:,}, not {shown(stake)}')
    leader = None if record.get("leader") is None else field(record, "leader", int)
    if leader is not None and leader not in range(len(hands)):
        raise BadRecord(f'"leader" must be a seat from 0 to {len(hands) - 1}, not {shown(leader)}')

    deal = Deal.laid_out(rules_of(record, presets), hands, pile, stake, leader)
    return deal, [move_in(move) for move in texts(record, "moves", [])]


def rules_of(record: Json, presets: Presets) -> Rules:
    try:
        return read_rules(field(record, "rules", dict, {}), presets)
    except Refusal as refusal:
        details = refusal.phrase.details
        setting, given = details.get("setting", "preset"), shown(details["text"])
        choices = details["choices"]
        if setting == "penalty":
            choices = (
                f"{choices} or any 1 to {MAX_STEPS} rising steps from {STEPS[0]} to {STEPS[-1]}"
            )
        if setting == "suits":
            choices = f"{choices} or those four letters in any other order"
        raise BadRecord(f'"{setting}" is one of {choices}, not {given}') from None


def cards_in(key: str, text: str) -> Cards:
    try:
        return read_cards(text)
    except Refusal as refusal:
        raise BadRecord(f'{shown(refusal.phrase.details["text"])} in "{key}" is no card') from None


def move_in(text: str) -> Cards:
    try:
        return read_move(text)
    except Refusal:
        raise BadRecord(f'{shown(text)} in "moves" is neither cards nor "pass"') from None

"""A view, which is all that a computer or a screen is given, owes nothing to the hidden cards."""

from random import Random

import pytest

from engine.daidi.cards import DECK
from engine.daidi.deal import Deal
from engine.phrase import Refusal
from tests.players.deals import odd_deal, random_turns


def with_other_hidden_cards(deal, seat, rng):
    """Dealt and played afresh, so that nothing is carried over from the deal or its views."""
    position, (hands, pile, leader) = deal.position, deal.layout
    seen = {*deal.view(seat).hand, *(card for turn in position.history for card in turn.cards)}
    order = position.rules.ranking.order
    # A card below the opening one would have opened instead.
    lowest = min(order[hand[0]] for hand in hands) if leader is None else -1
    hidden = [card for card in DECK if card not in seen and order[card] > lowest]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    *hands, pile = ([swap.get(card, card) for card in cards] for cards in (*hands, pile))
    twin = Deal.laid_out(position.rules, hands, pile, position.stake, leader)
    for turn in position.history:
        twin = twin.play(turn.seat, turn.cards)
    return twin


@pytest.mark.parametrize("public", [True, False])
def test_deals_that_differ_only_in_hidden_cards_give_the_same_view(public):
    compared = 0
    for seed in range(12):
        for deal in list(random_turns(odd_deal(seed), seed))[::3]:
            seat = None if public else deal.position.turn
            try:
                twin = with_other_hidden_cards(deal, seat, Random(seed))
            except Refusal:
                continue  # With these cards a house rule would have forced another move.
            compared += twin.hands != deal.hands
            assert twin.view(seat) == deal.view(seat)
    assert compared > 100

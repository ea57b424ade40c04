"""Weighing moves in chips, by dealing the unseen cards at random and playing on."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from engine.daidi.cards import Cards
from engine.daidi.deal import Deal, Layout
from engine.daidi.players.ending import unseen_cards
from engine.daidi.players.network import Network
from engine.daidi.position import View


def imagine(view: View, rng: Random) -> Deal:
    """A deal that looks the same from this seat, at a stake of 1."""
    unseen = list(unseen_cards(view))
    rng.shuffle(unseen)
    position = view.position._replace(stake=1)
    hands = tuple(
        view.hand
        if seat == view.seat
        else position.rules.ranking.sort(unseen.pop() for _ in range(held))
        for seat, held in enumerate(position.counts)
    )
    return Deal(Layout(hands, tuple(unseen[: position.pile]), None), position, hands)


def weigh(
    network: Network, view: View, moves: Sequence[Cards], rng: Random, *, deals: int, choices: int
) -> list[list[float]]:
    """What each move won in each of the same imagined deals.

    The network plays every seat until this one has had so many more choices, then guesses the rest.
    """
    assert view.seat is not None
    imagined = [imagine(view, rng) for _ in range(deals)]
    return [
        [_play_on(network, deal.play(view.seat, move), view.seat, choices) for deal in imagined]
        for move in moves
    ]


def _play_on(network: Network, deal: Deal, seat: int, choices: int) -> float:
    while (turn := deal.position.turn) is not None:
        view = deal.view(turn)
        move, *others = view.legal()
        if others:
            opinion = network.opinion(view)
            if turn == seat and (choices := choices - 1) < 0:
                return opinion.value
            move = opinion.best
        deal = deal.play(turn, move)
    assert deal.outcome is not None
    return deal.outcome.scores[seat]

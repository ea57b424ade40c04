"""The master: a network that bets, and a critic with which it can say what a bet is worth."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from random import Random
from typing import NamedTuple

import numpy as np

from engine.zebra.cards import SPECIALS_EACH, ZEBRA_CARDS, Bet, Card, Decks, Special
from engine.zebra.players.counting import Unseen
from engine.zebra.players.critic import Critic
from engine.zebra.players.lookahead import revealed, taking, winning
from engine.zebra.players.network import Network
from engine.zebra.players.situation import ALL_BETS, CARDS, NO_BET, Array, Player, Situation, draw
from engine.zebra.view import View

_TABLES = 256
_PRIZES = 8


class Prospect(NamedTuple):
    """What may come of a bet."""

    bet: Bet
    wins: Array
    """The chance of winning the game, at each imagined table."""
    takes: Array
    """By seat: the chance of taking this round's POINT card."""


class Master:
    def __init__(self, network: Network, critic: Critic, decks: Decks) -> None:
        self.network = network
        self.critic = critic
        self.decks = decks

    def mix(self, view: View) -> dict[Bet, float]:
        """The chance that it would make each legal bet, the likeliest first."""
        chances = self.network.chances(Situation.of(view, self.decks))[0]
        mix = {bet: float(chances[ALL_BETS.index(bet)]) for bet in view.legal()}
        return dict(sorted(mix.items(), key=lambda item: -item[1]))

    def weigh(self, view: View, bets: Sequence[Bet], rivals: Player, rng: Random) -> list[Prospect]:
        """Try each bet at the same imagined tables, where `rivals` bets for the other seats.

        The master follows up a first bet itself. The critic judges the later rounds.
        """
        assert view.seat is not None
        seen, own = self._imagine(view, rng), slice(view.seat, None, view.seats)
        prizes = Unseen(view, self.decks).prizes(_TABLES * _PRIZES, rng)
        at_stake = np.reshape(prizes, (_TABLES, _PRIZES)).repeat(view.seats, 0)
        theirs = rivals(seen)
        firsts = draw(theirs, np.random.default_rng(rng.getrandbits(64)))

        prospects = []
        for bet in bets:
            if view.first:
                closing, chances = seen, theirs
                chances[own] = np.arange(NO_BET) == ALL_BETS.index(bet)
            else:
                firsts[own] = ALL_BETS.index(bet)
                closing = revealed(seen, firsts)
                chances = rivals(closing)
                chances[own] = self.network.chances(closing[own])
            wins = (chances * winning(self.critic, closing, chances, at_stake))[own].sum(1)
            takes = (chances.T * taking(closing, chances))[:-1, :, own].sum(1).mean(1)
            prospects.append(Prospect(bet, wins, np.roll(takes, view.seat)))
        return prospects

    def _imagine(self, view: View, rng: Random) -> Situation:
        """Tables like this one, with the others' unplayed special cards dealt afresh."""
        seats = range(view.seats)
        played = [
            [bet.card for bet in (*view.discards(seat), *view.first[seat : seat + 1])]
            for seat in seats
        ]
        known: list[tuple[Card, ...]] = [
            tuple(card for card in ZEBRA_CARDS if card not in played[seat]) for seat in seats
        ]
        assert view.seat is not None
        known[view.seat] = view.hand
        hidden = [
            seat
            for seat in seats
            for _ in range(len(ZEBRA_CARDS) + SPECIALS_EACH - len(played[seat]) - len(known[seat]))
        ]
        unseen = Counter[Card](self.decks.specials) - Counter(chain(view.hand, *played))
        deck = [CARDS.index(card) for card in unseen.elements()]
        # Too few are left if the decks were corrected after this game was dealt.
        while len(deck) < len(hidden):
            deck += map(CARDS.index, Special)

        views = (replace(view, seat=seat, hand=known[seat]) for seat in seats)
        table = Situation.joined([Situation.of(each, self.decks) for each in views])
        tables = table[np.tile(seats, _TABLES)]
        for first_row in range(0, len(tables), view.seats):
            for seat, card in zip(hidden, rng.sample(deck, len(hidden)), strict=True):
                tables.held[first_row + seat, card] += 1
        return tables

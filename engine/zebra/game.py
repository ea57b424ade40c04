"""Gamble Zebra as the tables see it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from engine import game
from engine.game import Json, Level
from engine.phrase import Phrase, Typed
from engine.zebra.cards import COLOURS, MAX_SEATS, Decks, Special, strength
from engine.zebra.deal import Deal
from engine.zebra.phrases import list_cards, tell_latest
from engine.zebra.players import easy, normal
from engine.zebra.players.master import Master
from engine.zebra.players.network import Network
from engine.zebra.players.situation import Situation, pick
from engine.zebra.record import read_record
from engine.zebra.rules import Rules
from engine.zebra.view import View


class Zebra:
    name = "zebra"
    max_seats = MAX_SEATS
    colours: tuple[str, ...] = COLOURS

    def __init__(self, decks: Decks, expert: Network, master: Master) -> None:
        self.decks = decks
        self.expert = expert
        self.master = master

    def deal(
        self, rules: Json, seats: int, stake: int, rng: Random, last_winner: int | None = None
    ) -> Deal:
        return Deal.shuffled(Rules.from_json(rules), self.decks, seats, rng)

    def replay(self, record: Json) -> Iterator[Deal]:
        deal, reveals = read_record(record)
        yield deal
        for reveal in reveals:
            for seat, bet in enumerate(reveal):
                deal = deal.place(seat, bet)
            yield deal

    def report(self, deal: game.Deal[View]) -> Json:
        view = deal.view(None)
        return {"scores": list(view.scores), "winners": list(view.winners) if view.over else None}

    def narrate(self, deal: game.Deal[View], names: Sequence[str]) -> list[Phrase]:
        return list(tell_latest(deal.view(None), names))

    def lay_open(self, deal: game.Deal[View], names: Sequence[str]) -> list[Phrase]:
        return [
            Phrase("zebra-holds", name=Typed(name), cards=list_cards(hand))
            for seat, name in enumerate(names)
            if (hand := deal.view(seat).hand)
        ]

    def choose(self, level: Level, view: View, rng: Random, *, hurried: bool = False) -> str:
        if level is Level.EASY:
            return easy.choose(view, rng).code
        network = self.master.network if level is Level.MASTER else self.expert
        chances = normal.chances if hurried or level is Level.NORMAL else network.chances
        return pick(chances(Situation.of(view, self.decks)), rng).code

    def weakest(self, view: View) -> str:
        """The low side of the card that would be missed least, and no special one if it can."""
        return min(
            view.legal(),
            key=lambda bet: (isinstance(bet.card, Special), strength(bet.card), bet.number),
        ).code

"""Dai Di as the tables see it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from engine import game
from engine.daidi.cards import PASS, show, write_cards, write_move
from engine.daidi.deal import Deal
from engine.daidi.players import easy, normal
from engine.daidi.players.thrift import thrifty
from engine.daidi.position import View
from engine.daidi.record import read_record
from engine.daidi.rules import Presets, read_rules
from engine.daidi.story import tell_latest
from engine.game import Json, Level
from engine.phrase import Phrase, Typed

if TYPE_CHECKING:
    from engine.daidi.players.expert import Expert
    from engine.daidi.players.master import Master


class DaiDi:
    name = "daidi"
    max_seats = 4
    colours: tuple[str, ...] = ()

    def __init__(
        self,
        presets: Presets,
        load_expert: Callable[[], Expert],
        load_master: Callable[[Expert], Master],
    ) -> None:
        self.presets = presets
        self._load_expert = load_expert
        self._load_master = load_master

    @cached_property
    def expert(self) -> Expert:
        """Loaded when first asked for, so that starting up waits for neither numpy nor weights."""
        return self._load_expert()

    @cached_property
    def master(self) -> Master:
        return self._load_master(self.expert)

    def deal(
        self, rules: Json, seats: int, stake: int, rng: Random, last_winner: int | None = None
    ) -> Deal:
        house = read_rules(rules, self.presets)
        return Deal.shuffled(house, seats, rng, stake, last_winner if house.winner_leads else None)

    def replay(self, record: Json) -> Iterator[Deal]:
        deal, moves = read_record(record, self.presets)
        yield deal
        for move in moves:
            # After the end nobody is on turn, and any seat gets the same refusal.
            deal = deal.play(deal.position.turn or 0, move)
            yield deal

    def report(self, deal: game.Deal[View]) -> Json:
        position, outcome = deal.view(None).position, deal.outcome
        turn, places = position.turn, [position.place_of(seat) for seat in range(deal.seats)]
        return {
            "turn": turn,
            "legal": [] if turn is None else deal.legal(turn),
            "hands": [write_cards(deal.view(seat).hand) for seat in range(deal.seats)],
            "payouts": list(outcome.scores) if outcome else None,
            **({"places": places} if position.rules.play_on else {}),
        }

    def narrate(self, deal: game.Deal[View], names: Sequence[str]) -> list[Phrase]:
        return list(tell_latest(deal.view(None).position, names))

    def lay_open(self, deal: game.Deal[View], names: Sequence[str]) -> list[Phrase]:
        return [
            Phrase("daidi-holds", name=Typed(name), cards=show(hand))
            for seat, name in enumerate(names)
            if (hand := deal.view(seat).hand)
        ]

    def choose(self, level: Level, view: View, rng: Random, *, hurried: bool = False) -> str:
        if level == Level.MASTER:
            return write_move(self.master.choose(view, rng, hurried=hurried))
        if level == Level.EXPERT:
            move = self.expert.choose(view, rng, hurried=hurried)
        else:
            move = (easy if level == Level.EASY else normal).choose(view)
        return write_move(thrifty(view, move))

    def weakest(self, view: View) -> str:
        legal = view.careful()
        return write_move(PASS if PASS in legal else legal[0])

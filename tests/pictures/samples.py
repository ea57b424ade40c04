"""The pictures of whole deals played at random."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate
from random import Random
from typing import Any

from data.games import DAIDI, ZEBRA
from engine.daidi.cards import DECK
from engine.game import Deal
from engine.zebra.cards import COLOURS
from screens.daidi import pictures as daidi
from screens.panel import Picture
from screens.pictures.chart import Chart
from screens.pictures.lobby import LobbyPicture
from screens.zebra import pictures as zebra
from screens.zebra.felt import Sitter

NAMES = ("Alice", "小明", "Nguyễn Thị Minh 🦓", "Дмитрий", "Computer 5")


def played_at_random(deal: Deal[Any], rng: Random) -> Iterator[Deal[Any]]:
    yield deal
    while not deal.outcome:
        seat = deal.waiting[0]
        deal = deal.apply(seat, rng.choice(deal.legal(seat)))
        yield deal


def daidi_pictures(seats: int, rng: Random) -> Iterator[tuple[str, Picture]]:
    for deal in played_at_random(DAIDI.deal({}, seats, 1, rng), rng):
        view, outcome = deal.view(0), deal.outcome
        now = view.position
        to_beat = now.to_beat.cards if now.to_beat else ()
        art = tuple(
            daidi.SeatArt(
                NAMES[seat],
                count,
                on_turn=seat == now.turn,
                passed=seat in now.passed,
                winner=count == 0,
                shown=view.shown[seat] if outcome else (),
                chips=outcome.scores[seat] if outcome else None,
            )
            for seat, count in enumerate(now.counts)
        )
        table = daidi.TablePicture(art, to_beat, now.played_by, now.pile)
        yield "Dai Di result" if outcome else "Dai Di table", table
        yield "Dai Di hand", daidi.HandPicture(view.hand, to_beat=to_beat)


def zebra_pictures(seats: int, rng: Random) -> Iterator[tuple[str, Picture]]:
    sitters = tuple(map(Sitter, NAMES[:seats], COLOURS))
    for deal in played_at_random(ZEBRA.deal({}, seats, 1, rng), rng):
        if deal.outcome:
            yield "Zebra result", zebra.ResultPicture(deal.view(None), sitters)
        else:
            yield "Zebra table", zebra.TablePicture(deal.view(None), sitters)
            yield "Zebra hand", zebra.TablePicture(deal.view(0), sitters)


def pictures(deals: int, rng: Random) -> Iterator[tuple[str, Picture]]:
    for number in range(deals):
        yield from daidi_pictures(4 - number % 3, rng)
        yield from zebra_pictures(5 - number % 4, rng)
        yield "Hand of 39", daidi.HandPicture(tuple(rng.sample(DECK, 39)), four_colour=True)
        yield "Lobby", LobbyPicture(NAMES[: 5 - number % 5], 5, colours=COLOURS)
        yield "Chart", Chart(tuple(accumulate(rng.randint(-20, 21) for _ in range(200))))

from dataclasses import fields

import numpy as np

from data.games import ZEBRA
from engine.zebra.players.situation import ALL_BETS, NO_BET, Situation
from tests.zebra.games import random_game
from training.zebra_tables import REVEALS, Tables


def test_the_training_tables_agree_with_the_engine():
    games = [[deal for deal in random_game(seed) if not deal.bets] for seed in range(96)]
    tables = Tables([game[0] for game in games], ZEBRA.decks)
    for reveal in range(REVEALS):
        seats = reveal % tables.seats
        simulated = tables.situation(np.arange(len(games)), seats)
        views = [game[reveal].view(seat) for game, seat in zip(games, seats, strict=True)]
        real = [Situation.of(view, ZEBRA.decks) for view in views]
        for name in (field.name for field in fields(Situation)):
            rows = np.concatenate([getattr(row, name) for row in real])
            assert np.allclose(getattr(simulated, name), rows), name
        bets = np.full(tables.seated.shape, NO_BET)
        bets[tables.seated] = [
            ALL_BETS.index(b) for game in games for b in game[-1].reveals[reveal]
        ]
        tables.reveal(bets)
    winners = [tuple(np.flatnonzero(shares)) for shares in tables.wins()]
    assert winners == [game[-1].outcome.winners for game in games]

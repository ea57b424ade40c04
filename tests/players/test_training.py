"""The training code against the engine. These need the `train` extra, and skip without it."""

from random import Random

import numpy as np
import pytest

from data.daidi_expert import load_expert
from engine.daidi.players.network import inputs
from engine.daidi.players.sight import move_bits
from tests.players.deals import odd_deal, on_turn, random_turns

pytest.importorskip("numba")

from numba import njit

from training.selfplay import Choices, pose
from training.simulator import KNOWN_SETTINGS, fives_of, legal_moves, make_move, payout, set_out


@njit
def offered(table):
    return legal_moves(table, fives_of(table, table.turn))


def bits_of(view, move):
    return move_bits(view.check(move), view.position.rules)


def test_the_simulator_offers_the_engines_moves_and_pays_the_same():
    for seed in range(400):
        deal, rng = odd_deal(seed, KNOWN_SETTINGS), Random(seed)
        [table] = set_out([deal])
        while deal.outcome is None:
            view = on_turn(deal)
            assert table["turn"] == view.seat
            assert offered(table) == sorted(bits_of(view, move) for move in view.legal())
            move = rng.choice(view.legal())
            make_move(table, bits_of(view, move))
            deal = deal.play(view.seat, move)
        assert table["turn"] == -1
        assert tuple(payout(table, seat) for seat in range(deal.seats)) == deal.outcome.scores


def test_the_network_learns_from_the_inputs_that_it_gets_in_play():
    choices = Choices.for_deals(1)
    for seed in range(100):
        tables = set_out([odd_deal(seed, KNOWN_SETTINGS)])
        for deal in random_turns(odd_deal(seed, KNOWN_SETTINGS), seed):
            for turn in deal.position.history[-1:]:
                make_move(tables[0], move_bits(turn.play, deal.position.rules))
            moves, table, rows = inputs(on_turn(deal))
            if len(moves) > 1:
                assert pose(tables, choices, 0) == 1
                np.testing.assert_allclose(choices.seen[0], table, atol=1e-5)
                np.testing.assert_allclose(choices.rows[: choices.starts[1]], rows, atol=1e-5)


def test_exported_weights_give_the_same_scores_in_numpy(tmp_path):
    torch = pytest.importorskip("torch")
    from training.model import CHIPS, Model
    from training.selfplay import HIDDEN_WIDTH

    torch.manual_seed(0)
    model, view = Model(), on_turn(odd_deal(1))
    model.export(tmp_path / "weights.npz")
    _, table, rows = inputs(view)
    owner, hidden = torch.zeros(len(rows), dtype=torch.int64), torch.zeros(1, HIDDEN_WIDTH)
    with torch.no_grad():
        output = model(torch.from_numpy(table[None]), hidden, torch.from_numpy(rows), owner)
        value = model.value(output.table) * CHIPS

    opinion = load_expert(tmp_path / "weights.npz").network.opinion(view)
    np.testing.assert_allclose(opinion.scores, output.scores, atol=0.005)
    assert opinion.value == pytest.approx(value.item(), abs=0.02)

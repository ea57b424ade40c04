"""Every reason that the advice gives is true."""

import re
from contextlib import suppress
from random import Random

import pytest

from data.words import LANGUAGES, LOCALES, Words
from engine.daidi.cards import read_move
from engine.daidi.players.reasons import contrast, reason
from tests.players.checker import Checker, TooLong
from tests.players.deals import (
    ending_for_places,
    odd_deal,
    on_turn,
    open_ending,
    random_turns,
    set_up,
)

LONG = "3C 4C 5C 6C 7C 9C 10C JC"


def positions():
    for seed in range(14):
        turns = list(random_turns(odd_deal(seed), seed))
        yield from (*turns[:-25:8], *turns[-25:])
        yield from random_turns(open_ending(seed, 9), seed)
        yield from random_turns(ending_for_places(seed, 9), seed)
    yield set_up("8D 8H " + LONG, "9H 9S 2S", moves=["8D 8H"])
    yield set_up("9H KH", "3C", "4C", careless_pays=True)
    yield set_up("9H 9S JH KH KS", "3C", "4C 5C")
    yield set_up("10H JH JS KH", LONG, "4D 5D 6D")


def test_every_reason_for_any_legal_move_is_true_and_all_are_given():
    rng, checked = Random(0), {}
    for deal in positions():
        view, checker = on_turn(deal), Checker(deal)
        moves = rng.sample(view.legal(), min(len(view.legal()), 6 if len(view.hand) < 6 else 3))
        claims = [(reason(view, move), move, None) for move in moves]
        for move, other in zip(moves, moves[1:] + moves[:1], strict=True):
            if move != other:
                claims.append((contrast(view, move, other), move, other))
                claims.append((contrast(view, other, move), other, move))
        for phrase, move, other in claims:
            with suppress(TooLong):
                assert checker.holds(phrase, move, other), (phrase, move, other, deal.record())
                # What tells two moves apart must be false the other way round.
                if other is not None and phrase.key.startswith("hint"):
                    assert not checker.holds(phrase, other) or checker.beaten_by_unseen(set(other))
                checked[phrase.key] = phrase

    catalogue = (LOCALES / "en" / "daidi_advice.ftl").read_text(encoding="utf-8")
    assert {*checked, "rather-a-pass"} == set(re.findall(r"^(?:hint|rather)\S+", catalogue, re.M))
    for language in LANGUAGES:
        said = {Words(language).say(phrase) for phrase in checked.values()}
        assert len(said) == len(checked)


@pytest.mark.parametrize(
    ("hand", "rival", "move", "said"),
    [
        ("9H", LONG, "9H", "It empties your hand and wins."),
        ("3H 2S", LONG, "2S", "Nobody can beat it, and then you can go out for certain."),
        ("3H 5H 2S", LONG, "2S", "Nobody can beat it, so you lead next."),
        ("9H JH KH", "3C", "KH", "A rival is down to one card, and this is your highest."),
        ("9H JH KH", LONG, "9H", "The rest of your hand makes just 2 plays."),
        ("3H 5H 7S JH QD", LONG, "JH", "It is the lowest single that you can play without"),
        ("3H 5H 7S 2D", LONG, "2D", "Only 3 unseen cards are higher."),
        ("3H 5H 7S AH AS", LONG, "AH", "It is the lowest single that you can play."),
        ("3H 4H", LONG, "pass", "You have nothing that you can play."),
        ("9H 9S", LONG, "pass", "Every play that you have would break up a combination."),
        ("3H AH", LONG, "pass", "Every play that you have would spend an ace or a 2."),
    ],
)
def test_the_reason_fits_the_move(hand, rival, move, said):
    deal = set_up(f"8D {rival}", hand, moves=["8D"])
    assert Words().say(reason(on_turn(deal), read_move(move))).startswith(said)


def test_with_nothing_to_be_said_for_a_move_nothing_is():
    deal = set_up(f"8D {LONG}", "3H 5H 7S KD KH KS", moves=["8D"])
    assert Words().say(reason(on_turn(deal), read_move("KS"))) == ""


def test_two_fours_of_a_kind_are_told_apart_by_their_fifth_card():
    view = on_turn(set_up("8D 8C 8H 8S 3D 5H 5S", "3C 4C 6C 7C 9C JC"))
    why = contrast(view, read_move("3D 8D 8C 8H 8S"), read_move("5H 8D 8C 8H 8S"))
    assert Words().say(why) == "It leaves a hand of one play, and 8♠ 8♥ 8♣ 8♦ 5♥ leaves one of 2."

"""Every reason that the advice gives is true of its move, and false of the alternative."""

import re
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import permutations
from random import Random

import pytest

from data.games import DAIDI
from data.words import LANGUAGES, LOCALES, Words
from engine.daidi.cards import read_move
from engine.daidi.deal import Deal
from engine.daidi.players.advice import explain, hint
from engine.daidi.players.facts import Facts
from engine.daidi.players.reasons import Comparison, forced
from engine.daidi.players.solver import is_solvable
from engine.daidi.players.trial import try_out
from engine.daidi.rules import CLASSIC, Rules
from engine.phrase import Phrase
from tests.players.checker import Checker, TooLong, sentences, winning_moves
from tests.players.deals import (
    ending_for_places,
    odd_deal,
    on_turn,
    open_ending,
    random_turns,
    set_up,
)

LONG = "3C 4C 5C 6C 7C 9C 10C JC"
SINGLES = "3H 5D 8S QH KS AH 2H"


def at_random():
    """Positions, a few of their legal moves, and whether to spend a trial on the first two."""
    rng = Random(0)
    for seed in range(9):
        turns = list(random_turns(odd_deal(seed), seed))
        deals = [(deal, False) for deal in turns[:-25:12]]
        deals += [(deal, place % 10 == 0) for place, deal in enumerate(turns[-25:])]
        for ending in (open_ending(seed, 9), ending_for_places(seed, 9)):
            deals += [(deal, place < 2) for place, deal in enumerate(random_turns(ending, seed))]
        for deal, tried in deals:
            legal = on_turn(deal).legal()
            yield deal, rng.sample(legal, min(len(legal), 3)), tried


def rarities():
    """Moves whose reasons random play seldom calls for."""
    hands = map(read_move, (f"8D {LONG}", "4H 9H 9S", "5D 6D 7D 7H"))
    drawing = Deal.laid_out(CLASSIC, hands, read_move("KD"), leader=0).apply(0, "8D")
    second = set_up("AD", "4D 9H 2H 2S", LONG, moves=["AD", "pass", "pass"], play_on=True)
    for deal, *moves in [
        (set_up("8D 8H " + LONG, "9H 9S 2S", moves=["8D 8H"]), "pass", "9H 9S"),
        (set_up("8D 8H " + LONG, "4H 9H 9S KH KS", moves=["8D 8H"]), "KH KS", "9H 9S"),
        (set_up("9H KH", "3C", "4C", careless_pays=True), "KH", "9H"),
        (set_up("4H 4S 5H 7H 9H", "3C", "4C 5C"), "4H 4S", "5H"),
        (set_up("4H 4S 5H 5S 9H", "3C 6C 7C"), "4H 4S", "9H"),
        (set_up("4H 4S 2H", LONG), "2H", "4H"),
        (set_up("3H 3S 3D 5H 5S 9H", LONG), "3H 3S 3D 5H 5S", "9H"),
        (set_up(f"8D {LONG}", "4H 5H 2H", "5D 6D", moves=["8D"]), "2H", "pass"),
        (set_up(f"8D {LONG}", "4H 4S 2H", "5D 6D", moves=["8D"]), "2H", "pass"),
        (set_up("4H 4S AH AS", LONG), "4H 4S", "4H"),
        (set_up(SINGLES, LONG), "3H", "2H"),
        (set_up("AD", SINGLES, LONG, moves=["AD", "pass", "pass"], play_on=True), "3H", "2H"),
        (set_up("3H 3S 5D 7H 9D JH KD 2D 2C 2H", "4C 5C", penalty="9"), "3H 3S", "5D"),
        (set_up("3H 4H 5H 6H 7D 8D", LONG), "3H 4H 5H 6H 7D", "8D"),
        (set_up("3H 3S 5D 5H 9D 9H 9S KD KH KS", LONG), "3H 3S KD KH KS", "5D 5H 9D 9H 9S"),
        (drawing, "9H", "pass"),
        (second, "9H", "2H 2S"),
    ]:
        yield deal, list(map(read_move, moves)), True


def reasons_at(deal, moves, tried):
    facts = Facts(view := on_turn(deal))
    if len(view.legal()) == 1:
        yield forced(facts, moves[0]), moves[0], None
    for move, other in permutations(moves, 2):
        yield Comparison(facts, move, other).for_a_hint(close=False), move, None
    for move, other in permutations(moves[:2] if tried else (), 2):
        trial = try_out(DAIDI.master, view, move, other)
        comparison = Comparison(facts, move, other, trial)
        for reason in (comparison.for_a_hint(close=True), comparison.for_a_review()):
            yield reason, move, lambda _, trial=trial: trial


@cache
def checked():
    found = []
    for deal, moves, tried in (*at_random(), *rarities()):
        checker = Checker(deal)
        for reason, move, trial in reasons_at(deal, moves, tried):
            with suppress(TooLong):
                found.append((checker.verdict(reason, move, trial), reason, move, deal))
    return found


def half_solved():
    """Wins that the solver proves, with too little work left to settle the other move."""
    for_a_place = list(random_turns(ending_for_places(19, 18), 0))[1]
    for deal, *moves in (
        (open_ending(7, 18), "3S 7S 10S QS 2S", "2S 2H"),
        (for_a_place, "2D", "pass"),
    ):
        move, other = map(read_move, moves)
        reason = Comparison(Facts(on_turn(deal), 30), move, other).for_a_review()
        yield Checker(deal).verdict(reason, move), reason


def test_a_win_is_real_even_where_the_other_move_could_not_be_worked_out():
    for verdict, reason in half_solved():
        assert verdict != "false" and "could not work out" in Words().say(reason)


def test_no_reason_for_any_legal_move_is_false_or_as_true_of_the_other():
    for verdict, reason, move, deal in checked():
        assert verdict not in ("false", "idle"), (verdict, reason, move, deal.record())
    assert Counter(verdict for verdict, *_ in checked())["contrast"] > 700


def test_the_sentences_are_all_put_to_the_checker_and_differ_in_every_language():
    reasons = [reason for _, reason, *_ in (*checked(), *half_solved())]
    given = {each.key: each for reason in reasons for each in sentences(reason)}
    catalogue = (LOCALES / "en" / "daidi_advice.ftl").read_text(encoding="utf-8")
    keys = set(re.findall(r"^(?:hint|rather|then|plan|odds)\S+", catalogue, re.M))
    assert keys - set(given) == {"hint-and", "rather-a-pass", "rather-the-other"}
    for language in LANGUAGES:
        assert len({Words(language).say(each) for each in given.values()}) == len(given)


def test_the_checkers_search_agrees_with_trying_everything():
    for seed in range(12):
        for deal in (open_ending(seed, 9), *random_turns(ending_for_places(seed, 8), seed)):
            if is_solvable(view := on_turn(deal)):
                wins = Checker(deal).forces_win
                assert [move for move in view.legal() if wins(frozenset(move))] == winning_moves(
                    deal
                )


@pytest.mark.parametrize(
    ("move", "reason", "verdict"),
    [
        ("9H", Phrase("rather-weaker", other="QC"), "contrast"),
        ("QC", Phrase("rather-weaker", other="9H"), "false"),
        ("9H", Phrase("rather-weaker", other="5H"), "idle"),
        ("9H", Phrase("rather-together", other="QC", cards="5H 5S"), "false"),
        ("2S", Phrase("then-sure"), "idle"),
        ("9H", Phrase("rather-judgement", other="QC"), "unsure"),
    ],
)
def test_the_checker_tells_a_contrast_from_what_is_false_or_idle(move, reason, verdict):
    deal = set_up(f"8D {LONG}", "5H 5S 9H QC 2S", moves=["8D"])
    faces = {name: " ".join(map(str, read_move(cards))) for name, cards in reason.details.items()}
    assert Checker(deal).verdict(Phrase(reason.key, **faces), read_move(move)) == verdict


def test_the_checker_counts_a_trials_wins_for_itself():
    deal = set_up(f"8D {LONG}", "4D 9H 2S", moves=["8D"], two_of_spades=False)
    move, other = read_move("9H"), ()
    trial = try_out(DAIDI.master, on_turn(deal), move, other)
    wins, others = (sum(run.won for run in runs) for runs in (trial.runs, trial.other_runs))
    for claimed, verdict in ((wins, "contrast"), (wins - 1, "false")):
        odds = Phrase(
            "odds-wins", wins=claimed, runs=40, others=others, other=Phrase("rather-a-pass")
        )
        assert Checker(deal).verdict(odds, move, lambda _: trial) == verdict


def said(deal):
    move, reason = hint(DAIDI.master, on_turn(deal))
    return f"{' '.join(map(str, move)) or 'Pass'}. {Words().say(reason)}"


def compared(deal, move, other):
    return Words().say(explain(DAIDI.master, on_turn(deal), read_move(move), read_move(other)))


def test_a_hint_gives_the_plan_and_how_often_it_works():
    deal = set_up(f"8D {LONG}", "4D 9H 2S", moves=["8D"])
    assert re.fullmatch(
        r"9♥\. Win the lead later with 2♠, then go out with 4♦\. "
        r"That worked in \d+ of 40 simulations; .+ won \d+\.",
        said(deal),
    )


def test_moves_that_are_as_good_as_each_other_are_said_to_be():
    assert said(set_up("2D 2C 2H 2S", LONG)).endswith("is just as sure.")
    assert "little" in said(set_up("5H 6S 9D JH KD", LONG))


def test_a_hint_is_set_against_the_move_that_an_ordinary_player_would_make():
    differing = 0
    for deal in random_turns(Deal.shuffled(CLASSIC, 4, Random(3)), 3):
        view = on_turn(deal)
        move, reason = hint(DAIDI.master, view, hurried=True)
        natural = read_move(DAIDI.choose("normal", view, Random(0)))
        if [card.rank for card in move] != [card.rank for card in natural]:
            differing += 1
            assert Checker(deal).alternative(reason) == set(natural)
    assert differing > 3


def test_splitting_a_set_has_a_reason():
    deal = set_up(f"8D {LONG}", "3H 5H 7S KD KH KS", moves=["8D"])
    assert compared(deal, "KS", "pass").startswith("It is worth splitting K♠ K♥ K♦: a pass gives")


def test_five_cards_are_not_praised_for_being_five_where_every_play_is():
    deal = set_up(f"3D 4D 5S 6D 7D {LONG}", "5H 6H 7H 8D 9S 10D KH", moves=["3D 4D 5S 6D 7D"])
    assert compared(deal, "5H 6H 7H 8D 9S", "6H 7H 8D 9S 10D").startswith(
        "It is weaker than 6♥ 7♥ 8♦ 9♠ 10♦"
    )


def test_a_card_that_both_moves_keep_is_no_reason():
    deal = set_up(f"8D {LONG}", "3H 5H 7S QC KD KH 2S", moves=["8D"])
    assert compared(deal, "QC", "KD").startswith("It keeps K♥ K♦ for later, which K♦ would break")


def test_a_set_that_is_played_is_not_said_to_be_kept():
    deal = set_up("3H 5H 8D 8C 8S 10H 10S", LONG)
    assert "keeps" not in compared(deal, "8D 8C 8S 10H 10S", "8S")


def test_the_same_straight_with_another_card_is_not_said_to_break_it_up():
    facts = Facts(on_turn(set_up("4D 5H 5S 6S 7D 8H QS", LONG)))
    assert facts.saved(read_move("5H"), read_move("4D 5H 6S 7D 8H")) is None


def test_two_fours_of_a_kind_are_told_apart_by_their_fifth_card():
    view = on_turn(set_up("8D 8C 8H 8S 3D 5H 5S", "3C 4C 6C 7C 9C JC"))
    moves = read_move("3D 8D 8C 8H 8S"), read_move("5H 8D 8C 8H 8S")
    why = Words().say(Comparison(Facts(view), *moves).for_a_review())
    assert why == "It keeps 5♠ 5♥ for later, which 8♠ 8♥ 8♣ 8♦ 5♥ would break up."


def test_a_plan_names_no_card_that_the_seat_was_only_imagined_to_draw():
    drawn = 0
    for deal in list(random_turns(Deal.shuffled(Rules(hand_size=13), 2, Random(2)), 2))[-12:]:
        view = on_turn(deal)
        drawn += view.position.pile > 0
        assert set(re.findall(r"\w+[♦♣♥♠]", said(deal))) <= set(map(str, view.hand))
    assert drawn

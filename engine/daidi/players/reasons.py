"""Reasons for moves. Search gives none of its own, so each is a fact that the player can check."""

from __future__ import annotations

from collections.abc import Iterator

from engine.daidi.cards import RANKS, Cards
from engine.daidi.naming import place_name, show_play
from engine.daidi.players.facts import Facts
from engine.daidi.players.normal import NEARLY_OUT
from engine.daidi.players.plan import ACE
from engine.daidi.position import View
from engine.phrase import Phrase

NO_REASON = Phrase("hint-none")
_FEW = 3


def reason(view: View, move: Cards) -> Phrase:
    """The most telling thing that is true of a legal move, if anything is."""
    facts = Facts(view)
    return next(_for_play(facts, move) if move else _for_pass(facts), NO_REASON)


def contrast(view: View, move: Cards, other: Cards) -> Phrase:
    """Something to be said for one legal move that cannot be said for another."""
    play = view.check(other)
    named = show_play(play, view.position.rules) if play else Phrase("rather-a-pass")
    found = next(_differences(Facts(view), move, other))
    return Phrase(found.key, other=named, **found.details)


def _winning(facts: Facts, key: str) -> Phrase:
    """Once the winner has gone out, all that is left to win is the next place."""
    if out := facts.view.position.out:
        return Phrase(f"{key}-place", place=place_name(len(out) + 1))
    return Phrase(key)


def _for_play(facts: Facts, move: Cards) -> Iterator[Phrase]:
    view, rest, size = facts.view, facts.rest(move), len(move)
    alike = [play.cards for play in view.plays() if len(play.cards) == size]
    if not rest:
        yield _winning(facts, "hint-go-out")
    if len(view.legal()) == 1:
        yield Phrase("hint-only")
    if facts.stays_sure(move):
        yield Phrase("hint-sure")
    if facts.forces_win(move):
        yield _winning(facts, "hint-forces-win")
    if facts.holds(move):
        yield Phrase("hint-unbeatable")
    if facts.shortest_hand < size and facts.shortest_hand <= NEARLY_OUT:
        yield Phrase("hint-too-many", held=facts.shortest_hand)
    if facts.shortest_hand == size == 1 and facts.top(move) > facts.top(rest):
        yield Phrase("hint-block")
    if size == 1 and facts.above(move[0]) <= _FEW:
        yield Phrase("hint-few-above", higher=facts.above(move[0]))
    if len(rest) > 1 and (plays := facts.plays_needed(move)) and plays <= 2:
        yield Phrase("hint-few-plays", plays=plays)
    if size == 5:
        yield Phrase("hint-five")
    if not facts.broken_by(move):
        tidy = [other for other in alike if not facts.broken_by(other)]
        lowest = len(alike) > 1 and set(tidy[0]) == set(move)
        yield Phrase("hint-low" if lowest else "hint-tidy", size=size)
    if len(alike) > 1 and set(alike[0]) == set(move):
        yield Phrase("hint-lowest", size=size)
    if size > 1 and all(card.rank != move[0].rank for card in rest):
        yield Phrase("hint-whole-rank", rank=RANKS[move[0].rank])
    if not facts.above(rest[-1]) and not view.strands(move):
        yield Phrase("hint-keeps-top", card=str(rest[-1]))
    if size == 1 and all(card.rank != move[0].rank for card in rest):
        yield Phrase("hint-lone", rank=RANKS[move[0].rank])


def _for_pass(facts: Facts) -> Iterator[Phrase]:
    plays = [play.cards for play in facts.view.plays()]
    if not plays:
        yield Phrase("hint-no-play")
    if all(map(facts.view.strands, plays)):
        yield Phrase("hint-two-of-spades")
    if facts.forces_win(()):
        yield _winning(facts, "hint-forces-win")
    if all(any(card.rank >= ACE for card in play) for play in plays):
        yield Phrase("hint-save")
    if all(map(facts.broken_by, plays)):
        yield Phrase("hint-keep-together")


def _differences(facts: Facts, move: Cards, other: Cards) -> Iterator[Phrase]:
    """Ends with a card that only one of the two plays, so there is always something to say."""
    view, rules = facts.view, facts.rules
    if not facts.rest(move):
        yield _winning(facts, "hint-go-out")
    if view.strands(other) and not view.strands(move):
        yield Phrase("rather-strands")
    if (
        facts.stays_sure(move)
        and not facts.holds(other)
        and (not other or facts.unseen_beat(other))
    ):
        yield Phrase("hint-sure")
    if facts.forces_win(move) and facts.forces_win(other) is False:
        yield _winning(facts, "rather-forces-win")
    if view.careless(other) and not view.careless(move) and len(view.position.counts) > 2:
        yield Phrase("rather-careless")
    if 0 < len(other) <= facts.shortest_hand < len(move) and facts.shortest_hand <= NEARLY_OUT:
        yield Phrase("rather-too-many", held=facts.shortest_hand)
    if move and other and not facts.unseen_beat(move) and facts.unseen_beat(other):
        yield Phrase("rather-unbeatable")
    plays, others = facts.plays_needed(move), facts.plays_needed(other)
    if plays and others and plays < others:
        yield Phrase("rather-fewer-plays", plays=plays, others=others)
    spent = rules.ranking.sort(set(move) - set(other))
    kept = rules.ranking.sort(set(other) - set(move))
    keeps_higher = facts.top(kept) > facts.top(spent)
    if keeps_higher and kept[-1].rank >= ACE:
        yield Phrase("rather-keeps", card=str(kept[-1]))
    broken = set(facts.broken_by(move))
    for play in facts.broken_by(other):
        if play not in broken:
            yield Phrase("rather-together", cards=show_play(play, rules))
    if len(move) > len(other):
        yield Phrase("rather-more", more=len(move) - len(other))
    if keeps_higher:
        yield Phrase("rather-keeps", card=str(kept[-1]))
    if len(move) == len(other) == 1 and facts.above(move[0]) < facts.above(other[0]):
        yield Phrase("rather-higher", higher=facts.above(move[0]), others=facts.above(other[0]))
    yield Phrase("rather-sheds", card=str(spent[0]))

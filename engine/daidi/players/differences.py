"""What can be said for one move and not for another. Each sentence names the other."""

from __future__ import annotations

from collections.abc import Iterator

from engine.daidi.cards import PASS, TWO_OF_SPADES, Card, Cards, count_twos
from engine.daidi.naming import show_play
from engine.daidi.players.facts import Facts
from engine.daidi.players.normal import NEARLY_OUT
from engine.daidi.players.plan import KING
from engine.daidi.rules import Rules
from engine.phrase import Phrase

# A card is a likely winner if at most one unseen card in so many is higher.
_FEW = 5
# In a rival's cards: one who is likely to go out soon, and one who could with a single play.
_NEAR, _WITHIN_REACH = 3, 5
# A single is harder to beat if it has at most this share of the other's higher cards.
_HARDER = 0.75


def named(move: Cards, rules: Rules) -> str | Phrase:
    return shown(move, rules) if move else Phrase("rather-a-pass")


def shown(cards: Cards, rules: Rules) -> str:
    play = rules.ranking.judge(cards)
    assert play is not None
    return show_play(play, rules)


class Differences:
    """Between two legal moves. Each method gives the most telling of its sort first."""

    def __init__(self, facts: Facts, move: Cards, other: Cards) -> None:
        self._facts, self._move, self._other = facts, move, other

    def blunders(self) -> Iterator[Phrase]:
        """What rules the other move out."""
        view, move, other = self._facts.view, self._move, self._other
        if view.strands(other) and not view.strands(move):
            yield self._say("rather-strands")
        if view.careless(other) and not view.careless(move) and len(view.position.counts) > 2:
            yield self._say("rather-careless")

    def dangers(self) -> Iterator[Phrase]:
        """What matters because a rival is nearly out."""
        facts, move, other = self._facts, self._move, self._other
        held = min(facts.answerers(move), default=0)
        if 0 < len(other) <= held < len(move) and held <= NEARLY_OUT and not facts.holds(other):
            yield self._say("rather-too-many", held=held)
        outs, others = self._outs(move), self._outs(other)
        if outs is not None and others is not None and outs < others:
            yield self._say("rather-block", outs=outs, others=others)
        position = facts.view.position
        held = 0 if position.played_by is None else position.counts[position.played_by]
        if not other and 0 < held <= _NEAR:
            yield self._say("rather-stop", held=held)
        if facts.shortest_hand <= _WITHIN_REACH:
            if facts.rules.twos_held and count_twos(move) > count_twos(other):
                yield self._say("rather-twos")
            left, others = (len(facts.rest(each)) for each in (move, other))
            if facts.rules.multiplier(left) < facts.rules.multiplier(others):
                yield self._say("rather-penalty", left=left)

    def shape(self) -> Iterator[Phrase]:
        """What the two moves do to the rest of the hand."""
        facts, move, other = self._facts, self._move, self._other
        if saved := facts.saved(move, other):
            yield self._say("rather-together", cards=show_play(saved, facts.rules))
        if move and other:
            yield from self._fewer_plays()
        kept = facts.rules.ranking.sort(set(other) - set(move))
        higher = facts.top(kept) > facts.top(tuple(set(move) - set(other)))
        if higher and self._is_winner(kept[-1]) and not facts.view.strands(move):
            if len(other) == 1:
                yield self._say("rather-saves", higher=len(facts.above(kept[-1])))
            else:
                yield self._say("rather-spends", card=str(kept[-1]))

    def habits(self) -> Iterator[Phrase]:
        """The rules of thumb that the move follows and the other does not."""
        if self._move:
            yield from self._over_a_play() if self._other else self._over_a_pass()
        else:
            yield from self._keeps_a_choice()

    def _over_a_pass(self) -> Iterator[Phrase]:
        facts, move = self._facts, self._move
        split = next((play for play in facts.sorted_out(PASS) if facts.wrecks(move, play)), None)
        if split and self._gives_the_lead():
            yield self._say("rather-split", cards=show_play(split, facts.rules))
        if len(move) == 1 and self._is_winner(move[0]):
            yield self._say("rather-chance", higher=len(facts.above(move[0])))
        if facts.is_spare(move) and move[0].rank < KING:
            yield self._say("rather-spare", size=len(move))
        if self._gives_the_lead():
            yield self._say("rather-contest")
        if facts.after(PASS).history[-1].drew:
            yield self._say("rather-draws")
        yield from self._fewer_plays()
        if split and (others := facts.plays_needed(PASS)) and facts.plays_needed(move) == others:
            yield self._say("rather-free", cards=show_play(split, facts.rules))

    def _over_a_play(self) -> Iterator[Phrase]:
        facts, move, other = self._facts, self._move, self._other
        # The best five cards of one kind need not beat those of another.
        open_to_both = len(other) != len(move) < 5 and not facts.holds(other)
        if open_to_both and (cover := self._cover(move)) and not self._cover(other):
            yield self._say("rather-covered", cards=shown(cover, facts.rules))
        lone, others = facts.unpaired(move), facts.unpaired(other)
        tidier = len(facts.sorted_out(move)) <= len(facts.sorted_out(other))
        if tidier and lone < others and len(move) == len(other) > 1:
            yield self._say("rather-unpaired", lone=lone, others=others)
        play, rival = facts.view.check(move), facts.view.check(other)
        assert play and rival
        if len(move) == len(other) and facts.rules.beats(rival, play):
            yield self._say("rather-weaker")
        if facts.is_spare(move) and not facts.is_spare(other):
            yield from self._keeps_a_choice()
        if len(move) > len(other):
            losing = facts.shortest_hand <= _NEAR and not facts.rules.play_on
            key = "rather-cut-loss" if losing else "rather-more"
            yield self._say(key, more=len(move) - len(other))
        if len(move) > 1 and (lowest := facts.view.hand[0]) in set(move) - set(other):
            yield self._say("rather-lowest", card=str(lowest))
        if len(move) == len(other) == 1:
            higher, others = (len(facts.above(each[0])) for each in (move, other))
            if others and higher <= others * _HARDER:
                yield self._say("rather-higher", higher=higher, others=others)
        elif len(move) == len(other) and self._answers(move) < self._answers(other):
            yield self._say("rather-harder")
        if facts.top(move) < facts.top(other):
            yield self._say("rather-low-first", card=str(other[-1]), size=len(other))
        yield from self._keeps_a_choice()

    def _keeps_a_choice(self) -> Iterator[Phrase]:
        """Any combination that only the other move wrecks, even one that may never be played."""
        facts = self._facts
        for play in facts.rules.ranking.plays(facts.rest(self._move)):
            if facts.wrecks(self._other, play):
                yield self._say("rather-together", cards=show_play(play, facts.rules))

    def _fewer_plays(self) -> Iterator[Phrase]:
        plays, others = map(self._facts.plays_needed, (self._move, self._other))
        if plays and others and plays < others:
            yield self._say("rather-fewer-plays", plays=plays, others=others)

    def _is_winner(self, card: Card) -> bool:
        return len(self._facts.above(card)) * _FEW <= len(self._facts.unseen)

    def _answers(self, play: Cards) -> int:
        return self._facts.answers(play, max(self._facts.answerers(self._move), default=0))

    def _cover(self, move: Cards) -> Cards:
        """If this play may be beaten, the lowest of its size left in hand that cannot be."""
        facts = self._facts
        if facts.holds(move) or facts.view.strands(move):
            return PASS
        left = (play.cards for play in facts.rules.ranking.plays(facts.rest(move)))
        tops = (cards for cards in left if len(cards) == len(move) and not self._answers(cards))
        return next(tops, PASS)

    def _gives_the_lead(self) -> bool:
        """Whether a pass ends the trick in a rival's favour."""
        after = self._facts.after(PASS)
        return after.to_beat is None and after.turn != self._facts.view.seat

    def _outs(self, move: Cards) -> int | None:
        """If this leaves a single for a rival with one card, how many cards would let them out."""
        facts = self._facts
        facing = facts.after(move).to_beat
        if not facing or len(facing.cards) > 1 or 1 not in facts.answerers(move):
            return None
        barred = {TWO_OF_SPADES} if facts.rules.two_of_spades else set()
        return len(set(facts.above(facing.cards[0])) - barred)

    def _say(self, key: str, **details: str | int) -> Phrase:
        return Phrase(key, other=named(self._other, self._facts.rules), **details)

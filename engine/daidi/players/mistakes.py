"""The kinds of mistake that a review tells apart."""

from __future__ import annotations

from enum import StrEnum

from engine.daidi.cards import Cards
from engine.daidi.players.facts import Facts
from engine.daidi.players.normal import NEARLY_OUT
from engine.daidi.players.plan import KING
from engine.phrase import Phrase


class Mistake(StrEnum):
    """Totals are stored under these values, so none may change."""

    MISSED_OUT = "missed_out"
    NO_BLOCK = "no_block"
    PASSED = "passed"
    BROKE_SET = "broke_set"
    SPENT_HIGH = "spent_high"
    NO_PASS = "no_pass"
    POOR_LEAD = "poor_lead"
    POOR_ANSWER = "poor_answer"

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"mistake-{self.replace('_', '-')}")


def kind_of(facts: Facts, played: Cards, better: Cards) -> Mistake:
    """The first kind that fits, in the order in which they are listed."""
    view = facts.view
    sure, as_sure = (facts.stays_sure(move) or facts.forces_win(move) for move in (better, played))
    if sure and not as_sure:
        return Mistake.MISSED_OUT
    if view.careless(played) or _leaves_an_opening(facts, played, better):
        return Mistake.NO_BLOCK
    if not played:
        return Mistake.PASSED
    if _breaks_a_set(facts, played) and not _breaks_a_set(facts, better):
        return Mistake.BROKE_SET
    spent = facts.rules.ranking.sort(set(played) - set(better))
    if spent and spent[-1].rank >= KING and facts.top(spent) > facts.top(better):
        return Mistake.SPENT_HIGH
    if not better:
        return Mistake.NO_PASS
    return Mistake.POOR_ANSWER if view.position.to_beat else Mistake.POOR_LEAD


def _breaks_a_set(facts: Facts, move: Cards) -> bool:
    """A move that puts the cards to use in a longer play breaks nothing."""
    sets = (play for play in facts.sorted_out(()) if len(play.cards) >= len(move))
    return any(facts.wrecks(move, play) for play in sets)


def _leaves_an_opening(facts: Facts, played: Cards, better: Cards) -> bool:
    """Whether a rival who is nearly out has an easier time of it than after the better move."""
    held = facts.shortest_hand
    if held > NEARLY_OUT or not better:
        return False
    if len(played) == len(better):
        return len(played) <= held and facts.top(played) < facts.top(better)
    return not played or len(played) <= held < len(better)

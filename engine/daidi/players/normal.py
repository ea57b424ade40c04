"""The normal player: keeps combinations whole, saves high cards, blocks whoever is nearly out."""

from __future__ import annotations

from engine.daidi.cards import PASS, RANKS, TWO_OF_SPADES, Cards
from engine.daidi.players.ending import rival_counts
from engine.daidi.plays import Kind, Play
from engine.daidi.position import View
from engine.daidi.rules import Rules

NEARLY_OUT = 2
_ACE = RANKS.index("A")


def choose(view: View) -> Cards:
    plays = view.plays()
    if not plays:
        return PASS
    for play in plays:
        if len(play.cards) == len(view.hand):
            return play.cards
    may_pass = view.may_pass
    plays = [play for play in plays if not view.strands(play.cards)] or ([] if may_pass else plays)
    if not plays:
        return PASS

    plan = arrange(view.hand, view.position.rules)
    if view.position.to_beat is None:
        return _lead(view, plays, plan).cards
    if answer := _follow(view, plays, plan):
        return answer.cards
    return PASS if may_pass else plays[0].cards


def arrange(hand: Cards, rules: Rules) -> list[Play]:
    """Sort a hand into few plays, as a person fans it out: the fives, then what is left by rank."""
    ranking, plan = rules.ranking, []
    fives = ranking.fives(hand)
    while fives:
        five = min(fives, key=lambda play: _ranks_left(hand, play.cards))
        if _ranks_left(hand, five.cards) >= _ranks_left(hand, PASS):
            break
        plan.append(five)
        hand = tuple(card for card in hand if card not in five.cards)
        fives = [play for play in fives if set(five.cards).isdisjoint(play.cards)]
    while hand:
        alike = tuple(card for card in hand[:3] if card.rank == hand[0].rank)
        # Aces and twos win more tricks one at a time.
        size = 1 if hand[0].rank >= _ACE and len(hand) > len(alike) else len(alike)
        play = ranking.judge(alike[:size]) or ranking.pairs(alike)[0]
        plan.append(play)
        hand = hand[len(play.cards) :]
    return plan


def _ranks_left(hand: Cards, played: Cards) -> int:
    return len({card >> 2 for card in hand if card not in played})


def _lead(view: View, plays: list[Play], plan: list[Play]) -> Play:
    planned = [play for play in plays if play in plan] or plays
    if len(plan) == 2 and planned[0].kind == planned[-1].kind and _is_high(planned[-1]):
        return planned[-1]
    # Never lead the size that lets somebody out, or if it must be, lead high.
    nearly_out = [held for held in rival_counts(view) if held <= NEARLY_OUT]
    safe = [play for play in planned if len(play.cards) not in nearly_out]
    if not safe:
        return planned[-1]
    return min(safe, key=lambda play: (play.kind < Kind.STRAIGHT, play.cards[0].rank))


def _follow(view: View, plays: list[Play], plan: list[Play]) -> Play | None:
    rivals, to_beat = rival_counts(view), view.position.to_beat
    assert to_beat is not None
    planned = [play for play in plays if play in plan]
    if min(rivals) <= NEARLY_OUT:
        return plays[-1] if len(to_beat.cards) in rivals else (planned or plays)[0]

    if not planned:
        # A combination may be broken up only if the hand takes no longer to play out.
        rest = tuple(card for card in view.hand if card not in plays[0].cards)
        if len(arrange(rest, view.position.rules)) >= len(plan):
            return None
    play = (planned or plays)[0]
    early = len(plan) > 4 and min(rivals) > 5
    last_high = not any(_is_high(other) for other in plan if other != play)
    spends = TWO_OF_SPADES in play.cards or play.is_bomb or last_high
    return None if early and _is_high(play) and spends else play


def _is_high(play: Play) -> bool:
    return play.is_bomb or (play.kind < Kind.STRAIGHT and play.cards[0].rank >= _ACE)

"""The normal player: keeps combinations whole, saves high cards, blocks whoever is nearly out."""

from __future__ import annotations

from engine.daidi.cards import PASS, Cards
from engine.daidi.players.ending import rival_counts, unseen_cards
from engine.daidi.players.plan import ACE, Scales, arrange, without
from engine.daidi.plays import Kind, Play
from engine.daidi.position import View

NEARLY_OUT = 2
_MOST_WEIGHED = 30
# Passing sheds nothing and gives up the trick, so it takes real harm to the hand to justify it.
_MOST_HARM = 3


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

    rules = view.position.rules
    scales = Scales(unseen_cards(view), rules)
    left = {
        play: scales.burden(without(plan, play, rules)) for play in planned + plays[:_MOST_WEIGHED]
    }
    play = min(left, key=left.__getitem__)
    if left[play] - scales.burden(plan) > _MOST_HARM:
        return None
    # With one rival, a pass hands over the lead.
    early = len(rivals) > 1 and len(plan) > 4 and min(rivals) > 5
    last_high = not any(_is_high(other) for other in plan if other != play)
    return None if early and _is_high(play) and (play.is_bomb or last_high) else play


def _is_high(play: Play) -> bool:
    return play.is_bomb or (play.kind < Kind.STRAIGHT and play.cards[0].rank >= ACE)

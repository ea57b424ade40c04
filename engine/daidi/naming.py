"""How players speak of plays, and of cards that fail to make one."""

from __future__ import annotations

from engine.daidi.cards import RANKS, SYMBOLS, Cards, show
from engine.daidi.plays import Kind, Play, Run
from engine.daidi.rules import Rules
from engine.phrase import Phrase, Refusal

_STRAIGHTS = (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH)


def laid_out(play: Play, rules: Rules) -> Cards:
    """The cards as a player puts them down: a run in order, or else the deciding ones first."""
    if play.kind in _STRAIGHTS:
        ranks = _run_of(play, rules).ranks
        return tuple(sorted(play.cards, key=lambda card: ranks.index(card.rank)))
    if play.kind == Kind.FLUSH:
        return play.cards
    middle = play.cards[len(play.cards) // 2].rank
    return tuple(sorted(play.cards, key=lambda card: card.rank == middle))[::-1]


def show_play(play: Play, rules: Rules) -> str:
    return show(laid_out(play, rules))


def name_play(play: Play, rules: Rules, key: str = "play-name") -> Phrase:
    """Such as "full house, 5s over 8s"."""
    first, *_, last = laid_out(play, rules) * 2
    return Phrase(
        key,
        kind=play.kind.name.lower(),
        card=str(first),
        first=RANKS[first.rank],
        last=RANKS[last.rank],
        suit=SYMBOLS[first.suit],
    )


def place_name(place: int) -> Phrase:
    """Such as "2nd"."""
    return Phrase("daidi-place", place=place)


def spell_run(ranks: tuple[int, ...]) -> str:
    return "-".join(RANKS[rank] for rank in ranks)


def why_no_play(cards: Cards, rules: Rules) -> Refusal:
    ranks = {card.rank for card in cards}
    if len(cards) == 3 and len(ranks) == 1:
        return Refusal("no-triples")
    if len(cards) != 5:
        reason = {2: "not-a-pair", 3: "not-a-triple", 4: "four-cards"}.get(len(cards), "too-many")
        return Refusal(reason, cards=show(cards))
    if len({card.suit for card in cards}) == 1:
        return Refusal("no-flushes")
    for low in ranks:
        run = tuple((low + step) % len(RANKS) for step in range(5))
        if ranks == set(run):
            return Refusal("not-a-straight", run=spell_run(run))
    return Refusal("not-five", cards=show(cards))


def why_too_weak(play: Play, to_beat: Play, rules: Rules) -> Refusal:
    cards, size = show_play(to_beat, rules), len(to_beat.cards)
    if rules.bombs and to_beat.is_bomb and not play.is_bomb:
        return Refusal("not-a-bomb", cards=cards)
    if len(play.cards) != size:
        return Refusal("wrong-size", cards=cards, size=size)
    if play.kind > to_beat.kind:
        return Refusal("same-kind", cards=cards)
    return Refusal("too-weak", play=name_play(play, rules, "play-subject"), cards=cards)


def _run_of(play: Play, rules: Rules) -> Run:
    return rules.ranking.runs[play.strength // 4]

"""Reasons for bets. A network gives none of its own, so each is a fact about the bets."""

from __future__ import annotations

from collections.abc import Iterator

from engine.phrase import Detail, Phrase
from engine.zebra.cards import CHANGE, ROUNDS, Bet, Decks, Side, ZebraCard, strength
from engine.zebra.phrases import name_bet, name_side
from engine.zebra.players.counting import Unseen, count
from engine.zebra.players.master import Prospect
from engine.zebra.players.situation import ALL_BETS, Situation
from engine.zebra.view import View

STRONG = 7
_LOW_POINT = 2
_OFTENER = 0.05  # A smaller difference in the chance of taking a POINT card explains nothing.


def reason(view: View, decks: Decks, bet: Bet) -> Phrase:
    """The most telling thing that is true of the master's favourite bet."""
    totals, may_count = view.totals_with(bet), _may_count(view, decks, bet)
    side = max(may_count, key=totals.on)
    best = _showing(view, side)
    if view.first and totals.on(side) > best:
        return Phrase("zebra-hint-ahead", total=totals.on(side), side=name_side(side), best=best)
    if not view.first and bet.side in may_count and bet.number >= STRONG:
        return Phrase("zebra-hint-strong")
    if strength(bet.card) < max(map(strength, view.hand)):
        return Phrase("zebra-hint-save")
    return Phrase("zebra-hint-best")


def contrast(view: View, decks: Decks, better: Prospect, worse: Prospect) -> Phrase:
    """The most telling thing that sets a bet apart from a worse one."""
    found = next(_differences(view, decks, better, worse))
    return Phrase(
        found.key, better=name_bet(better.bet), worse=name_bet(worse.bet), **found.details
    )


def _differences(view: View, decks: Decks, better: Prospect, worse: Prospect) -> Iterator[Phrase]:
    assert view.seat is not None
    oftener = better.takes - worse.takes
    leader, runner_up, *_ = view.ranking
    leads = view.scores[leader] > view.scores[runner_up]

    if oftener[view.seat] >= _OFTENER:
        yield from _for_winning(view, decks, better.bet, worse.bet)
        yield _chances("zebra-why-takes", better.takes[view.seat], worse.takes[view.seat])
    if view.round_number < ROUNDS:
        yield from _for_saving(view, better.bet, worse.bet)
    if leads and leader != view.seat and oftener[leader] <= -_OFTENER:
        yield _chances("zebra-why-leader", better.takes[leader], worse.takes[leader])
    if leads and leader == view.seat and oftener[leader] <= -_OFTENER and _may_cost(view, decks):
        yield _chances("zebra-why-risk", better.takes[leader], worse.takes[leader])
    if view.round_number < ROUNDS:
        yield from _for_later(view, decks, better.bet, worse.bet)
    yield _chances("zebra-why-wins", better.wins.mean(), worse.wins.mean())


def _for_winning(view: View, decks: Decks, better: Bet, worse: Bet) -> Iterator[Phrase]:
    assert view.seat is not None
    may_count = _may_count(view, decks, better)
    if may_count != _may_count(view, decks, worse):
        return
    now, high, low = view.totals(view.seat), view.totals_with(better), view.totals_with(worse)
    side = max(may_count, key=high.on)
    totals: dict[str, Detail] = {
        "side": name_side(side),
        "high": high.on(side),
        "low": low.on(side),
    }
    settled = may_count == [side] and view.rules.colour_change == "own_card"
    if settled and worse.side is side.other and high.on(side) > now.on(side) >= low.on(side):
        yield Phrase("zebra-why-colour", side=name_side(side))
    if view.first and high.on(side) > _showing(view, side) >= low.on(side):
        yield Phrase("zebra-why-ahead", best=_showing(view, side), **totals)
    if view.first and high.on(side) > max(map(low.on, may_count)):
        yield Phrase("zebra-why-total", **totals)


def _for_saving(view: View, better: Bet, worse: Bet) -> Iterator[Phrase]:
    assert view.point is not None
    spent, value = strength(worse.card), view.point.value
    if (
        value
        and value <= _LOW_POINT
        and not view.carried
        and spent >= STRONG > strength(better.card)
    ):
        yield Phrase("zebra-why-low-point", value=value)
    if spent >= STRONG and spent > strength(better.card):
        yield Phrase("zebra-why-saves")


def _for_later(view: View, decks: Decks, better: Bet, worse: Bet) -> Iterator[Phrase]:
    if better == CHANGE:
        yield Phrase("zebra-why-sheds")
    if isinstance(better.card, ZebraCard) and isinstance(worse.card, ZebraCard):
        leaning = count(view, decks).white_later - 0.5
        if leaning * (worse.card.white - better.card.white) > 0:
            side = Side.WHITE if leaning > 0 else Side.BLACK
            yield Phrase("zebra-why-later", side=name_side(side))


def _chances(key: str, better: float, worse: float) -> Phrase:
    return Phrase(key, with_better=round(100 * better), with_worse=round(100 * worse))


def _may_count(view: View, decks: Decks, bet: Bet) -> list[Side]:
    odds = Situation.of(view, decks).odds()[0, ALL_BETS.index(bet)]
    return [side for side, chance in zip(Side, odds, strict=True) if chance > 0]


def _may_cost(view: View, decks: Decks) -> bool:
    """Whether a card at stake could score less than nothing."""
    unseen = Unseen(view, decks)
    return not view.carried and min(unseen.scores(unseen.at_stake[-1])) < 0


def _showing(view: View, side: Side) -> int:
    """The highest total that another seat shows."""
    return max(view.totals(seat).on(side) for seat in range(view.seats) if seat != view.seat)

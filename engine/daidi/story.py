"""A deal told in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from engine.daidi.cards import show
from engine.daidi.naming import name_play, place_name, show_play
from engine.daidi.position import Position, Turn
from engine.daidi.reckoning import Loss, Reckoning
from engine.daidi.rules import NAMED_PENALTIES, Rules
from engine.phrase import Phrase, Typed


def tell_turn(turn: Turn, rules: Rules, name: str) -> Phrase:
    if turn.play is None:
        return Phrase("daidi-drew" if turn.drew else "daidi-passed", name=Typed(name))
    cards = show_play(turn.play, rules)
    if len(turn.play.cards) < 5:
        return Phrase("daidi-played", name=Typed(name), cards=cards)
    play = name_play(turn.play, rules)
    return Phrase("daidi-played-five", name=Typed(name), cards=cards, play=play)


def tell_latest(position: Position, names: Sequence[str]) -> Iterator[Phrase]:
    for turn in position.history[-1:]:
        yield tell_turn(turn, position.rules, names[turn.seat])
    if position.rules.play_on:
        yield from tell_places_taken(position, names)
    elif position.reckoning:
        yield tell_win(position.reckoning, names)
    if reckoning := position.reckoning:
        if _needs_explaining(reckoning, position.rules):
            yield from tell_reckoning(reckoning, names)
        for payer, payee, chips in reckoning.outcome.payments:
            yield Phrase(
                "daidi-paid", payer=Typed(names[payer]), payee=Typed(names[payee]), chips=chips
            )


def tell_places_taken(position: Position, names: Sequence[str]) -> Iterator[Phrase]:
    """Playing on: the place that the latest move took, and the last one if that ended the deal."""
    for turn in position.history[-1:]:
        if place := position.place_of(turn.seat):
            key = "daidi-out-first" if place == 1 else "daidi-out"
            yield Phrase(key, name=Typed(names[turn.seat]), place=place_name(place))
    if position.turn is None:
        [last] = position.holders
        yield Phrase("daidi-left-last", name=Typed(names[last]), place=place_name(len(names)))


def tell_win(reckoning: Reckoning, names: Sequence[str]) -> Phrase:
    name = Typed(names[reckoning.winner])
    if reckoning.dragon:
        return Phrase("daidi-dragon", name=name, cards=show(reckoning.dragon))
    return Phrase("daidi-won", name=name)


def tell_loss(loss: Loss) -> Phrase:
    """Such as "13 cards × 5 × 3 (penalty for 13 left) × 4 (two 2s held) = 780"."""
    if loss.place:
        ahead = Phrase(
            "loss-place", place=place_name(loss.place), ahead=loss.stakes, stake=loss.stake
        )
        return Phrase("loss-total", product=ahead, chips=loss.chips)
    product = Phrase("loss-cards", cards=loss.cards, stake=loss.stake)
    if loss.multiplier > 1:
        product = Phrase("loss-many", product=product, times=loss.multiplier, cards=loss.cards)
    if loss.twos:
        product = Phrase("loss-twos", product=product, times=2**loss.twos, twos=loss.twos)
    if loss.two_finish:
        product = Phrase("loss-two-finish", product=product)
    return Phrase("loss-total", product=product, chips=loss.chips)


def tell_reckoning(reckoning: Reckoning, names: Sequence[str]) -> Iterator[Phrase]:
    """Each loser's arithmetic, and then what became of the losses."""
    for name, loss in zip(names, reckoning.losses, strict=True):
        if loss.chips:
            yield Phrase("loss-of", name=Typed(name), loss=tell_loss(loss))
    yield from tell_transfers(reckoning, names)


def tell_transfers(reckoning: Reckoning, names: Sequence[str]) -> Iterator[Phrase]:
    """Why the payments differ from the losses, which takes two losers or more."""
    if len(names) == 2:
        return
    if (seat := reckoning.careless) is not None:
        yield Phrase("loss-careless", name=Typed(names[seat]), chips=reckoning.owed[seat])
    if reckoning.everyone:
        yield Phrase("loss-everyone")


def _needs_explaining(reckoning: Reckoning, rules: Rules) -> bool:
    """Whether the cards left and a named penalty are not enough to account for the payments."""
    doubled = any(loss.doublings for loss in reckoning.losses)
    moved = reckoning.careless is not None or reckoning.everyone
    return doubled or moved or rules.play_on or rules.penalty not in NAMED_PENALTIES

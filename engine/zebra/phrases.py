"""Cards, reveals and results in words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce

from engine.phrase import Detail, Phrase, Typed
from engine.zebra.cards import Bet, Card, Face, Pair, Side, ZebraCard
from engine.zebra.rules import Totals
from engine.zebra.view import View

DOTS = {Side.WHITE: "⚪", Side.BLACK: "⚫"}


def listed(items: Iterable[Detail]) -> Detail:
    """One or more things, with the reader's commas between them."""
    return reduce(lambda items, last: Phrase("zebra-list", items=items, last=last), items)


def name_card(card: Card) -> Phrase:
    if isinstance(card, ZebraCard):
        return Phrase("zebra-card", white=card.white, black=card.black)
    return Phrase("zebra-special", card=card.name.lower())


def list_cards(cards: Iterable[Card]) -> Detail:
    return listed(map(name_card, cards))


def name_side(side: Side) -> Phrase:
    return Phrase(f"zebra-{side}")


def name_bet(bet: Bet) -> Phrase:
    if bet.side is None:
        return name_card(bet.card)
    return Phrase("zebra-number", side=name_side(bet.side), number=bet.number)


def name_point(face: Face) -> Phrase:
    if face.side is None:
        return Phrase("zebra-point-value", value=face.value or 0)
    if face.value is None:
        return Phrase("zebra-point-side", side=name_side(face.side))
    return Phrase("zebra-number", side=name_side(face.side), number=face.value)


def name_totals(totals: Totals) -> Phrase:
    return Phrase("zebra-totals", white=totals.white, black=totals.black)


def signed(points: int) -> str:
    return str(points).replace("-", "−")


def show_pair(pair: Pair) -> str:
    return f"{DOTS[pair.point.side]}{pair.point.value} {pair.gamble} = {signed(pair.score)}"


def tell_bets(name: str, bets: Sequence[Bet], totals: Totals) -> Phrase:
    said = listed(map(name_bet, bets))
    return Phrase("zebra-bets", name=Typed(name), bets=said, totals=name_totals(totals))


def tell_first(view: View, names: Sequence[str]) -> Iterator[Phrase]:
    """The first reveal of the round being played."""
    assert view.point is not None
    yield Phrase("zebra-first-reveal", round=view.round_number, point=name_point(view.point))
    for seat, bet in enumerate(view.first):
        yield tell_bets(names[seat], [bet], view.totals(seat))


def tell_round(view: View, names: Sequence[str], *, bets: bool = True) -> Iterator[Phrase]:
    """The round that ended last: everyone's bets, and who took the POINT card."""
    past = view.rounds[-1]
    yield Phrase("zebra-second-reveal", round=len(view.rounds), point=name_point(past.point))
    for seat, name in enumerate(names if bets else ()):
        yield tell_bets(name, [past.first[seat], past.second[seat]], past.totals[seat])
    if past.side is not past.point.side:
        yield Phrase("zebra-reversed", side=name_side(past.side))
    outcome = tell_outcome(view, names, -1)
    if past.pairs:
        outcome = Phrase("zebra-taken", **outcome.details, pairs=listed(map(show_pair, past.pairs)))
    yield outcome


def tell_outcome(view: View, names: Sequence[str], number: int) -> Phrase:
    """Who took the POINT card of `view.rounds[number]`, or what became of it."""
    past = view.rounds[number]
    side, best = name_side(past.side), past.highest[0]
    if past.taker is not None:
        return Phrase("zebra-takes", name=Typed(names[past.taker]), side=side, total=best)
    last = view.over and past is view.rounds[-1]
    if last and len(view.carried) > 1:
        fate = Phrase("zebra-lost", cards=len(view.carried))
    else:
        waits = view.rules.unclaimed == "carry" and not last
        fate = Phrase("zebra-carried" if waits else "zebra-discarded")
    return Phrase("zebra-tied" if best else "zebra-no-bets", side=side, total=best, fate=fate)


def tell_gamble(pairs: Sequence[Pair]) -> Phrase:
    """What the GAMBLE cards made of the POINT cards that were taken together."""
    points = sum(pair.score for pair in pairs)
    total = points if points >= 0 else signed(points)
    if len(pairs) > 1:
        return Phrase("zebra-gambles", pairs=listed(map(show_pair, pairs)), points=total)
    [(point, gamble)] = pairs
    return Phrase("zebra-gamble", value=point.value, gamble=str(gamble), points=total)


def tell_winners(view: View, names: Sequence[str]) -> Phrase:
    winners = listed(Typed(names[seat]) for seat in view.winners)
    key = "zebra-won" if len(view.winners) == 1 else "zebra-shared"
    return Phrase(key, names=winners, points=max(view.scores))


def tell_latest(view: View, names: Sequence[str]) -> Iterator[Phrase]:
    if view.first:
        yield from tell_first(view, names)
    elif view.rounds:
        yield from tell_round(view, names)
    if view.over:
        for name, score in zip(names, view.scores, strict=True):
            yield Phrase("zebra-score", name=Typed(name), points=score)
        yield tell_winners(view, names)

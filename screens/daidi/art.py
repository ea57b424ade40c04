"""From a view of a deal to its pictures."""

from __future__ import annotations

from engine.daidi.cards import Card, Cards, show
from engine.daidi.naming import laid_out
from engine.daidi.position import Position, View
from screens.daidi.pictures import HandPicture, SeatArt, TablePicture
from screens.table.scene import DealScene


def on_felt(position: Position) -> Cards:
    """The play to beat, or the dragon that won without one."""
    if position.to_beat:
        return laid_out(position.to_beat, position.rules)
    return reckoning.dragon if (reckoning := position.reckoning) else ()


def went_out_with(position: Position, seat: int) -> Cards:
    """The last play of a seat that is out, or the dragon that won without one."""
    plays = (turn.play for turn in reversed(position.history) if turn.seat == seat)
    return laid_out(play, position.rules) if (play := next(plays, None)) else on_felt(position)


def in_order(scene: DealScene[View]) -> Cards:
    hand, suits = scene.view.hand, scene.view.position.rules.ranking.order
    if scene.preferences.by_suit:
        return tuple(sorted(hand, key=lambda card: suits[card] % 4))
    return hand


def table_picture(scene: DealScene[View]) -> TablePicture:
    position = scene.view.position
    went_out = scene.labels("picture-went-out") if scene.outcome else ""
    return TablePicture(
        _seats(scene), on_felt(position), position.played_by, position.pile, went_out
    )


def table_alt(scene: DealScene[View]) -> str:
    view, labels = scene.view, scene.labels
    held = map(show, view.shown) if scene.outcome else map(str, view.position.counts)
    pairs = zip(scene.names, held, strict=True)
    # Escaped one by one, since each name has been before, and the whole line never.
    seats = ", ".join(f"{labels.escape(name)} {cards or 0}" for name, cards in pairs)
    return labels("daidi-table-alt", counts=seats, cards=show(on_felt(view.position)) or "–")


def hand_picture(scene: DealScene[View], raised: frozenset[Card] = frozenset()) -> HandPicture:
    """All that a turn needs: the hand, the play to beat, and what the others hold."""
    position = scene.view.position
    assert scene.seat is not None
    return HandPicture(
        in_order(scene),
        raised,
        on_felt(position),
        scene.preferences.four_colour,
        _seats(scene),
        scene.seat,
        position.played_by,
        position.pile,
    )


def cards_picture(scene: DealScene[View]) -> HandPicture:
    """The hand alone, which costs no upload while others move."""
    return HandPicture(in_order(scene), four_colour=scene.preferences.four_colour, alone=True)


def _seats(scene: DealScene[View]) -> tuple[SeatArt, ...]:
    position, outcome = scene.view.position, scene.outcome
    return tuple(
        SeatArt(
            name=str(scene.names[number]),
            cards=position.counts[number],
            computer=seat.autopilot is not None,
            on_turn=number == position.turn,
            passed=number in position.passed and not outcome,
            winner=bool(outcome and number in outcome.winners),
            shown=scene.view.shown[number] if outcome else (),
            chips=outcome.scores[number] if outcome else None,
            avatar=None if seat.autopilot else scene.avatar(number),
            place=position.place_of(number) if position.rules.play_on else None,
            went_out=went_out_with(position, number) if outcome and number in position.out else (),
        )
        for number, seat in enumerate(scene.seats)
    )

"""The public message of a Dai Di table."""

from __future__ import annotations

from cogs.daidi.review import review_button
from cogs.daidi.wording import summary
from cogs.panel import Panel
from cogs.pictures.daidi import SeatArt, TablePicture
from cogs.table import frame
from cogs.table.scene import Scene
from cogs.text import legible, lines
from engine.daidi.cards import Cards, show
from engine.daidi.naming import laid_out, name_play, show_play
from engine.daidi.position import Position, View
from engine.daidi.rules import CLASSIC
from engine.daidi.story import tell_turn

_LAST_MOVES = 4


def table_panel(scene: Scene[View]) -> Panel:
    position, words = scene.view.position, scene.words
    heading = [frame.title(scene), words("daidi-stake", chips=scene.chips(position.stake))]
    if position.pile and scene.playing:
        heading.append(words("daidi-pile", cards=position.pile))
    text = lines(
        " · ".join(heading),
        *(_in_play(scene) if scene.playing else result(scene)),
        frame.match(scene),
        frame.closed_dms(scene),
        last_moves(scene, _LAST_MOVES),
        "" if position.rules == CLASSIC else "-# " + summary(position.rules, words),
        frame.seal(scene),
    )
    buttons = (*frame.table_buttons(scene), *review_button(scene))
    return Panel(legible(text), (buttons,), table_picture(scene), table_alt(scene))


def to_beat(scene: Scene[View]) -> str:
    """What the player on turn has to do."""
    position = scene.view.position
    if position.opening is not None:
        return scene.words("daidi-opening", card=str(position.opening))
    if position.to_beat is None or position.played_by is None:
        return scene.words("daidi-free-lead")
    return scene.words(
        "daidi-to-beat",
        cards=show_play(position.to_beat, position.rules),
        kind=position.to_beat.kind.name.lower(),
        play=name_play(position.to_beat, position.rules),
        name=scene.names[position.played_by],
    )


def whose_turn(scene: Scene[View]) -> str:
    [turn] = scene.waiting
    if scene.table.seats[turn].autopilot:
        return scene.words("daidi-thinking", name=scene.names[turn])
    return scene.words("daidi-turn", name=scene.names[turn], when=frame.deadline(scene))


def last_moves(scene: Scene[View], count: int) -> str:
    position = scene.view.position
    told = [
        scene.words.say(tell_turn(turn, position.rules, scene.names[turn.seat]))
        for turn in position.history[-count:]
    ]
    return "-# " + " → ".join(told) if told else ""


def result(scene: Scene[View]) -> list[str]:
    """Who won, the hands left, and who pays whom."""
    assert scene.outcome is not None
    [winner], words, names = scene.outcome.winners, scene.words, scene.names
    won = words("daidi-result", name=names[winner], chips=scene.chips(scene.outcome.scores[winner]))
    return [
        won,
        *(
            words(
                "daidi-pays",
                payer=names[payer],
                payee=names[payee],
                chips=scene.chips(chips),
                cards=show(scene.view.shown[payer]),
            )
            for payer, payee, chips in scene.outcome.payments
        ),
    ]


def on_felt(position: Position) -> Cards:
    return laid_out(position.to_beat, position.rules) if position.to_beat else ()


def table_picture(scene: Scene[View]) -> TablePicture:
    position, outcome = scene.view.position, scene.outcome
    seats = tuple(
        SeatArt(
            name=str(scene.names[number]),
            cards=position.counts[number],
            computer=seat.autopilot is not None,
            on_turn=number == position.turn,
            passed=number in position.passed and not outcome,
            winner=bool(outcome and number in outcome.winners),
            shown=scene.view.shown[number] if outcome else (),
            chips=outcome.scores[number] if outcome else None,
        )
        for number, seat in enumerate(scene.table.seats)
    )
    return TablePicture(seats, on_felt(position), position.played_by, position.pile)


def table_alt(scene: Scene[View]) -> str:
    position = scene.view.position
    counts = zip(scene.names, position.counts, strict=True)
    seats = ", ".join(f"{name} {count}" for name, count in counts)
    return scene.labels("daidi-table-alt", counts=seats, cards=show(on_felt(position)) or "–")


def _in_play(scene: Scene[View]) -> list[str]:
    position, words, seats = scene.view.position, scene.words, []
    for number, count in enumerate(position.counts):
        parts = [frame.seat_name(scene, number), words("daidi-cards", cards=count)]
        if count == 1:
            parts.append(words("daidi-last-card"))
        if number in position.passed:
            parts.append(words("daidi-has-passed"))
        seats.append(" · ".join(parts) + " ◀" * (number == position.turn))
    return [*seats, to_beat(scene), whose_turn(scene)]

"""The public message of a Dai Di table, and the lines that a hand shares with it."""

from __future__ import annotations

from engine.daidi.cards import show
from engine.daidi.naming import name_play, place_name, show_play
from engine.daidi.position import View
from engine.daidi.rules import CLASSIC
from engine.daidi.story import tell_turn
from engine.phrase import Typed
from screens.daidi.art import table_alt, table_picture
from screens.daidi.result import result_panel
from screens.daidi.wording import stake_line, summary
from screens.panel import Panel
from screens.table import frame
from screens.table.scene import DealScene, Scene
from screens.text import lines

_LAST_MOVES = 4


def table_panel(scene: Scene[View]) -> Panel:
    buttons = frame.table_buttons(scene)
    if not scene.playing:
        return result_panel(scene, buttons)
    text = _at_a_glance(scene) if scene.preferences.pictures else _in_full(scene)
    rows = ((*buttons, frame.details_button(scene)),)
    return Panel(text, rows, table_picture(scene), table_alt(scene))


def to_beat(scene: DealScene[View]) -> str:
    """What the player on turn has to do."""
    position = scene.view.position
    if position.opening is not None:
        return scene.words("daidi-opening", card=str(position.opening))
    if position.to_beat is None or position.played_by is None:
        return scene.words("daidi-free-lead")
    return scene.words(
        "daidi-to-beat",
        cards=show_play(position.to_beat, position.rules),
        size=len(position.to_beat.cards),
        play=name_play(position.to_beat, position.rules),
        name=_names(scene)[position.played_by],
    )


def whose_turn(scene: Scene[View]) -> str:
    [turn] = scene.waiting
    return scene.words("daidi-turn", name=scene.names[turn])


def last_moves(scene: DealScene[View], count: int = _LAST_MOVES) -> str:
    position, names = scene.view.position, _names(scene)
    told = [
        scene.words.say(tell_turn(turn, position.rules, names[turn.seat]))
        for turn in position.history[-count:]
    ]
    return "-# " + " → ".join(told) if told else ""


def played_cards(scene: DealScene[View]) -> str:
    position = scene.view.position
    played = position.rules.ranking.sort(card for turn in position.history for card in turn.cards)
    return scene.words("daidi-played-cards", cards=show(played)) if played else ""


def stakes(scene: DealScene[View]) -> str:
    pile, stake = scene.view.position.pile, _stake(scene)
    return f"{stake} · {scene.words('daidi-pile', cards=pile)}" if pile else stake


def seat_lines(scene: DealScene[View]) -> str:
    position, words, seats = scene.view.position, scene.words, []
    for number, count in enumerate(position.counts):
        parts = [frame.seat_name(scene, number), words("daidi-cards", cards=count)]
        if number in position.out:
            parts[1] = words("daidi-seat-out", place=place_name(position.out.index(number) + 1))
        if count == 1:
            parts.append(words("daidi-last-card"))
        if number in position.passed:
            parts.append(words("daidi-has-passed"))
        seats.append(" · ".join(parts) + " ◀" * (number == position.turn))
    return lines(*seats)


def those_out(scene: DealScene[View]) -> str:
    """In the order in which they went out."""
    words, names = scene.words, _names(scene)
    out = [
        words("daidi-placed", place=place_name(place), name=names[seat])
        for place, seat in enumerate(scene.view.position.out, 1)
    ]
    return words("daidi-those-out", places=" · ".join(out)) if out else ""


def footnotes(scene: Scene[View]) -> str:
    """What is behind Details, for a table without a picture."""
    rules = scene.view.position.rules
    notes = (played_cards(scene), "" if rules == CLASSIC else summary(rules, scene.words))
    return lines(
        frame.match(scene),
        frame.next_up(scene),
        last_moves(scene),
        *(f"-# {note}" for note in notes if note),
        frame.unscored(scene),
        frame.seal(scene),
    )


def _at_a_glance(scene: Scene[View]) -> str:
    counts, seats = scene.view.position.counts, scene.table.seats
    passed, facing = _last_pass(scene), to_beat(scene)
    last_card = _those(scene, "daidi-last-cards", [count == 1 for count in counts])
    away = _those(scene, "daidi-those-away", [seat.away for seat in seats])
    totals = f"-# {totals}" if (totals := frame.match(scene, with_losses=False)) else ""
    out, near = those_out(scene), frame.losses(scene)
    coming, closed = frame.next_up(scene), frame.closed_dms(scene)
    # The totals and what is coming are behind Details, and the picture shows the other spares.
    return frame.fit(
        scene,
        f"{frame.title(scene)} · {_stake(scene)}",
        passed,
        facing,
        _turn(scene),
        out,
        last_card,
        away,
        closed[0],
        coming,
        near[0],
        totals,
        spare=(totals, passed, away, last_card, near, out, near[1], coming, closed, facing),
    )


def _in_full(scene: Scene[View]) -> str:
    return lines(
        f"{frame.title(scene)} · {stakes(scene)}",
        seat_lines(scene),
        to_beat(scene),
        _turn(scene),
        frame.closed_dms(scene)[0],
        footnotes(scene),
    )


def _stake(scene: DealScene[View]) -> str:
    position = scene.view.position
    return stake_line(position.rules, scene.chips(position.stake), scene.words)


def _turn(scene: Scene[View]) -> str:
    [turn] = scene.waiting
    time = "" if scene.table.seats[turn].autopilot else frame.time_allowed(scene)
    return f"{whose_turn(scene)} {time}".strip()


def _those(scene: Scene[View], key: str, chosen: list[bool]) -> str:
    names = [name for name, wanted in zip(_names(scene), chosen, strict=True) if wanted]
    return scene.words(key, names=Typed(", ".join(names))) if names else ""


def _names(scene: DealScene[View]) -> tuple[Typed, ...]:
    """Short beside a picture, where there is little room for text."""
    return frame.short_names(scene) if scene.preferences.pictures else scene.names


def _last_pass(scene: Scene[View]) -> str:
    """What just happened, unless the play to beat says it."""
    history = scene.view.position.history
    return last_moves(scene, 1) if history and history[-1].play is None else ""

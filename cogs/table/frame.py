"""The lines and buttons that both games' panels have in common."""

from __future__ import annotations

from typing import Any

from discord import ButtonStyle

from cogs import clock
from cogs.panel import Button, Panel
from cogs.table.scene import Scene
from cogs.text import lines
from engine.phrase import Phrase, Typed
from engine.table import Ending, Phase


def title(scene: Scene[Any]) -> str:
    """The game, the deal of a match, and on a private panel the channel that it belongs to."""
    table, words = scene.table, scene.words
    parts = [f"**{words(f'game-{table.terms.game}')}**"]
    if table.terms.deals > 1 and table.number:
        parts.append(words("deal-of", number=table.number, deals=table.terms.deals))
    if scene.seat is not None:
        parts.append(f"<#{table.place.channel_id}>")
    return " · ".join(parts)


def seat_name(scene: Scene[Any], number: int) -> str:
    """A seat as a list shows it. The number matches the badge in the picture."""
    seat, words = scene.table.seats[number], scene.words
    name = words("seat", number=number + 1, name=scene.names[number])
    if seat.level:
        return words("seat-computer", seat=name, level=Phrase(f"level-{seat.level}"))
    if seat.away:
        return words("seat-away", seat=name)
    return words("seat-late", seat=name) if seat.timeouts and scene.playing else name


def deadline(scene: Scene[Any]) -> str:
    return clock.relative(scene.table.deadline)


def closed_dms(scene: Scene[Any]) -> str:
    if not scene.unreachable or not scene.playing:
        return ""
    names = Typed(", ".join(scene.names[seat] for seat in scene.unreachable))
    return scene.words("closed-dms", names=names)


def seal(scene: Scene[Any]) -> str:
    return "-# " + scene.words("seal", hash=scene.table.seal)


def match(scene: Scene[Any]) -> str:
    """A match's running totals, and at its end the result."""
    table, words = scene.table, scene.words
    if table.terms.deals == 1 or not table.scores:
        return ""
    totals = table.totals
    order = sorted(range(len(totals)), key=lambda seat: -totals[seat])
    standings = " · ".join(
        words("match-total", name=scene.names[seat], total=f"{totals[seat]:+,}") for seat in order
    )
    if table.phase is not Phase.OVER:
        going_on = words("match-goes-on") if table.phase is Phase.BETWEEN_DEALS else ""
        return lines(words("match-so-far", deals=len(table.scores), totals=standings), going_on)
    best = [scene.names[seat] for seat in order if totals[seat] == totals[order[0]]]
    won = words("match-won", names=Typed(", ".join(best)), deals=len(table.scores))
    return lines(won, standings)


def table_buttons(scene: Scene[Any]) -> tuple[Button, ...]:
    labels = scene.labels
    if scene.table.phase is Phase.OVER:
        return (Button(labels("button-rematch"), scene.custom_id("rematch"), ButtonStyle.success),)
    buttons = [Button(labels("button-hand"), scene.custom_id("hand"), ButtonStyle.primary)]
    if any(seat.away for seat in scene.table.seats):
        buttons.append(_back(scene))
    return tuple(buttons)


def hand_buttons(scene: Scene[Any]) -> tuple[Button, ...]:
    """What ends every hand panel: the way back into the game if need be, and to the table."""
    link = Button(scene.labels("button-table"), scene.link, ButtonStyle.link)
    if scene.table.phase is Phase.OVER:
        return (*table_buttons(scene), link)
    return (_back(scene), link) if scene.away else (link,)


def cut_short(scene: Scene[Any]) -> Panel | None:
    """What replaces every panel of a table that ended without a result."""
    if scene.table.ending in (None, Ending.FINISHED):
        return None
    return Panel(lines(title(scene), scene.words(f"ended-{scene.table.ending}"), match(scene)))


def _back(scene: Scene[Any]) -> Button:
    return Button(scene.labels("button-back"), scene.custom_id("back"), ButtonStyle.success)

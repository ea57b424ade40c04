"""The lines and buttons that both games' panels have in common."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import timedelta
from functools import lru_cache
from typing import Any, TypeAlias

from babel.dates import format_timedelta

from data.games import DESCRIPTIONS
from engine import levels, match_seats, seating
from engine.game import Level
from engine.occasion import Daily, Practice
from engine.phrase import Phrase, Typed
from engine.table import Ending, Phase
from engine.terms import MAX_DEALS
from engine.turns import TIMEOUTS_TO_AWAY
from screens.blocks import block_button
from screens.panel import Button, Panel, Style
from screens.table import bench
from screens.table.scene import SHORT_NAME, DealScene, MatchScene, Scene, custom_id
from screens.text import escape, legible, length, lines, relative

# What a table or a hand may say in play, under its picture.
BUDGET_LINES = 8
BUDGET_CHARACTERS = 320

# A line that can go, or one with the shorter line that can take its place.
Spare: TypeAlias = str | tuple[str, str]

# Letters in a line of a message 360 px wide, in ordinary and in small text.
_COLUMNS, _SMALL_COLUMNS = 36, 42


def title(scene: MatchScene[Any]) -> str:
    """The game, the deal of a match, and on a private panel the channel that it belongs to."""
    words, place, number, deals = scene.words, scene.place, scene.match.number, scene.terms.deals
    parts = [f"**{words(f'game-{scene.terms.game}')}**"]
    if isinstance(scene.occasion, Daily):
        parts.append(words("daily-occasion", day=str(scene.occasion.day)))
    if isinstance(scene.occasion, Practice):
        parts.append(words("kind-practice"))
    if deals > 1 and number:
        # The books know how many deals a match had, but not how many were meant.
        unknown = scene.lapsed and number == deals
        key = "deal-last" if unknown or is_open_ended(scene) else "deal-of"
        parts.append(words(key, number=number, deals=deals))
    if scene.seat is not None and place and place.public and place.guild_id:
        parts.append(f"<#{place.channel_id}>")
    return " · ".join(parts)


def is_open_ended(scene: MatchScene[Any]) -> bool:
    """Whether the match is meant to end at its limit, and not after a number of deals."""
    return scene.terms.until is not None and scene.terms.deals == MAX_DEALS


def fit(scene: Scene[Any], *parts: str, spare: Sequence[Spare] = (), tall: bool = False) -> str:
    """These lines. Under a picture, the `spare` ones give way in order until the rest fit.

    A panel that is `tall` with buttons must also keep to the budget once a phone has wrapped it.
    """
    kept = list(parts)
    for each in spare if scene.preferences.pictures else ():
        # Wrapping is no reason to give up more for a footer, which is rare.
        if in_budget(lines(*kept), wrapped=tall) and in_budget(lines(*kept, scene.footer)):
            break
        line, shorter = (each, "") if isinstance(each, str) else each
        kept = [shorter if part == line else part for part in kept]
    return lines(*kept)


def in_budget(text: str, *, wrapped: bool = False) -> bool:
    """Measured as it is sent, with its cards in code spans."""
    sent = legible(text)
    height = sum(_wrapped(line) if wrapped else 1 for line in sent.splitlines())
    return length(sent) <= BUDGET_CHARACTERS and height <= BUDGET_LINES


def short_names(scene: DealScene[Any]) -> tuple[Typed, ...]:
    """Names cut down for a crowded line, and still told apart."""
    names = scene.names
    for room in (SHORT_NAME, SHORT_NAME - 4, SHORT_NAME // 2):
        if _are_short(names):
            break
        names = scene.names_within(room)
    return names


def seat_name(scene: DealScene[Any], number: int) -> str:
    """A seat as a list shows it. The number matches the badge in the picture."""
    seat, words = scene.seats[number], scene.words
    name = words("seat", number=number + 1, name=scene.names[number])
    if seat.level:
        return words("seat-computer", seat=name, level=Phrase(f"level-{seat.level}"))
    if seat.away:
        return words("seat-away", seat=name)
    return words("seat-late", seat=name) if seat.timeouts and scene.playing else name


@lru_cache(maxsize=256)
def duration(seconds: int, language: str) -> str:
    """In the largest unit that says it exactly."""
    units = (("hour", 3600), ("minute", 60), ("second", 1))
    unit: Any = next(name for name, size in units if seconds % size == 0)
    locale = language.replace("-", "_")
    return format_timedelta(timedelta(seconds=seconds), unit, threshold=1e9, locale=locale)


def deadline(scene: Scene[Any]) -> str:
    return relative(scene.table.deadline)


def time_allowed(scene: Scene[Any]) -> str:
    """The turn's length, in words. A phone's countdown stands still, so only slow turns get one."""
    table = scene.table
    if not table.timed:
        return ""
    time = duration(table.turn_seconds, scene.language)
    if table.slow:
        return scene.words("time-slow", time=time, when=deadline(scene))
    return scene.words("time-allowed", time=time)


def own_time(scene: Scene[Any]) -> str:
    """For a reader who has to move: the time allowed, and towards its end a warning."""
    if scene.seat not in scene.waiting or scene.away:
        return ""
    warned = scene.table.nudged and scene.table.timed
    return scene.words("time-nearly-up") if warned else time_allowed(scene)


def absence(scene: Scene[Any], move: str) -> str:
    """What the clock played for the reader, and who has their seat or soon will.

    `move` is the game's name for the seat's `timed_out` move, or nothing to leave that unsaid.
    """
    assert scene.seat is not None
    seat, words = scene.seats[scene.seat], scene.words
    played = words("timed-out", move=move) if move else ""
    if seat.away:
        return lines(played, words("away"))
    last_chance = scene.table.timed and seat.timeouts + 1 == TIMEOUTS_TO_AWAY
    return lines(played, "-# " + words("timed-out-next") if last_chance else "")


def closed_dms(scene: Scene[Any]) -> tuple[str, str]:
    """The notice with the names of those it is for, and for a crowded table without them."""
    if not scene.unreachable or not scene.playing:
        return "", ""
    names = Typed(", ".join(short_names(scene)[seat] for seat in scene.unreachable))
    return scene.words("closed-dms", names=names), scene.words("closed-dms-several")


def next_up(scene: MatchScene[Any]) -> str:
    """What the next deal brings, or could."""
    if level := _earned(scene):
        return scene.words("level-earned", level=Phrase(f"level-{level}"))
    if scene.match.closing and scene.playing:
        return scene.words("last-deal")
    return bench.waiting(scene)


def seal(scene: MatchScene[Any]) -> str:
    return "-# " + scene.words("seal", hash=scene.seal)


def unscored(scene: DealScene[Any]) -> str:
    if isinstance(scene, MatchScene) and isinstance(scene.occasion, Daily):
        return "-# " + scene.words("daily-unbooked")
    return "" if scene.scored else "-# " + scene.words("unscored")


def signed(amount: int) -> str:
    return f"{amount:+,}" if amount else "0"


def score(scene: MatchScene[Any], amount: int) -> str:
    """Chips are won or lost, and so have a sign. Points are only counted."""
    for_chips = DESCRIPTIONS[scene.terms.game].for_chips
    return signed(amount) if for_chips else f"{amount:,}".replace("-", "−")


def match(scene: MatchScene[Any], *, with_losses: bool = True) -> str:
    """A match's running totals, and at its end the result."""
    words, near = scene.words, losses(scene)[0] if with_losses else ""
    if scene.terms.deals == 1:
        return ""
    if not scene.match.scores:
        return "" if scene.phase is Phase.OVER else near
    ranked = [(scene.name_of(n, seat), total) for n, seat, total in scene.match.standings]
    totals = " · ".join(
        words("match-total", name=name, total=score(scene, n)) for name, n in ranked
    )
    played = len(scene.match.scores)
    if scene.phase is not Phase.OVER:
        going_on = words("match-goes-on") if scene.phase is Phase.BETWEEN_DEALS else ""
        return lines(words("match-so-far", deals=played, totals=totals), near, going_on)
    best = [name for name, total in ranked if total == ranked[0][1]]
    verdict = "match-won" if len(best) == 1 else "match-tied"
    if len(set(scene.match.voided)) >= played:
        verdict = "match-void"
    return lines(
        words(verdict, names=Typed(", ".join(best)), deals=played),
        totals,
        near,
        _ended_early(scene),
    )


def losses(scene: MatchScene[Any]) -> tuple[str, str]:
    """How near each is to the match's limit, and for a crowded table just the nearest."""
    words, until = scene.words, scene.terms.until
    if until is None:
        return "", ""
    if not (losers := scene.match.losers):
        return (words("until-unplayed", until=until),) * 2
    each = [
        words("match-total", name=scene.name_of(number, seat), total=f"{lost:,}")
        for number, seat, lost in losers
    ]
    nearest = words("until-so-far", until=until, losses=f"{each[0]} …")
    return words("until-so-far", until=until, losses=" · ".join(each)), nearest


def lasting_id(scene: MatchScene[Any], action: str, *details: object) -> str:
    """For a button that means the same at every decision, so that no move has to redraw it."""
    return custom_id(scene.table_id, 0, action, *details)


def details_button(scene: MatchScene[Any]) -> Button:
    return Button(scene.labels("button-details"), lasting_id(scene, "details"))


def table_buttons(scene: Scene[Any]) -> tuple[Button, ...]:
    table, labels = scene.table, scene.labels
    if table.phase is Phase.OVER:
        target = scene.custom_id("rematch")
        rematch = Button(labels("button-rematch"), target, Style.success, table.lapsed)
        if table.occasion.hides_names and len(table.players) > 1:
            return rematch, block_button(table.id, labels)
        return (rematch,) if table.has_rematch else ()
    # Any decision would do for My hand. The benches read from it which one a table shows.
    buttons = [Button(labels("button-hand"), scene.custom_id("hand"), Style.primary)]
    if any(seat.away and seat.player not in table.lobby.barred for seat in table.seats):
        buttons.append(_back(scene))
    seats = bench.seats_button(scene) if table.phase is Phase.BETWEEN_DEALS else ()
    # At a full table, Join tells of the bench that the host could open.
    if not seating.why_not_join(table, None) or _could_have_bench(scene):
        buttons.append(Button(labels("button-join"), lasting_id(scene, "join")))
    return (*buttons, *seats)


def hand_buttons(scene: Scene[Any]) -> tuple[Button, ...]:
    """What ends every hand panel: the way back into the game if need be, and to the table."""
    link = Button(scene.labels("button-table"), scene.link, Style.link)
    to_table = (link,) if scene.table.place.public else ()
    if scene.table.phase is Phase.OVER:
        return (*table_buttons(scene), *_step_up(scene), *to_table)
    return (_back(scene), *to_table) if scene.away else to_table


def cut_short(scene: Scene[Any]) -> Panel | None:
    """What replaces every panel of a table that ended without a result."""
    table, words = scene.table, scene.words
    if table.ending in (None, Ending.FINISHED):
        return None
    why = words(f"ended-{table.ending}", stage="dealt" if table.match.number else "lobby")
    void = words("ended-in-mid-deal") if table.match.number > len(table.match.scores) else ""
    rows = ((details_button(scene),),) if table.match.scores else ()
    return Panel(lines(title(scene), why, void, match(scene)), rows)


def _earned(scene: MatchScene[Any]) -> Level | None:
    """The level to suggest to a reader who has just beaten the one below it."""
    earned, outcome = scene.preferences.earned.get(scene.terms.game), scene.outcome
    if not (earned and outcome and scene.scored and scene.phase is Phase.OVER):
        return None
    faced = levels.level_faced(scene.seats)
    won = scene.seat in outcome.winners
    return earned if won and faced and levels.above(faced)[:1] == [earned] else None


def _step_up(scene: MatchScene[Any]) -> tuple[Button, ...]:
    if not (level := _earned(scene)):
        return ()
    label = scene.labels("button-step-up", level=Phrase(f"level-{level}"))
    return (Button(label, f"home:{scene.terms.game}:alone:{level}", Style.primary),)


def _could_have_bench(scene: Scene[Any]) -> bool:
    terms = scene.terms
    return not (terms.rotate or terms.invite_only) and match_seats.may_rotate(scene.table)


def _ended_early(scene: MatchScene[Any]) -> str:
    if scene.match.reaches(scene.terms.until):
        return scene.words("until-reached")
    if len(scene.match.scores) == scene.terms.deals:
        return ""
    # A table that was cut short has already said why.
    deserted = scene.ending is Ending.FINISHED and scene.match.deserted
    why = "stopped" if scene.match.closing else "deserted" if deserted else "unsaid"
    return scene.words(
        "match-early", played=len(scene.match.scores), deals=scene.terms.deals, why=why
    )


@lru_cache(maxsize=4096)
def _are_short(names: tuple[Typed, ...]) -> bool:
    """Measured as they are sent, where each sign of markdown costs two characters."""
    return all(length(escape(name)) <= SHORT_NAME + len(" (1)") for name in names)


@lru_cache(maxsize=2048)
def _wrapped(line: str) -> int:
    """About how many lines this takes on a phone, where suits, emoji and CJK are double width."""
    shown = line.removeprefix("-# ").replace("**", "")
    columns = sum(2 if letter >= "\u2600" else 1 for letter in shown)
    return -(-columns // (_SMALL_COLUMNS if line.startswith("-# ") else _COLUMNS))


def _back(scene: Scene[Any]) -> Button:
    return Button(scene.labels("button-back"), lasting_id(scene, "back"), Style.success)

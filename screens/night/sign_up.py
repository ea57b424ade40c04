"""A night's sign-up, and what those who join are told."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from data.words import Words
from engine.night.night import MAX_PEOPLE, MIN_PEOPLE, Night, Stage
from engine.night.roll import FRESH_SECONDS
from engine.phrase import Phrase, Typed
from screens.night.panels import progress
from screens.night.scene import NightScene, full_time
from screens.panel import Panel, Style
from screens.table import frame
from screens.table.panels import Panels
from screens.text import (
    lines,
    paragraphs,
    relative,
)

# As many as fit in a message, whatever the names.
_NAMES_LISTED = 24


def sign_up(scene: NightScene, game: Panels[Any], role: int | None = None) -> Panel:
    """Once the night has begun it keeps the terms, and a Join button for latecomers."""
    night, words = scene.night, scene.words
    heading = lines(scene.title, *_terms(scene, game))
    join = scene.button("join", Style.success)
    if night.stage is Stage.OVER:
        return Panel(paragraphs(heading, progress(scene)))
    if night.round:
        rows = ((join,),) if night.takes_people and not night.is_final else ()
        return Panel(paragraphs(heading, words("night-under-way")), rows)
    call = f"<@&{role}>" if role else ""
    dms = "" if night.in_person else f"-# {words('lobby-dms')}"
    text = paragraphs(lines(heading, call), _people(scene), lines(_when(scene), dms))
    here = [scene.button("here", Style.success)] if night.unconfirmed else []
    begin = scene.button("begin", Style.primary)._replace(disabled=len(night.present) < MIN_PEOPLE)
    table = scene.league_buttons if night.follows_another else []
    return Panel(
        text,
        ((join, *here, scene.button("leave")), (begin, scene.button("organise"), *table)),
        roles=(role,) if role else (),
    )


def opened(scene: NightScene) -> Panel:
    league, words = scene.night.league, scene.words
    weekly = words("league-opened", weeks=league.weeks) if league else ""
    first = words("night-you-are-in" if league else "night-opened")
    return Panel(lines(first, weekly), ((scene.button("organise"),),))


def welcome(scene: NightScene, game: Panels[Any], player: int) -> Panel:
    """For someone who has joined, perhaps from far below the sign-up or from another channel."""
    terms = lines(scene.title, *_terms(scene, game))
    return Panel(
        paragraphs(whereabouts(scene.night, player, scene.words), terms),
        ((scene.button("leave"),),),
    )


def whereabouts(night: Night, player: int | None, words: Words) -> str:
    """Where someone who has joined is to play next."""
    if night.stage is Stage.SIGN_UP:
        reserve = night.is_final and player not in night.finalists
        asked = (
            night.roll_at is None
            and (night.starts_at or 0) > _seen_at(night, player) + FRESH_SECONDS
        )
        return lines(
            words("league-you-are-reserve" if reserve else "night-you-are-in"),
            words("night-will-ask") if asked else "",
        )
    if (table := night.table_of(player)) is None:
        return words("night-next-round" if night.takes_people else "night-no-more-rounds")
    if table.channel_id is None:
        return words("night-table-soon")
    return words("night-your-table", channel=f"<#{table.channel_id}>")


def _seen_at(night: Night, player: int | None) -> float:
    entrant = night.entrant(player)
    return (entrant.seen_at if entrant else None) or 0


def _terms(scene: NightScene, game: Panels[Any]) -> list[str]:
    night, terms, words = scene.night, scene.night.terms, scene.words
    play = [words("night-length", rounds=night.rounds, deals=terms.deals)]
    if night.in_person:
        seats = words("night-in-person")
    else:
        play.append(words("lobby-timer", time=frame.duration(terms.turn_seconds, scene.language)))
        play += [] if terms.hints else [words("lobby-no-hints")]
        level = Phrase(f"level-{terms.level}")
        seats = words("night-fill", level=level) if night.fill else words("night-no-fill")
    rules = game.terms(terms, night.place.chip_name, words)
    return [" · ".join(play), rules, seats, scene.league_terms]


def _people(scene: NightScene) -> str:
    night, words = scene.night, scene.words

    def listed(players: Sequence[int]) -> str:
        names = ", ".join(scene.name(player) for player in players[-_NAMES_LISTED:])
        return words.escape(Typed(f"…, {names}" if len(players) > _NAMES_LISTED else names))

    if night.is_final:
        reserves = night.in_line[len(night.finalists) :][:_NAMES_LISTED]
        people = [
            words("league-finalists"),
            listed(night.finalists),
            f"{words('league-reserves')} {listed(reserves)}" if reserves else "",
        ]
    else:
        people = [
            words("night-signed-up", count=len(night.present), limit=MAX_PEOPLE),
            listed(night.present),
            words("night-by-invitation") if night.closed else "",
        ]
    count = len(night.unconfirmed)
    return lines(*people, words("night-unconfirmed", count=count) if count else "")


def _when(scene: NightScene) -> str:
    night, words = scene.night, scene.words
    if night.starts_at is None:
        return words("night-waits", when=relative(night.deadline))
    too_few = night.roll_at is not None and len(night.ready) < MIN_PEOPLE
    return lines(
        words("night-starts", when=full_time(night.dealing_at)),
        words("night-lapses", when=relative(night.deadline)) if too_few else "",
    )

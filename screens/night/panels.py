"""What a night's messages show."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from data.games import DESCRIPTIONS
from data.words import Words
from engine.night.night import MAX_PEOPLE, MIN_PEOPLE, Close, DrawnTable, News, Night, Stage
from engine.night.standings import Standing
from engine.phrase import Phrase, Typed
from engine.scores import periods
from engine.scores.debts import Debt
from screens.panel import Button, Panel, Style
from screens.pictures.podium import Medallist, PodiumPicture
from screens.scores.buttons import DEBTS
from screens.table import frame
from screens.table.panels import Panels
from screens.text import (
    SHORTEST_NAME,
    chips,
    distinct,
    labelling,
    lines,
    paragraphs,
    relative,
    speaking,
)

PREFIX = "n"
PODIUM_STEPS = 3

# As many as fit in a message, whatever the names.
_NAMES_LISTED, _LEADERS, _PAGE, _DEBTS_LISTED = 24, 10, 20, 10
_TABLES_LISTED = 4
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@dataclass(frozen=True)
class NightScene:
    night: Night
    standings: Sequence[Standing]
    language: str

    @property
    def words(self) -> Words:
        return speaking(self.language)

    @property
    def labels(self) -> Words:
        return labelling(self.language)

    @cached_property
    def names(self) -> dict[int, Typed]:
        entrants, nameless = self.night.entrants, self.labels("erased-name")
        apart = distinct([each.name for each in entrants], nameless, longest=SHORTEST_NAME)
        return {each.player: name for each, name in zip(entrants, apart, strict=True)}

    @property
    def title(self) -> str:
        return f"**{self.words('night-title', game=Phrase(f'game-{self.night.terms.game}'))}**"

    def name(self, player: int) -> Typed:
        return self.names.get(player) or Typed(self.labels("erased-name"))

    def score(self, row: Standing) -> str:
        for_chips = DESCRIPTIONS[self.night.terms.game].for_chips
        return frame.signed(row.total.score) if for_chips else f"{row.total.score:,}"

    def button(self, action: str, style: Style = Style.secondary) -> Button:
        return Button(self.labels(f"night-button-{action}"), self.custom_id(action), style)

    def custom_id(self, *parts: object) -> str:
        return ":".join(map(str, (PREFIX, self.night.id, *parts)))


def sign_up(scene: NightScene, game: Panels[Any]) -> Panel:
    """Once the night has begun it keeps the terms, and a Join button for latecomers."""
    night, words = scene.night, scene.words
    heading = lines(scene.title, *_terms(scene, game))
    join = scene.button("join", Style.success)
    if night.stage is Stage.OVER:
        return Panel(paragraphs(heading, _progress(scene)))
    if night.round:
        rows = ((join,),) if night.takes_people else ()
        return Panel(paragraphs(heading, words("night-under-way")), rows)
    listed = ", ".join(scene.name(player) for player in night.present[-_NAMES_LISTED:])
    people = Typed(f"…, {listed}" if len(night.present) > _NAMES_LISTED else listed)
    when = relative(night.deadline)
    if night.starts_at:
        start = words("night-starts", when=f"<t:{round(night.starts_at)}:F> ({when})")
    else:
        start = words("night-waits", when=when)
    count = words("night-signed-up", count=len(night.present), limit=MAX_PEOPLE)
    text = paragraphs(
        heading, lines(count, words.escape(people)), lines(start, f"-# {words('lobby-dms')}")
    )
    begin = scene.button("begin", Style.primary)
    too_few = len(night.present) < MIN_PEOPLE
    return Panel(text, ((join, scene.button("leave"), begin._replace(disabled=too_few)),))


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
        return words("night-you-are-in")
    if (table := night.table_of(player)) is None:
        return words("night-next-round" if night.takes_people else "night-no-more-rounds")
    if table.channel_id is None:
        return words("night-table-soon")
    return words("night-your-table", channel=f"<#{table.channel_id}>")


def live_standings(scene: NightScene) -> Panel:
    night = scene.night
    buttons = [scene.button("standings")] if len(scene.standings) > _LEADERS else []
    if night.stage is not Stage.OVER:
        joining = [scene.button("join", Style.success)] if night.takes_people else []
        buttons[:0] = scene.button("table", Style.primary), *joining, scene.button("leave")
    return Panel(_standings(scene, scene.standings[:_LEADERS]), (tuple(buttons),))


def standings_page(scene: NightScene, page: int, viewer: int | None) -> Panel:
    """For one reader, whose own line is added if it is on another page."""
    last = max(0, len(scene.standings) - 1) // _PAGE
    page = max(0, min(page, last))
    rows = list(scene.standings[page * _PAGE :][:_PAGE])
    own = [row for row in scene.standings if row.total.player == viewer and row not in rows]
    pager = tuple(
        Button(sign, scene.custom_id("page", to), disabled=not 0 <= to <= last)
        for sign, to in (("‹", page - 1), ("›", page + 1))
    )
    shown = sorted([*rows, *own], key=scene.standings.index)
    return Panel(_standings(scene, shown), (pager,) if last else ())


def invitation(scene: NightScene, table: DrawnTable, users: Sequence[int]) -> Panel:
    """Its mentions bring the thread to their notice."""
    night = scene.night
    where = {"round": night.round, "rounds": night.rounds, "number": night.tables.index(table) + 1}
    mentions = " ".join(f"<@{user}>" for user in users)
    return Panel(lines(mentions, scene.words("night-invitation", **where)), pings=tuple(users))


def playing_out(scene: NightScene, *, may_void: bool) -> Panel:
    """For whoever has ended a round or the night in the middle of a deal."""
    target = scene.custom_id("void", scene.night.round)
    void = Button(scene.labels("night-button-void"), target, Style.danger)
    return Panel(scene.words("night-playing-out"), ((void,),) if may_void else ())


def news(scene: NightScene, told: News, user: int | None) -> Panel:
    who = f"<@{user}>" if user else scene.words("erased-name")
    return Panel(scene.words(f"night-news-{told.kind}", who=who))


def podium(scene: NightScene, debts: Sequence[Debt], avatars: Mapping[int, bytes | None]) -> Panel:
    night, words = scene.night, scene.words
    best = scene.standings[:PODIUM_STEPS]
    winners = [scene.name(row.total.player) for row in scene.standings if row.has_title]
    owed = _debts(scene, debts) if DESCRIPTIONS[night.terms.game].for_chips else ""
    target = f"{DEBTS}:0:{periods.night(night.id)}"
    settle = [Button(scene.labels("night-button-settle"), target, Style.primary)] if debts else []
    if not best:
        heading = lines(f"🏁 {scene.title}", _progress(scene), words("night-no-scores"))
        return Panel(paragraphs(heading, owed if debts else ""), (tuple(settle),))
    if len(winners) == 1:
        verdict = words("night-won", name=winners[0])
    else:
        verdict = words("night-shared", count=len(winners)) if winners else words("night-no-title")
    heading = lines(f"🏆 {scene.title}", verdict, *(_line(scene, row) for row in best))
    medallists = tuple(
        Medallist(row.place, scene.name(player), scene.score(row), avatars.get(player))
        for row in best
        for player in (row.total.player,)
    )
    alt = "; ".join(f"{each.place}. {each.name} {each.score}" for each in medallists)
    buttons = [scene.button("standings"), *settle]
    return Panel(paragraphs(heading, owed), (tuple(buttons),), PodiumPicture(medallists), alt)


def _terms(scene: NightScene, game: Panels[Any]) -> list[str]:
    night, terms, words = scene.night, scene.night.terms, scene.words
    play = [
        words("night-length", rounds=night.rounds, deals=terms.deals),
        words("lobby-timer", time=frame.duration(terms.turn_seconds, scene.language)),
        *([] if terms.hints else [words("lobby-no-hints")]),
    ]
    level = Phrase(f"level-{terms.level}")
    return [
        " · ".join(play),
        game.terms(terms, night.place.chip_name, words),
        words("night-fill", level=level) if night.fill else words("night-no-fill"),
    ]


def _progress(scene: NightScene) -> str:
    night, words = scene.night, scene.words
    rounds = {"round": night.round, "rounds": night.rounds}
    if night.stage is Stage.OVER:
        early = night.round and night.close is not Close.FINISHED
        return lines(
            words(f"night-closed-{night.close}"), words("night-got-to", **rounds) if early else ""
        )
    if night.stage is Stage.SIGN_UP:
        return words("refused-night-not-begun")
    if night.stage is Stage.BREAK:
        if len(night.present) < MIN_PEOPLE:
            return words("night-break-too-few", when=relative(night.deadline), **rounds)
        return words("night-break", when=relative(night.deadline), **rounds)
    playing = night.unfinished
    threads = dict.fromkeys(f"<#{each.channel_id}>" for each in playing if each.channel_id)
    return lines(
        words("night-round", playing=len(playing), tables=len(night.tables), **rounds),
        words("night-cut") if night.cut else "",
        " ".join(threads) if len(playing) <= _TABLES_LISTED else "",
    )


def _standings(scene: NightScene, rows: Sequence[Standing]) -> str:
    words, game = scene.words, DESCRIPTIONS[scene.night.terms.game]
    listed = lines(*(_line(scene, row) for row in rows)) or words("night-no-scores")
    unlisted = len(scene.standings) - len(rows)
    return paragraphs(
        lines(scene.title, _progress(scene)),
        lines(
            listed,
            words("night-more", count=unlisted) if unlisted else "",
            "-# " + words("night-tie-break", by="chips" if game.for_chips else "points"),
        ),
    )


def _line(scene: NightScene, row: Standing) -> str:
    # Discord would renumber a list that is written `1.`, and so hide shared places.
    place = _MEDALS.get(row.place, f"`{row.place}`")
    name, wins = scene.name(row.total.player), row.total.wins
    return scene.words("night-line", place=place, name=name, score=scene.score(row), wins=wins)


def _debts(scene: NightScene, debts: Sequence[Debt]) -> str:
    words, chip_name = scene.words, scene.night.place.chip_name
    if not debts:
        return words("debts-none-of")
    owed = [
        words("debt", debtor=scene.name(one), creditor=scene.name(other), chips=amount)
        for one, other, count in debts[:_DEBTS_LISTED]
        for amount in (chips(count, chip_name, words),)
    ]
    more = words("night-more", count=len(debts) - len(owed)) if len(debts) > len(owed) else ""
    return lines(f"**{words('night-debts')}**", *owed, more)

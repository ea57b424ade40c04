"""A league's table, and its champion."""

from __future__ import annotations

from collections.abc import Sequence

from data.words import Words
from engine.night.league import FINALISTS, League, Line
from engine.night.season import Season
from engine.phrase import Phrase, Typed
from screens.night.scene import league_button, league_target
from screens.panel import Button, Panel
from screens.pictures.league import MOST_WEEKS, Cell, LeaguePicture, LeagueRow
from screens.pictures.lettering import drawable
from screens.reader import Reader
from screens.text import SHORTEST_NAME, distinct, labelling, lines, paragraphs, speaking

_PAGE = 10
_NAMED = 5


def league_table(
    reader: Reader, season: Season, viewer: int | None, page: int = 0, first_week: int = 0
) -> Panel:
    """With the viewer's own line. Unless it is given a `first_week`, it shows the latest."""
    league, words, table = season.league, reader.words, season.table
    title = words("league-title", game=Phrase(f"game-{season.latest.terms.game}"))
    heading = lines(f"**{title}**", _state(season, reader.language))
    if not table:
        return Panel(lines(heading, words("league-empty")))
    last = (len(table) - 1) // _PAGE
    page = max(0, min(page, last))
    shown = [line for n, line in enumerate(table) if n // _PAGE == page or line.player == viewer]
    first_week = first_week or max(1, max(season.weeks) - MOST_WEEKS + 1)
    weeks = range(first_week, min(league.weeks, first_week + MOST_WEEKS - 1) + 1)

    names = _names(season, [line.player for line in shown], reader.labels)
    rows = tuple(
        LeagueRow(
            line.place,
            name,
            line.points,
            tuple(_cell(season, line, week) for week in weeks),
            bright=line.place <= (FINALISTS if league.has_final else 1),
        )
        for line, name in zip(shown, names, strict=True)
    )
    # A name that the fonts lack is missing from the picture.
    in_words = not (reader.preferences.pictures and all(map(drawable, names)))
    legend = words("league-weeks-shown", first=weeks[0])
    listed = lines(f"-# {legend}", *(_in_words(row, words) for row in rows)) if in_words else ""
    rule = words("league-counting", counted=league.counted, weeks=league.weeks)
    panel = Panel(
        paragraphs(heading, lines(listed, f"-# {rule}")),
        _pagers(league, page, last, weeks, reader.labels),
    )
    if not reader.preferences.pictures:
        return panel
    alt = "; ".join(f"{row.place}. {row.name} {row.points}" for row in rows)
    return panel._replace(picture=LeaguePicture(tuple(weeks), rows), alt=alt)


def champion(season: Season, language: str) -> Panel:
    """The league's last word."""
    title = speaking(language)("league-title", game=Phrase(f"game-{season.latest.terms.game}"))
    button = league_button(season.league, labelling(language))
    return Panel(lines(f"**{title}**", _state(season, language)), ((button,),))


def _state(season: Season, language: str) -> str:
    league, words = season.league, speaking(language)
    if not season.is_over:
        return words("league-so-far", played=len(season.weeks), weeks=league.weeks)
    if not (champions := season.champions):
        return words("league-no-champion")
    names = _names(season, champions[:_NAMED], labelling(language))
    listed = Typed(", ".join([*names, "…"] if len(champions) > _NAMED else names))
    return words("league-champion" if len(champions) == 1 else "league-champions", name=listed)


def _names(season: Season, players: Sequence[int], labels: Words) -> tuple[Typed, ...]:
    names = [each.name if (each := season.people.get(player)) else "" for player in players]
    return distinct(names, labels("erased-name"), longest=SHORTEST_NAME)


def _cell(season: Season, line: Line, week: int) -> Cell:
    if week in line.by_week:
        return Cell(str(line.by_week[week]), week in line.dropped)
    return Cell("–" if week in season.weeks else "")


def _in_words(row: LeagueRow, words: Words) -> str:
    cells = (f"~~{points}~~" if dropped else points for points, dropped in row.cells if points)
    return f"`{row.place}` {words.escape(row.name)} **{row.points}** · {' '.join(cells)}"


def _pagers(
    league: League, page: int, last: int, weeks: range, labels: Words
) -> tuple[tuple[Button, ...], ...]:
    people = tuple(
        Button(sign, league_target(league, to, weeks[0]), disabled=not 0 <= to <= last)
        for sign, to in (("‹", page - 1), ("›", page + 1))
        if last
    )
    firsts = [max(1, weeks[0] - MOST_WEEKS)] if weeks[0] > 1 else []
    firsts += [weeks[-1] + 1] if weeks[-1] < league.weeks else []
    others = tuple(
        Button(
            labels("league-button-weeks", first=n, last=min(league.weeks, n + MOST_WEEKS - 1)),
            league_target(league, page, n),
        )
        for n in firsts
    )
    return (people + others,)

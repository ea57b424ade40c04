"""A league's table, and its champion."""

from __future__ import annotations

from collections.abc import Sequence

from data.words import Words
from engine.night.league import FINALISTS, League, Line
from engine.night.season import Season
from engine.phrase import Phrase, Typed
from screens.night.scene import league_button, league_target
from screens.panel import Button, Panel
from screens.pictures import rows as drawn
from screens.pictures.lettering import drawable
from screens.pictures.palette import GOLD, GREY
from screens.reader import Reader
from screens.text import SHORTEST_NAME, distinct, labelling, lines, paragraphs, speaking

MOST_WEEKS = 10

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
        drawn.Line(
            name,
            (*(_cell(season, line, week) for week in weeks), drawn.Cell(str(line.points), GOLD)),
            line.place,
            marked=line.player == viewer,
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
    alt = "; ".join(f"{row.place}. {row.name} {row.cells[-1].text}" for row in rows)
    columns = [drawn.Column(str(week), min(64, 400 // len(weeks))) for week in weeks]
    grid = drawn.Grid((*columns, drawn.Column("=", 76, main=True)), rows)
    return panel._replace(picture=drawn.RowsPicture((grid,)), alt=alt)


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


def _cell(season: Season, line: Line, week: int) -> drawn.Cell:
    if week in line.by_week:
        points = str(line.by_week[week])
        return drawn.Cell(points, GREY, struck=True) if week in line.dropped else drawn.Cell(points)
    return drawn.Cell("–" if week in season.weeks else "")


def _in_words(row: drawn.Line, words: Words) -> str:
    *weeks, total = row.cells
    cells = (f"~~{points}~~" if dropped else points for points, _, dropped in weeks if points)
    return f"`{row.place}` {words.escape(row.name)} **{total.text}** · {' '.join(cells)}"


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

"""/stats: one person's record at a game, with a chart."""

from __future__ import annotations

from cogs.panel import Panel
from cogs.pictures.chart import Chart
from cogs.scores.leaderboard import show_rating
from cogs.scores.reader import ScoreReader, signed, tabs
from cogs.text import lines, paragraphs
from data.scores.standings import Measure, measures_of, played_for_chips
from data.scores.stats import Stats, games_of, stats_of
from engine.phrase import Phrase, Refusal, Typed

PREFIX = "stats"


async def stats(reader: ScoreReader, player: int, game: str = "", chart: str = "") -> Panel:
    """With no `game`, the one that they have played most."""
    games = await games_of(reader.db, reader.guild_id, player)
    game = game if game in games else next(iter(games), "")
    found = game and await stats_of(reader.db, reader.guild_id, game, player, reader.viewer)
    if not found:
        raise Refusal("no-deals")

    charts = [by for by in measures_of(game) if by is not Measure.WINS]
    charted = Measure(chart) if chart in charts else charts[0]
    values = found.chips if charted is Measure.CHIPS else found.ratings
    caption = reader.labels(
        f"stats-chart-{charted}",
        deals=len(values) - 1,
        start=round(values[0]),
        end=round(values[-1]),
    )
    names = await reader.names([player, *(rivalry.rival for rivalry in found.rivalries)])
    title = reader.words("stats-title", name=names[player], game=Phrase(f"game-{game}"))
    text = paragraphs(
        lines(f"### {title}", *_figures(reader, game, found)),
        _rivalries(reader, game, found, names),
        f"-# {caption}",
    )
    target = f"{PREFIX}:{player}"
    rows = (
        tabs(
            [(reader.labels(f"by-{by}"), f"{target}:{game}:{by}", by is charted) for by in charts]
        ),
        tabs([(reader.labels(f"game-{g}"), f"{target}:{g}", g == game) for g in sorted(games)]),
    )
    return Panel(text, rows, Chart(tuple(values)), caption)


def _figures(reader: ScoreReader, game: str, found: Stats) -> list[str]:
    words, row, best = reader.words, found.standing, found.best_win
    text = [
        words("stats-won", wins=row.wins, deals=row.deals, rate=f"{row.wins / row.deals:.0%}"),
        words(
            "stats-provisional" if row.rating.provisional else "stats-rating",
            rating=show_rating(row.rating),
            place=row.place,
        ),
    ]
    if played_for_chips(game):
        chips = Typed(reader.chip_name or reader.labels("by-chips"))
        people, computers = signed(row.chips), signed(row.computer_chips)
        text.append(words("stats-chips", chips=chips, people=people, computers=computers))
    else:
        text.append(words("stats-points", points=row.score))
    text.append(words("stats-streak", wins=found.streak))
    if best:
        text.append(words("stats-best", score=reader.score(game, best.score), deal=str(best.deal)))
    return text


def _rivalries(reader: ScoreReader, game: str, found: Stats, names: dict[int, Typed]) -> str:
    text = [
        reader.words("stats-rival", name=names[rival], wins=wins, losses=losses, deals=deals)
        + (f" · {signed(chips)}" if played_for_chips(game) else "")
        for rival, deals, wins, losses, chips in found.rivalries
    ]
    return lines(f"**{reader.words('stats-rivals')}**", *text) if text else ""

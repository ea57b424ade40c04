"""/stats: one person's record at a game, with a chart."""

from __future__ import annotations

from cogs.scores.reader import ScoreReader, signed, tabs
from data.nights import titles_of
from data.scores.standings import Measure, Standing, played_for_chips
from data.scores.stats import Stats, games_of, stats_of
from engine.phrase import Phrase, Typed
from engine.place import Books
from screens.panel import Panel
from screens.pictures.chart import Chart
from screens.text import lines, paragraphs

PREFIX = "stats"


async def stats(reader: ScoreReader, player: int, game: str = "", chart: str = "") -> Panel:
    """With no `game`, the one that they have played most."""
    games = await games_of(reader.db, reader.guild_id, player)
    game = game if game in games else next(iter(games), "")
    found = game and await stats_of(reader.db, reader.guild_id, game, player, reader.viewer)
    if not found:
        raise reader.no_deals()

    alone = found.standing.solo_deals == found.standing.deals
    charts = [Measure.CHIPS] if played_for_chips(game) and not alone else []
    charts.append(Measure.RATING)
    charted = Measure(chart) if chart in charts else charts[0]
    values = found.chips if charted is Measure.CHIPS else found.ratings
    caption = reader.labels(
        f"stats-chart-{charted}",
        deals=len(values) - 1,
        start=_figure(values[0], charted),
        end=_figure(values[-1], charted),
    )
    names = await reader.names([player, *(rivalry.rival for rivalry in found.rivalries)])
    title = reader.words("stats-title", name=names[player], game=Phrase(f"game-{game}"))
    titles = await titles_of(reader.db, reader.guild_id, game, player)
    honours = reader.words("stats-titles", count=titles) if titles else ""
    text = paragraphs(
        lines(reader.title(title), honours, *_figures(reader, game, found)),
        _rivalries(reader, game, found, names, names[player]),
        f"-# {caption}",
    )
    target = reader.target(PREFIX, player)
    rows = (
        tabs(
            [(reader.labels(f"by-{by}"), f"{target}:{game}:{by}", by is charted) for by in charts]
        ),
        tabs([(reader.labels(f"game-{g}"), f"{target}:{g}", g == game) for g in sorted(games)]),
    )
    return (
        Panel(text, rows, Chart(tuple(values)), caption) if reader.pictures else Panel(text, rows)
    )


def _figure(value: float, charted: Measure) -> str | int:
    """A rating is written without a thousands mark."""
    return str(round(value)) if charted is Measure.RATING else round(value)


def _figures(reader: ScoreReader, game: str, found: Stats) -> list[str]:
    words, row, best = reader.words, found.standing, found.best_win
    records = {
        "stats-won": (row.wins - row.solo_wins, row.deals - row.solo_deals),
        "stats-solo": (row.solo_wins, row.solo_deals),
    }
    text = [
        words(key, wins=wins, deals=deals, rate=f"{wins / deals:.0%}")
        for key, (wins, deals) in records.items()
        if deals
    ]
    key = "stats-provisional" if row.rating.provisional else "stats-rating"
    rating = words(key, rating=str(row.rating.points))
    ranked = row.place and reader.books is not Books.OWN
    text.append(words("stats-place", rating=rating, place=row.place) if ranked else rating)
    text += _winnings(reader, game, row)
    text.append(words("stats-streak", wins=found.streak))
    if best:
        text.append(words("stats-best", score=reader.score(game, best.score), deal=str(best.deal)))
    return text


def _winnings(reader: ScoreReader, game: str, row: Standing) -> list[str]:
    words, met_people = reader.words, row.deals > row.solo_deals
    if played_for_chips(game):
        key = "stats-chips" if met_people else "stats-solo-chips"
        people, computers = signed(row.chips), signed(row.computer_chips)
        return [words(key, chips=reader.chips_word, people=people, computers=computers)]
    return [
        words("stats-points", points=row.score - row.solo_score) if met_people else "",
        words("stats-solo-points", points=row.solo_score) if row.solo_deals else "",
    ]


def _rivalries(
    reader: ScoreReader, game: str, found: Stats, names: dict[int, Typed], whose: Typed
) -> str:
    text = [
        reader.words("stats-rival", name=names[rival], wins=wins, losses=losses, deals=deals)
        + (f" · {signed(chips)}" if played_for_chips(game) else "")
        for rival, deals, wins, losses, chips in found.rivalries
    ]
    return lines(f"**{reader.words('stats-rivals', name=whose)}**", *text) if text else ""

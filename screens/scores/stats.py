"""/stats: one person's record at a game, with a chart."""

from __future__ import annotations

from data.scores.standings import Measure, Standing, played_for_chips
from data.scores.stats import Stats
from engine.phrase import Phrase, Typed
from engine.place import Books
from screens.panel import Button, Panel
from screens.pictures.chart import Chart
from screens.scores.buttons import PROGRESS, STATS
from screens.scores.scene import ScoreScene, signed, tabs
from screens.text import lines, paragraphs
from service.scores import (
    Career,
)


def stats(scene: ScoreScene, career: Career, chart: str = "") -> Panel:
    game, games, found, titles, championships, stored = career
    player = found.standing.player
    alone = found.standing.solo_deals == found.standing.deals
    charts = [Measure.CHIPS] if played_for_chips(game) and not alone else []
    charts.append(Measure.RATING)
    charted = Measure(chart) if chart in charts else charts[0]
    values = found.chips if charted is Measure.CHIPS else found.ratings
    start, end = _figure(values[0], charted), _figure(values[-1], charted)
    key = f"stats-{'same' if start == end else 'chart'}-{charted}"
    caption = scene.labels(key, deals=len(values) - 1, start=start, end=end)
    names = scene.names(stored, [player, *(rivalry.rival for rivalry in found.rivalries)])
    title = scene.words("stats-title", name=names[player], game=Phrase(f"game-{game}"))
    honours = lines(
        scene.words("stats-championships", count=championships) if championships else "",
        scene.words("stats-titles", count=titles) if titles else "",
    )
    text = paragraphs(
        lines(
            scene.title(title),
            "-# " + scene.words("stats-period"),
            honours,
            *_figures(scene, game, found),
        ),
        _rivalries(scene, game, found, names, names[player]),
        f"-# {caption}",
    )
    target = scene.target(STATS, player)
    rows = (
        tabs([(scene.labels(f"by-{by}"), f"{target}:{game}:{by}", by is charted) for by in charts]),
        tabs([(scene.labels(f"game-{g}"), f"{target}:{g}", g == game) for g in sorted(games)]),
        (Button(scene.labels("button-progress"), PROGRESS),) * (player == scene.visitor.player),
    )
    return (
        Panel(text, rows, Chart(tuple(values)), caption)
        if scene.preferences.pictures
        else Panel(text, rows)
    )


def _figure(value: float, charted: Measure) -> str | int:
    """A rating is written without a thousands mark."""
    return str(round(value)) if charted is Measure.RATING else round(value)


def _figures(scene: ScoreScene, game: str, found: Stats) -> list[str]:
    words, row, best = scene.words, found.standing, found.best_win
    records = {
        "stats-won": (row.wins - row.solo_wins, row.deals - row.solo_deals),
        "stats-real": (found.real_wins, found.real_deals),
        "stats-solo": (row.solo_wins, row.solo_deals),
    }
    text = [
        words(key, wins=wins, deals=deals, rate=f"{wins / deals:.0%}")
        for key, (wins, deals) in records.items()
        if deals
    ]
    key = "stats-provisional" if row.rating.provisional else "stats-rating"
    rating = words(key, rating=str(row.rating.points))
    ranked = row.place and scene.visitor.books is not Books.OWN
    text.append(words("stats-place", rating=rating, place=row.place) if ranked else rating)
    text += _winnings(scene, game, row)
    text.append(words("stats-streak", wins=found.streak))
    if best:
        text.append(words("stats-best", score=scene.score(game, best.score), deal=str(best.deal)))
    return text


def _winnings(scene: ScoreScene, game: str, row: Standing) -> list[str]:
    words, met_people = scene.words, row.deals > row.solo_deals
    if played_for_chips(game):
        key = "stats-chips" if met_people else "stats-solo-chips"
        people, computers = signed(row.chips), signed(row.computer_chips)
        return [words(key, chips=scene.chips_word, people=people, computers=computers)]
    return [
        words("stats-points", points=row.score - row.solo_score) if met_people else "",
        words("stats-solo-points", points=row.solo_score) if row.solo_deals else "",
    ]


def _rivalries(
    scene: ScoreScene, game: str, found: Stats, names: dict[int, Typed], whose: Typed
) -> str:
    text = [
        scene.words("stats-rival", name=names[rival], wins=wins, losses=losses, deals=deals)
        + (f" · {signed(chips)}" if played_for_chips(game) else "")
        for rival, deals, wins, losses, chips in found.rivalries
    ]
    return lines(f"**{scene.words('stats-rivals', name=whose)}**", *text) if text else ""

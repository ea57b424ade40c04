"""The podium with which a season ends."""

from __future__ import annotations

from data.scores.standings import Measure, Standing
from engine.phrase import Phrase
from screens.panel import Panel
from screens.pictures.podium import MEDALS, STEPS, Medallist, PodiumPicture
from screens.scores.scene import ScoreScene, signed
from screens.text import lines
from service.scores import Ranking


def season_podium(scene: ScoreScene, ranking: Ranking, number: int) -> Panel:
    """The top of one game's board, as `/leaderboard` ranks it."""
    board, best = ranking.board, ranking.rows[:STEPS]
    names = scene.names(ranking.names, (row.player for row in best))

    def figure(row: Standing) -> str:
        if board.by is Measure.CHIPS:
            return signed(row.chips)
        return scene.labels("season-wins", wins=row.wins - row.solo_wins)

    steps = tuple(Medallist(row.place, names[row.player], figure(row)) for row in best)
    title = scene.words("season-podium", game=Phrase(f"game-{board.game}"), number=number)
    listed = (f"{MEDALS[s.place]} {scene.words.escape(s.name)} **{s.score}**" for s in steps)
    picture = PodiumPicture(steps)
    return Panel(lines(title, *listed), picture=picture, alt=picture.alt)

"""Noting the level that a person has earned, for their next results to suggest."""

from __future__ import annotations

from data.database import Queries
from data.games import DESCRIPTIONS
from data.players import Players
from data.scores.solos import latest_solos
from engine import levels
from engine.game import Level
from engine.table import Phase, Table
from service.strain import StrainGauge
from service.tables import Event, News, TableService
from service.tasks import BackgroundTasks


class Levels:
    def __init__(
        self, db: Queries, tables: TableService, players: Players, strain: StrainGauge
    ) -> None:
        self._db, self._tables, self._players, self._strain = db, tables, players, strain
        self._tasks = BackgroundTasks()

    def start(self) -> None:
        self._tables.listen(self._heard)

    async def stop(self, seconds: float = 0) -> None:
        await self._tasks.finish(seconds)

    def _heard(self, event: Event) -> None:
        """Under strain it is left for a later win."""
        table = event.table
        if event.news is not News.SAVED or not table or table.phase is Phase.PLAYING:
            return
        if table.lapsed or not (table.deal and table.deal.outcome) or self._strain.level:
            return
        won = any(table.seats[seat].player for seat in table.deal.outcome.winners)
        if won and table.books_key is not None and (level := levels.level_faced(table.seats)):
            self._tasks.start(self._judge(table, table.books_key, level))

    async def _judge(self, table: Table, books_key: int, level: Level) -> None:
        game, player = table.terms.game, await self._players.get(table.players[0])
        harder = [it for it in levels.above(level) if it in DESCRIPTIONS[game].computer_ratings]
        earned = player.preferences.earned
        if not harder or earned.get(game) in harder:
            return
        latest = await latest_solos(self._db, books_key, player.id, game, levels.JUDGED_DEALS)
        if levels.has_outgrown(level, latest):
            await self._players.prefer(player, earned={**earned, game: harder[0]})
            self._tables.review(table.id)

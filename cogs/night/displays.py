"""What each of a night's messages should be."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cogs.avatars import Avatars
from data.database import Queries
from data.formats.messages import Message, Obstacle
from data.messages import Slot
from data.players import Players
from data.scores.ledger import open_balances
from engine.night.night import Stage
from engine.scores import periods
from engine.scores.debts import net
from messaging.budget import Urgency
from messaging.outcomes import digest
from messaging.plan import NO_MESSAGE, Route, Want
from screens.night import panels
from screens.night.panels import NightScene
from screens.panel import Panel
from screens.table.panels import Panels

SIGN_UP, STANDINGS, PODIUM = Slot("sign-up"), Slot("standings"), Slot("podium")
INVITATION = "invitation"
"""It leads people to their table, whose id is its slot's number."""

# A large night's news is gathered into one edit, for a second longer with every so many people.
_PEOPLE_PER_SECOND = 25


class Displays:
    def __init__(
        self, db: Queries, players: Players, avatars: Avatars, games: Mapping[str, Panels[Any]]
    ) -> None:
        self._db, self._players, self._avatars, self._games = db, players, avatars, games

    async def wants(
        self, scene: NightScene, messages: Mapping[Slot, Message], now: float
    ) -> dict[Slot, Want]:
        night = scene.night
        over = night.stage is Stage.OVER

        def want(slot: Slot, panel: Panel, channel_id: int, *, again: bool) -> Want:
            """Live messages are posted `again` if they are deleted, and redrawn after a restart."""
            message = messages.get(slot, NO_MESSAGE)
            if message.obstacle is Obstacle.NO_UPLOADS:
                panel = panel.without_picture()
            routes = (Route(channel_id),) if again or not message.posts else ()
            fresh = now < message.delivered_at + pause(scene)
            version = message.version + 1 if again else digest(repr((panel.text, panel.rows)))
            return Want(panel, Urgency.TABLE, routes, version, can_wait=fresh and again)

        here, terms = night.place.channel_id, panels.sign_up(scene, self._games[night.terms.game])
        wants = {SIGN_UP: want(SIGN_UP, terms, here, again=night.stage is Stage.SIGN_UP)}
        # Discord tells the channel of each new thread, which would bury the standings.
        opening = night.round == 1 and any(not each.channel_id for each in night.unfinished)
        if night.round and not opening:
            wants[STANDINGS] = want(STANDINGS, panels.live_standings(scene), here, again=not over)
        if over and (scene.standings or PODIUM in messages):
            wants[PODIUM] = want(PODIUM, await self._podium(scene), here, again=False)
        for table in night.unfinished:
            if table.channel_id:
                slot = Slot(INVITATION, table.id)
                people = [await self._players.get(p) for p in table.players if p in night.present]
                users = [each.discord_id for each in people if each.discord_id]
                panel = panels.invitation(scene, table, users)
                wants[slot] = want(slot, panel, table.channel_id, again=False)
        return wants

    async def _podium(self, scene: NightScene) -> Panel:
        night = scene.night
        balances = await open_balances(self._db, night.place.guild_id, periods.night(night.id))
        best = (night.entrant(row.total.player) for row in scene.standings[: panels.PODIUM_STEPS])
        paths = {each.player: each.avatar for each in best if each}
        await self._avatars.load(paths.values())
        avatars = {player: self._avatars.get(path) for player, path in paths.items()}
        return panels.podium(scene, net(balances.chips), avatars)


def pause(scene: NightScene) -> int:
    """The seconds between two edits of one of this night's messages."""
    return len(scene.night.entrants) // _PEOPLE_PER_SECOND

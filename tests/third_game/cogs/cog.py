"""The /highest commands."""

from screens.highest.panels import HighestPanels

from cogs.actions import table_action
from cogs.request import Request
from cogs.table.cog import GameCog
from cogs.tree import command
from engine.terms import Terms


class HighestCog(GameCog, group_name="highest"):
    game = "highest"
    panels = HighestPanels()

    @table_action("name")
    async def _name(self, request, table, number: str, *, decision):
        await self.moves.clicked(request, table, decision, number)

    @command()
    async def start(self, request: Request, computers: int = 0):
        await self.opening.start(request, Terms(self.game), computers)

    @command()
    async def join(self, request: Request):
        await self.take_seat(request)


COG = HighestCog


def handlers(room, tools):
    return [HighestCog(tools)]

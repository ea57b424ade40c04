"""The /highest commands and panels."""

from cogs.actions import table_action
from cogs.request import Request
from cogs.table.cog import GameCog
from cogs.tree import command
from engine.terms import Terms
from screens.panel import Button, Panel
from screens.table import frame
from screens.text import lines


class HighestPanels:
    def terms(self, scene):
        return scene.words("highest-rules")

    def lobby_rows(self, scene):
        return ()

    def table(self, scene):
        won = scene.outcome and scene.words(
            "highest-won", name=scene.names[scene.outcome.winners[0]]
        )
        return Panel(lines(frame.title(scene), won), (frame.table_buttons(scene),))

    def hand(self, scene):
        numbers = tuple(Button(number, scene.custom_id("name", number)) for number in scene.view)
        return self.table(scene)._replace(rows=(numbers, frame.hand_buttons(scene)))

    def label(self, move, rules, labels):
        return move

    def echo(self, move, rules, words):
        return move


class HighestCog(GameCog, group_name="highest"):
    game = "highest"
    panels = HighestPanels()

    @table_action("name")
    async def _name(self, request, table, number: str, *, decision):
        await self.moves.clicked(request, table, decision, number)

    async def explain(self, ask):
        await ask.whisper(ask.words("highest-rules"))

    @command()
    async def start(self, request: Request, computers: int = 0):
        await self.opening.start(request, Terms(self.game), computers)

    @command()
    async def join(self, request: Request):
        await self.take_seat(request)


COG = HighestCog


def handlers(room, tools):
    return [HighestCog(tools)]

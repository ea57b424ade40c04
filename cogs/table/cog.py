"""The commands and clicks that every game has. A game's cog adds `start`, `join` and its moves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, TypeAlias

from discord import app_commands
from discord.ext import commands

from cogs.ask import Ask, Interaction
from cogs.delivery.answers import answering
from cogs.panel import Button, Panel, button_rows
from cogs.table import seats
from cogs.table.scene import Panels, Scene
from data.database import DatabaseError
from engine.game import MAX_TYPED
from engine.phrase import Phrase, Refusal
from engine.table import MAX_TURN_SECONDS, MIN_TURN_SECONDS, Phase, Table

if TYPE_CHECKING:
    from cogs.client import BigZebra

LevelName: TypeAlias = Literal["easy", "normal", "expert"]
TurnSeconds: TypeAlias = app_commands.Range[int, MIN_TURN_SECONDS, MAX_TURN_SECONDS]


class Click(NamedTuple):
    """A click at a table. `details` is the rest of the custom id."""

    table: Table
    decision: int
    action: str
    details: Sequence[str]


class GameCog(commands.GroupCog):
    game: ClassVar[str]
    panels: ClassVar[Panels[Any]]

    def __init__(self, bot: BigZebra) -> None:
        self.bot = bot
        bot.games[self.game] = self
        bot.panels[self.game] = self.panels

    async def clicked(self, ask: Ask, click: Click) -> None:
        """A click on one of the game's own controls."""
        raise NotImplementedError

    async def explain(self, ask: Ask) -> None:
        """Whisper the rules, as the caller's table plays them if they have one."""
        raise NotImplementedError

    async def table_here(self, ask: Ask) -> Table:
        """This channel's table, or in a DM the only one that the caller sits at."""
        return _only(await self._tables_here(ask))

    async def deal_here(self, ask: Ask) -> Table:
        """The same for a command about cards, which cannot be meant for a lobby."""
        return _only(await self.tables_meant(ask))

    async def tables_meant(self, ask: Ask) -> list[Table]:
        """Where a move could be meant. Lobbies are listed only so that they can refuse it."""
        tables = await self._tables_here(ask)
        return [table for table in tables if table.number] or tables

    async def _tables_here(self, ask: Ask) -> list[Table]:
        if ask.interaction.guild_id is not None:
            table = await self.bot.host.in_channel(ask.interaction.channel_id or 0)
            if table is None:
                raise Refusal("no-table", command=f"/{self.game} start")
            if (game := table.terms.game) != self.game:
                raise Refusal("other-game", game=Phrase(f"game-{game}"), command=f"/{game}")
            return [table]
        own = await self.bot.host.of_player(ask.player_id)
        if not (tables := [table for table in own if table.terms.game == self.game]):
            raise Refusal("not-playing", command=f"/{self.game} start")
        return tables

    async def views_to_move(self, ask: Ask, typed: str) -> list[Any]:
        """For autocomplete: the caller's view at each table where they could move now."""
        try:
            tables = await self.tables_meant(ask) if len(typed) <= MAX_TYPED else []
        except (Refusal, DatabaseError):
            return []
        return [
            table.deal.view(seat)
            for table in tables
            if table.deal and table.phase is Phase.PLAYING
            if (seat := table.find(ask.player_id)) is not None and not table.seats[seat].away
        ]

    @app_commands.command()
    async def begin(self, interaction: Interaction) -> None:
        ask = Ask.of(interaction)
        await seats.begin(ask, await self.table_here(ask))

    @app_commands.command()
    async def hand(self, interaction: Interaction) -> None:
        ask = Ask.of(interaction)
        first, *others = tables = await self.tables_meant(ask)
        if not others:
            await show_hand(ask, first)
            return
        buttons = [
            Button(f"#{table.place.name}", Scene.of(table, None, ask.language).custom_id("hand"))
            for table in tables
        ]
        width = 1 if len(buttons) <= 5 else 5
        await ask.whisper(Panel(ask.words("which-table"), button_rows(buttons[:25], width)))

    @app_commands.command()
    async def table(self, interaction: Interaction) -> None:
        ask = Ask.of(interaction)
        table = await self.table_here(ask)
        async with answering(ask, table.id) as answer:
            if interaction.channel_id == table.place.channel_id:
                await answer.post_table(table)
            else:
                await answer.whisper_table(table)

    @app_commands.command()
    async def leave(self, interaction: Interaction) -> None:
        ask = Ask.of(interaction)
        await seats.leave(ask, await self.table_here(ask))

    @app_commands.command()
    async def rules(self, interaction: Interaction) -> None:
        await self.explain(Ask.of(interaction))

    @app_commands.command()
    async def stop(self, interaction: Interaction) -> None:
        ask = Ask.of(interaction)
        await seats.stop(ask, await self.table_here(ask))


def _only(tables: Sequence[Table]) -> Table:
    if len(tables) > 1:
        raise Refusal("several-tables")
    return tables[0]


async def show_hand(ask: Ask, table: Table) -> None:
    table.seat_of(ask.player_id)
    if not table.number:
        raise Refusal("phase-lobby")
    async with answering(ask, table.id) as answer:
        await answer.post_hand(table)

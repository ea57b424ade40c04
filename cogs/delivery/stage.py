"""What each of a table's messages should show now."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from discord import ButtonStyle

from cogs.delivery.board import Board
from cogs.panel import Button, Panel
from cogs.strain import Strain
from cogs.table import frame
from cogs.table.lobby import lobby
from cogs.table.scene import Scene
from data.players import Player
from data.spots import TABLE, Slot
from engine.table import Phase, Table

if TYPE_CHECKING:
    from cogs.client import BigZebra


def slots(table: Table, board: Board) -> list[Slot]:
    """The messages to look at, the table first. One that is over gets no new ones."""
    wanted = [TABLE]
    if table.number:
        wanted += [Slot("hand", player) for player in table.players]
    if table.nudged:
        wanted += [Slot("nudge", player) for player in awaited(table)]
    return list(dict.fromkeys([*([] if table.phase is Phase.OVER else wanted), *board.spots]))


def awaited(table: Table) -> list[int]:
    """The people whose move it is."""
    seats = (table.seats[number] for number in table.waiting)
    return [seat.player for seat in seats if seat.player is not None and not seat.away]


def takes_dms(player: Player, board: Board) -> bool:
    hand = board.spots.get(Slot("hand", player.id))
    return player.discord_id is not None and player.preferences.dms and not (hand and hand.barred)


def _table_message(board: Board) -> int | None:
    return board.spots[TABLE].message_id if TABLE in board.spots else None


class Stage:
    def __init__(self, bot: BigZebra) -> None:
        self._bot = bot

    def scene(self, table: Table, board: Board, player: Player | None) -> Scene[Any]:
        """The table as this player sees it, or with None as the channel does."""
        if player is None:
            hands = (board.spots.get(Slot("hand", seat.player or 0)) for seat in table.seats)
            barred = tuple(seat for seat, hand in enumerate(hands) if hand and hand.barred)
            return Scene.of(table, None, table.place.language, unreachable=barred)
        return Scene.of(
            table,
            table.seat_of(player.id),
            player.language,
            preferences=player.preferences,
            message_id=_table_message(board),
        )

    def panel(self, table: Table, board: Board, player: Player | None) -> Panel:
        if player is None or table.deal is None:
            return self.trimmed(self._draw(table, board, player), player)
        # Most changes to a table, such as another's secret bet, leave a hand as it was.
        own_move = table.deal.pending.get(table.seat_of(player.id))
        moment = table.phase, table.decision, table.since, table.seats, own_move
        basis = (*moment, player, _table_message(board))
        if player.id not in board.hands or board.hands[player.id][0] != basis:
            board.hands[player.id] = basis, self._draw(table, board, player)
        return self.trimmed(board.hands[player.id][1], player)

    def _draw(self, table: Table, board: Board, player: Player | None) -> Panel:
        scene, panels = self.scene(table, board, player), self._bot.panels[table.terms.game]
        if notice := frame.cut_short(scene):
            return notice
        if player:
            return panels.hand(scene)
        return panels.table(scene) if table.number else lobby(scene, panels)

    def trimmed(self, panel: Panel, player: Player | None) -> Panel:
        text_only = player and not player.preferences.pictures
        strained = self._bot.strain.level >= Strain.NO_PICTURES
        return panel.without_picture() if text_only or strained else panel

    def nudge(self, table: Table, board: Board, player: Player) -> Panel:
        """By DM, or else in the channel with a mention."""
        if takes_dms(player, board):
            scene = self.scene(table, board, player)
            channel = f"<#{table.place.channel_id}>"
            return Panel(scene.words("nudge", channel=channel, when=frame.deadline(scene)))
        scene = self.scene(table, board, None)
        mention = f"<@{player.discord_id}>"
        text = scene.words("nudge-in-channel", mention=mention, when=frame.deadline(scene))
        hand = Button(scene.labels("button-hand"), scene.custom_id("hand"), ButtonStyle.primary)
        return Panel(text, ((hand,),), ping=player.discord_id)

"""From a request to the books that it is about, and the words in which it is answered."""

from __future__ import annotations

from typing import TypeAlias

from discord import app_commands

from cogs.request import Request
from data.players import Preferences
from data.servers import Server
from engine.phrase import Refusal
from engine.place import WORLD_BOOKS, Books
from screens.scores.scene import ScoreScene
from service.books import Visitor

DealNumber: TypeAlias = app_commands.Range[int, 1]


def visitor_of(request: Request, *, world: bool = False) -> Visitor:
    """To the books that belong where the request was made, or else to the world's."""
    if world:
        return Visitor(Books.WORLD, WORLD_BOOKS, request.player_id)
    if request.books is Books.OWN and request.player is None:
        raise Refusal("no-history")
    in_server = bool(request.interaction.guild_id)
    manages = in_server and request.interaction.permissions.manage_guild
    return Visitor(request.books, request.books_key, request.player_id, manages, in_server)


async def scene_of(request: Request, *, public: bool = False, world: bool = False) -> ScoreScene:
    return ScoreScene(
        (await request.public_words()).language if public else request.language,
        request.player.preferences if request.player else Preferences(),
        visitor=visitor_of(request, world=world),
        server=Server() if world else await request.server(),
    )

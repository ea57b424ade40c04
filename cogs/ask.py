"""One interaction, and the ways to answer it. It is always answered, and only once.

A command's handler gets its Ask from `Ask.of(interaction)`. A click's handler is registered as
`bot.on_click(prefix, handler)`, and is given the Ask and the rest of the custom id, split at
colons. Either may raise Refusal, which is whispered.
"""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, cast

import discord
from discord import InteractionResponseType as Kind

from cogs.panel import Panel
from cogs.parcel import Parcel, pack
from cogs.text import labelling, printable, speaking
from cogs.wire import EPHEMERAL, ORIGINAL, Hiccup
from data.database import DatabaseError
from data.players import Player
from data.words import Words, language_of
from engine.game import Json
from engine.phrase import Refusal

if TYPE_CHECKING:
    from cogs.client import BigZebra

Interaction: TypeAlias = discord.Interaction["BigZebra"]

log = logging.getLogger(__name__)

DEFER_SECONDS = 1.5
_PAUSES = (0.05, 0.15, 0.3, 0.5)
_ANSWERED_ALREADY = 40060


class Receipt(NamedTuple):
    """A message that an answer made or changed. `target` names it to the interaction's token."""

    message_id: int | None
    target: str = ORIGINAL


class Ask:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.player: Player | None = None
        self._arrived = time.perf_counter()
        self._first: Kind | None = None
        self._placeholder = False
        self._turn = asyncio.Lock()
        self._watchdog: asyncio.TimerHandle | None = None
        if interaction.type is not discord.InteractionType.autocomplete:
            self._watchdog = asyncio.get_running_loop().call_later(
                DEFER_SECONDS, lambda: self.bot.chores.start(self.acknowledge())
            )

    @classmethod
    def of(cls, interaction: Interaction) -> Ask:
        if "ask" not in interaction.extras:
            interaction.extras["ask"] = cls(interaction)
        return cast(Ask, interaction.extras["ask"])

    async def identify(self) -> None:
        """Look the caller up. Someone who has never sat down stays unknown."""
        self.player = await self.bot.players.find(self.interaction.user.id)

    async def enrol(self) -> Player:
        """The caller, stored from now on."""
        user = self.interaction.user
        name = printable(user.global_name or user.name)
        language = language_of(self.interaction.locale.value)
        self.player = await self.bot.players.meet(user.id, name, language)
        return self.player

    @property
    def player_id(self) -> int | None:
        return self.player.id if self.player else None

    @property
    def language(self) -> str:
        chosen = self.player.preferences.language if self.player else ""
        return chosen or language_of(self.interaction.locale.value)

    @property
    def words(self) -> Words:
        return speaking(self.language)

    @property
    def labels(self) -> Words:
        return labelling(self.language)

    async def public_words(self) -> Words:
        """Words in the server's language, for what everyone there will read."""
        guild_id, locale = self.interaction.guild_id, self.interaction.guild_locale
        if guild_id is None:
            return self.words
        chosen = (await self.bot.servers.get(guild_id)).language
        return speaking(chosen or language_of(locale.value if locale else None))

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("server-only")
        return self.interaction.guild_id

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu."""
        return list(cast(Json, self.interaction.data or {}).get("values", ()))

    @property
    def answered(self) -> bool:
        return self._first is not None

    def require_manager(self) -> None:
        """Admins can open any command to anyone, so the permission is checked here too."""
        if not self.guild_id or not self.interaction.permissions.manage_guild:
            raise Refusal("manager-only")

    async def whisper(self, panel: Panel | str) -> Receipt | None:
        """A new message that only the caller sees. Every answer gives None if it was lost."""
        panel = self._to_taste(Panel(panel) if isinstance(panel, str) else panel)
        return await self._say((await pack(panel)).plus(flags=EPHEMERAL))

    async def reply(self, panel: Panel | str) -> Receipt | None:
        """A new message for everyone. After a slow start it is private, and gives None."""
        parcel = await pack(Panel(panel) if isinstance(panel, str) else panel)
        receipt = await self._say(parcel)
        return None if self._first is Kind.deferred_channel_message else receipt

    async def update(self, panel: Panel | str, shown: Panel | None = None) -> Receipt | None:
        """Change the message that was clicked, which is known to have `shown` that until now."""
        message = self.interaction.message
        assert message is not None
        panel = Panel(panel) if isinstance(panel, str) else panel
        parcel = await pack(self._to_taste(panel) if message.flags.ephemeral else panel, shown)
        async with self._turn:
            done = await (
                self._edit(parcel) if self._first else self._answer(Kind.message_update, parcel)
            )
        return done and Receipt(message.id)

    async def acknowledge(self) -> None:
        """Meet Discord's three seconds without saying anything yet."""
        async with self._turn:
            if self._first is None and self.interaction.message:
                await self._answer(Kind.deferred_message_update)
            elif self._first is None:
                # Private, because what will fill it may be a hand.
                self._placeholder = True
                await self._answer(Kind.deferred_channel_message, Parcel({"flags": EPHEMERAL}))

    async def fail(self, error: BaseException) -> None:
        """Tell the caller why nothing was done."""
        if isinstance(error, Refusal):
            await self.whisper(self.words.say(error.phrase))
        elif isinstance(error, DatabaseError):
            log.error("The database refused: %s", error)
            self.bot.metrics.errors.labels("database").inc()
            await self.whisper(self.words("refused-database"))
        else:
            log.error("Interaction %s failed", self.interaction.id, exc_info=error)
            self.bot.metrics.errors.labels("bot").inc()
            await self.whisper(self.words("refused-fault"))

    def _to_taste(self, panel: Panel) -> Panel:
        text_only = self.player and not self.player.preferences.pictures
        return panel.without_picture() if text_only else panel

    async def _say(self, parcel: Parcel) -> Receipt | None:
        async with self._turn:
            if self._first is None:
                return await self._answer(Kind.channel_message, parcel)
            if self._placeholder:
                self._placeholder = False
                parcel.body.pop("flags", None)
                return await self._edit(parcel)
            try:
                # Never tried again: a follow-up has no nonce, so it could be posted twice.
                message = await self.bot.wire.follow_up(self.interaction.token, parcel)
            except (Hiccup, discord.HTTPException) as error:
                return self._lost(error)
            return Receipt(int(message["id"]), str(message["id"]))

    async def _answer(self, kind: Kind, parcel: Parcel | None = None) -> Receipt | None:
        self._first = kind
        if self._watchdog:
            self._watchdog.cancel()
        interaction = self.interaction
        try:
            answer = await _patiently(
                lambda: self.bot.wire.answer(interaction.id, interaction.token, kind.value, parcel)
            )
        except (Hiccup, discord.HTTPException) as error:
            # "Answered already" means that an earlier try did arrive.
            arrived = getattr(error, "code", 0) == _ANSWERED_ALREADY
            return Receipt(None) if arrived else self._lost(error)
        self.bot.metrics.answers.observe(time.perf_counter() - self._arrived)
        made = answer.get("interaction", {}).get("response_message_id")
        made = made or (answer.get("resource") or {}).get("message", {}).get("id")
        return Receipt(int(made) if made else None)

    async def _edit(self, parcel: Parcel) -> Receipt | None:
        token = self.interaction.token
        try:
            message = await _patiently(lambda: self.bot.wire.edit_by_token(token, ORIGINAL, parcel))
        except (Hiccup, discord.HTTPException) as error:
            return self._lost(error)
        return Receipt(int(message["id"]))

    def _lost(self, error: Exception) -> Receipt | None:
        log.warning("The answer to interaction %s was lost: %s", self.interaction.id, error)
        return None


async def _patiently(call: Callable[[], Awaitable[Json]]) -> Json:
    """For calls that are safe to repeat. The pauses fit inside Discord's three seconds."""
    for pause in _PAUSES:
        try:
            return await call()
        except Hiccup:
            await asyncio.sleep(pause)
    return await call()

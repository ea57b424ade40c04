"""The people who have sat down, and their preferences."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from cachetools import LRUCache

from data import formats, limits
from data.aliases import aliases
from data.daily.tries import forget_tries
from data.database import Database, Queries
from data.erasures import ErasuresFile
from data.formats.choices import StoredPreferences, StoredSetup
from data.progress.totals import forget_progress
from data.scores.guests import forget_merged
from data.scores.members import forget_member
from data.scores.world_names import forget_world_names
from engine.game import Level
from engine.setup import Setup

_TOPIC = "players"
_SELECT = "SELECT id, discord_id, name, language, dm_channel_id, preferences FROM players"
_MEET = (
    "INSERT INTO players (discord_id, name, language) VALUES ($1, $2, $3)"
    " ON CONFLICT (discord_id) DO UPDATE SET name = $2, language = $3 RETURNING id"
)


@dataclass(frozen=True, slots=True)
class Preferences:
    """An empty `language` follows the player's Discord. Strangers see the `alias`, if any.

    Someone who has dropped an alias has a name `made_up` for them. An empty `time_zone` follows
    the server where they last played. For each game, they may have `earned` a level of computer.
    """

    pictures: bool = True
    four_colour: bool = False
    by_suit: bool = False
    auto_pass: bool = False
    last_setups: dict[str, Setup] = field(default_factory=dict, hash=False)
    dms: bool = True
    language: str = ""
    alias: str = ""
    made_up: str = ""
    time_zone: str = ""
    earned: dict[str, Level] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Player:
    """Someone who has been erased has no `discord_id`. `locale` is as Discord last gave it."""

    id: int
    discord_id: int | None
    name: str
    locale: str
    dm_channel_id: int | None
    preferences: Preferences

    @property
    def language(self) -> str:
        return self.preferences.language or self.locale

    @property
    def world_name(self) -> str:
        """What strangers know them by."""
        return aliases().shown(self.preferences.alias, self.preferences.made_up, self.name)


def read_preferences(text: str) -> Preferences:
    stored = formats.read(text, StoredPreferences)
    return Preferences(
        pictures=stored.pictures,
        four_colour=stored.four_colour,
        by_suit=stored.by_suit,
        auto_pass=stored.auto_pass,
        last_setups={game: Setup(it.level, it.rules) for game, it in stored.last_setups.items()},
        dms=stored.dms,
        language=stored.language,
        alias=stored.alias,
        made_up=stored.made_up,
        time_zone=stored.time_zone,
        earned=stored.earned,
    )


def _write(chosen: Preferences) -> str:
    setups = chosen.last_setups.items()
    stored = StoredPreferences(
        version=2,
        pictures=chosen.pictures,
        four_colour=chosen.four_colour,
        by_suit=chosen.by_suit,
        auto_pass=chosen.auto_pass,
        last_setups={game: StoredSetup(it.level, it.rules) for game, it in setups},
        dms=chosen.dms,
        language=chosen.language,
        alias=chosen.alias,
        made_up=chosen.made_up,
        time_zone=chosen.time_zone,
        earned=chosen.earned,
    )
    return formats.write(stored)


async def prefer(tx: Queries, player_id: int, **choices: object) -> None:
    """Only these choices change, so two that are sent together both count."""
    sql = "UPDATE players SET preferences = preferences WHERE id = $1 RETURNING preferences"
    chosen = replace(read_preferences(await tx.value(sql, player_id)), **choices)  # type: ignore[arg-type]
    sql = "UPDATE players SET preferences = $2 WHERE id = $1 AND discord_id IS NOT NULL"
    await tx.run(sql, player_id, _write(chosen))


async def erase(tx: Queries, player_id: int) -> None:
    """Blank the person's row, and drop what else is theirs alone."""
    await tx.run(
        "UPDATE players SET discord_id = NULL, name = '', language = 'en',"
        " dm_channel_id = NULL, preferences = '{}' WHERE id = $1",
        player_id,
    )
    await forget_member(tx, player_id)
    await forget_tries(tx, player_id)
    await forget_progress(tx, player_id)
    await forget_world_names(tx, player_id)
    await forget_merged(tx, player_id)


class Players:
    def __init__(self, database: Database) -> None:
        self._database, self.erasures = database, ErasuresFile.of(database)
        self._by_id: LRUCache[int, Player] = LRUCache(20_000)
        self._ids: LRUCache[int, int] = LRUCache(20_000)

    async def listen(self) -> None:
        await self._database.listen(_TOPIC, self._changed_elsewhere)

    async def get(self, player_id: int) -> Player:
        player = self._by_id.get(player_id) or await self._load("id", player_id)
        assert player is not None, "players are blanked, never deleted"
        return player

    async def find(self, discord_id: int) -> Player | None:
        player = self._by_id.get(self._ids.get(discord_id, 0))
        if player and player.discord_id == discord_id:
            return player
        return await self._load("discord_id", discord_id)

    async def afresh(self, player_id: int) -> Player | None:
        """Past the cache, which an operator's command cannot reach. None for an unused id."""
        return await self._load("id", player_id)

    async def meet(self, discord_id: int, name: str, locale: str) -> Player:
        """Someone who has been erased comes back as a new player, under the limits of the old."""
        player = await self.find(discord_id)
        if player and (player.name, player.locale) == (name, locale):
            return player
        hashes = self.erasures.hashes_of(discord_id)
        if await limits.any_under(self._database, hashes):
            async with self._database.transaction() as tx:
                player_id = await tx.value(_MEET, discord_id, name, locale)
                await limits.take_up(tx, player_id, hashes)
        else:
            player_id = await self._database.value(_MEET, discord_id, name, locale)
        return await self.changed(player_id)

    async def prefer(self, player: Player, **choices: object) -> Player:
        async with self._database.transaction() as tx:
            await prefer(tx, player.id, **choices)
        return await self.changed(player.id)

    async def remember_setup(self, player: Player, game: str, setup: Setup | None) -> None:
        """How they last set this game up in their DM. None forgets it."""
        setups = {**player.preferences.last_setups, game: setup}
        await self.prefer(player, last_setups={name: it for name, it in setups.items() if it})

    async def remember_dm(self, player_id: int, channel_id: int | None) -> None:
        """Discord frowns on opening many DMs, so each is opened once."""
        await self._database.run(
            "UPDATE players SET dm_channel_id = $2 WHERE id = $1 AND discord_id IS NOT NULL",
            player_id,
            channel_id,
        )
        await self.changed(player_id)

    async def changed(self, player_id: int) -> Player:
        """Call it once their row has been written."""
        self._by_id.pop(player_id, None)
        await self._database.notify(_TOPIC, str(player_id))
        return await self.get(player_id)

    def _changed_elsewhere(self, player_id: str | None) -> None:
        if player_id is None:
            self._by_id.clear()
        else:
            self._by_id.pop(int(player_id), None)

    async def _load(self, column: str, key: int) -> Player | None:
        row = await self._database.one(f"{_SELECT} WHERE {column} = $1", key)
        if row is None:
            return None
        player_id, discord_id, name, locale, dm_channel_id, preferences = row
        player = Player(
            player_id,
            discord_id,
            name,
            locale,
            dm_channel_id,
            read_preferences(preferences),
        )
        self._by_id[player_id] = player
        if discord_id is not None:
            self._ids[discord_id] = player_id
        return player

"""Parties that play somewhere else than in a channel that the bot can post in."""

import asyncio
import time
from contextlib import suppress

from data.games import GAMES
from tests.standin.people import Party
from tests.standin.process import until

_TAP_AFTER_SECONDS = 5


class Solo(Party):
    """One person against computers, in the bot's DM. One message is both table and hand."""

    kind = "alone_in_a_dm"

    def __init__(self, discord, game, **rest):
        super().__init__(discord, game, 1, **rest)

    @property
    def playing(self):
        return self.table is not None and not self.over

    def _meet(self, _):
        self.people[0].installed = True
        return self.people[0].dm


class Guests(Party):
    """The first has installed the app. They meet in a group DM, or a `channel` without the bot."""

    kind = "without_the_bot"

    def loose_ends(self):
        """An older message whose token has expired is beyond the bot's reach."""
        return [each for each in super().loose_ends() if each is self.table]

    def _meet(self, channel):
        self.people[0].installed = True
        return super()._meet(channel) if channel else self.discord.add_group(*self.people)

    def _gets_dms(self, person):
        return False

    def _lacks_hand(self, person):
        """Only a tap brings a new token, so they also tap when nothing has happened for a while."""
        quiet = time.monotonic() > self._changed_at + _TAP_AFTER_SECONDS
        return quiet or super()._lacks_hand(person)


class Strangers(Party):
    """A full table of people who meet by `find`. No other party may look for the same game."""

    kind = "among_strangers"

    def __init__(self, discord, game, **rest):
        super().__init__(discord, game, GAMES[game].max_seats, **rest)

    @property
    def playing(self):
        return self.table is not None and not self.over

    async def gather(self):
        """Everyone asks, even if they have asked before, which has to be harmless."""
        await asyncio.gather(*map(self._find, self.people))
        with suppress(TimeoutError):
            await until(lambda: self.playing, _TAP_AFTER_SECONDS)

    async def _find(self, person):
        # Somebody who has been dealt in has told the others, who wait for their own hands.
        if self.dealt - self.finished:
            return
        asked = self.discord.slash(person, person.dm, f"{self.game} find")
        await asked.answered()
        start = f"find:{self.game}:start"
        if asked.whisper and any(each["custom_id"] == start for each in asked.whisper.controls):
            await self.discord.click(person, asked.whisper, start).answered()

    def _meet(self, _):
        for person in self.people:
            self.discord.join(person, self.discord.add_guild())
        return self.people[0].dm

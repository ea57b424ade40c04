"""People who hold one card night after another."""

import asyncio
from collections import Counter

from tests.standin.people import Party
from tests.standin.screens import is_panel, is_result, moment

ROUNDS = 2
PODIUM = "🏆"


class NightParty(Party):
    """Five people, which makes two tables of Dai Di or one of Gamble Zebra."""

    kind = "at_a_card_night"

    def __init__(self, discord, game, **rest):
        super().__init__(discord, game, 5, **rest)
        self.channel.lends_watchers = True
        self.deals_at_a_time = ROUNDS * (2 if game == "daidi" else 1)
        self._moments = {}

    @property
    def channels(self):
        threads = (each for each in self.channel.guild.channels if each.parent)
        return [*super().channels, *threads]

    @property
    def table(self):
        """The night's own newest message."""
        return next(reversed(self._public()), None)

    @property
    def playing(self):
        return bool(self.dealt - self.finished)

    @property
    def moment(self):
        return max(self._moments.values(), default=None)

    def has_passed(self, move):
        return self._moments[move.control.table][1] > move.control.decision or not self.playing

    def hand(self, person):
        return next(filter(is_panel, reversed(person.dm.messages.values())), None)

    def loose_ends(self):
        """A night has one podium, too."""
        podiums = Counter(self._night_of(each) for each in self._podiums())
        extra = [each for each in self._podiums() if podiums[self._night_of(each)] > 1]
        return super().loose_ends() + extra

    async def play_deal(self):
        """A whole night, from the sign-up to the podium."""

        async def attend(person):
            while len(self._podiums()) == nights:
                if move := self.choose(person):
                    await self._take(move)
                else:
                    await self.wait()

        nights = len(self._podiums())
        await asyncio.gather(self._open_the_night(), *map(attend, self.people))

    async def _open_the_night(self):
        """All of it can be asked for twice without harm."""
        organiser = self.people[0]
        options = self.options | {"rounds": ROUNDS, "deals": 1, "level": "easy"}
        while not (sign_up := next(filter(self._is_sign_up, self._public()), None)):
            self.discord.slash(organiser, self.channel, "night start", game=self.game, **options)
            await asyncio.sleep(3)
        night = self._night_of(sign_up)
        while self._is_sign_up(sign_up):
            absent = [person for person in self.people if person.name not in sign_up.content]
            for person, action in [(each, "join") for each in absent] or [(organiser, "begin")]:
                self.discord.click(person, sign_up, f"n:{night}:{action}")
            await asyncio.sleep(2)

    def _public(self):
        return [each for each in self.channel.messages.values() if not each.only_for]

    def _podiums(self):
        return [each for each in self._public() if each.content.startswith(PODIUM)]

    @staticmethod
    def _night_of(message):
        return message.controls[0]["custom_id"].split(":")[1]

    @staticmethod
    def _is_sign_up(message):
        buttons = (each for row in message.components for each in row["components"])
        return any(each["custom_id"].endswith(":begin") for each in buttons)

    def _notice(self, change, message):
        super()._notice(change, message)
        if change != "delete" and (shown := moment(message)):
            self._moments[shown[0]] = max(shown, self._moments.get(shown[0], shown))
            if message.channel.parent and not message.only_for and is_result(message):
                self.dealt.add(shown[0])
                self.finished.add(shown[0])

"""The real bot, in a server whose books the test fills."""

import re

from messaging import clock
from tests.bot.room import buttons
from tests.store.books import book, played_out, scores_at_zebra, wins


class Evening:
    def __init__(self, room):
        self.room, self.db = room, room.bot.room.database

    async def id_of(self, who):
        """A member's own id with the bot. A computer's level stays as it is."""
        if isinstance(who, str):
            return who
        return (await self.room.bot.room.players.meet(who.id, who.name, "en")).id

    def where(self, days_ago=0, **more):
        # Only the bot's own work sees simcord's clock.
        with self.room.env._bot_scope():
            return {"guild": self.room.guild.id, "at": clock.now() - days_ago * 24 * 3600} | more

    async def wins(self, winner, *losses, **where):
        losses = [(await self.id_of(loser), chips) for loser, chips in losses]
        return await wins(self.db, await self.id_of(winner), *losses, **self.where(**where))

    async def zebra(self, *scores):
        points = {await self.id_of(who): score for who, score in scores}
        return await scores_at_zebra(self.db, points, **self.where())

    async def plays(self, game, *sitters, **where):
        deal = played_out(game, [await self.id_of(who) for who in sitters], **self.where(**where))
        await book(self.db, deal)
        return deal

    async def ask(self, person, command, **options):
        return (await self.room.say(person, command, **options)).response.message

    async def press(self, person, message, label):
        """Click, and return that message as it is afterwards."""
        await person.click(message, custom_id=buttons(message)[label].custom_id)
        return self.again(person, message)

    def again(self, person, message):
        return next(m for m in self.room.channel.history(viewer=person) if m.id == message.id)

    def last_private(self, person):
        return self.room.private(person)[-1]


def rows(message):
    """A leaderboard's rows as place, figures and name: from its picture's alt text, or its text."""
    if message.attachments:
        told = re.findall(r"(?m)^#(\d+) (.*): (.*)$", message.attachments[0].description)
        return [f"{place} {figures.replace(' · ', ' ')} {name}" for place, name, figures in told]
    text = message.content.replace("\u2007", "")
    lines = (line for line in text.splitlines() if line.startswith("`#"))
    return [line[2:].replace("`", "").replace("**", "") for line in lines]


async def dump(db):
    return str([await db.all(f"SELECT * FROM {table}") for table in await db.tables(db)])

"""Discord's clients sometimes send a suggestion's label in place of its value."""

import re
from dataclasses import replace

from discord import AppCommandOptionType, app_commands

from data.games import GAMES
from data.words import LANGUAGES

# What is typed before the suggestions are read, where they depend on it.
TYPED = {"time_zone": "taip", "at": "8"}
# Each kind of play, for the leader of Dai Di.
HANDS = ["3D 3C 3H 4D 4C 5D 6D 7D", "AS 2D"]


def suggested_options(room):
    for command in reversed([*room.bot.tree.walk_commands()]):
        if isinstance(command, app_commands.Command):
            yield from ((command, each) for each in command.parameters if each.autocomplete)


def other_options(command, option):
    """Something for each that is required."""
    needed = (each for each in command.parameters if each.required and each.name != option.name)
    return {
        each.display_name: each.choices[0].value
        if each.choices
        else {AppCommandOptionType.string: "Ours"}.get(each.type, each.min_value or 1)
        for each in needed
    }


class Stage:
    """A manager who is to move in every game, and can do the same again after each command."""

    def __init__(self, room):
        self.room, self.tables = room, {}
        self.person = room.alice = room.people[0] = room.add("Ann", manage_guild=True)

    async def set(self):
        room = self.room
        await room.say(self.person, "presets save", name="Ours")
        for game in GAMES:
            channel = room.guild.create_text_channel(game)
            await room.start(2, game, channel)
            if game == "daidi":
                await room.rig(channel, hands=HANDS, leader=0)
            self.tables[channel] = await room.table(channel)
        return self

    async def offers(self, command, option, others):
        """From the first channel that has any, in which the command is then given."""
        asking = command.qualified_name, option, TYPED.get(option, "")
        for channel in (self.room.channel, *self.tables):
            if offers := await self.person.autocomplete(channel, *asking, **others):
                self.channel = channel
                return offers
        raise AssertionError(f"Set the stage so that something is suggested for {asking}")

    async def outcome(self, command, options):
        """The answer, and what became of each table. All of it is then undone."""
        room, tables = self.room, self.room.bot.room.tables
        result = await room.say(self.person, command.qualified_name, self.channel, **options)
        found = [re.sub(r"\d{9,}", "", result.response.content)]
        with room.env._bot_scope():
            for old in self.tables.values():
                found.append((await tables.get(old.id)).deal)
                if found[-1] != old.deal:
                    await tables.change(old.id, lambda new, _, old=old: undone(new, old))
            if opened := await room.table():
                found.append(opened.terms)
                await tables.clear_away(opened.id)
        if command.qualified_name == "night start":
            found.append(re.sub(r"\d{9,}", "", room.public()[-1].content))
            await room.say(self.person, "night stop")
        return found


def undone(table, old):
    return replace(table, dealt=old.dealt, decision=table.decision + 1)


async def test_every_label_of_every_suggestion_is_read_as_its_value(room):
    stage, misread, tried = await Stage(room).set(), [], set()
    for language in LANGUAGES:
        await room.say(stage.person, "preferences", language=language)
        for command, option in suggested_options(room):
            name, others = option.display_name, other_options(command, option)
            offers = await stage.offers(command, name, others)
            pairs = [(each["name"], each["value"]) for each in offers]
            pairs = [(label, value) for label, value in pairs if label != value]
            # Several commands offer the same rules. All but the first are given one of them.
            for label, value in [each for each in pairs if (name, *each) not in tried] or pairs[
                -1:
            ]:
                tried.add((name, label, value))
                by_label = await stage.outcome(command, others | {name: label})
                if by_label != await stage.outcome(command, others | {name: value}):
                    misread.append((command.qualified_name, label, by_label[0]))
    assert tried and not misread

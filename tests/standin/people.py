"""Simulated people. They know only what their messages show, and act by commands and clicks."""

from __future__ import annotations

import asyncio
from collections import defaultdict
from contextlib import suppress
from random import Random
from typing import NamedTuple

from tests.standin.interactions import SILENT
from tests.standin.process import until
from tests.standin.things import BOT, Message, User

# A seat is looked for by its name in the lobby's text, so none may be part of "Dai Di".
NAMES = ("Ann", "Bob", "Cleo", "Dev", "Emi")
NUDGE = "⏰"
_MOVES = ("play", "sure", "bet")


class Control(NamedTuple):
    """A table's button or menu, whose custom id is `t:table:decision:action:details`."""

    table: int
    decision: int
    action: str
    custom_id: str
    values: tuple[str, ...]


class Move(NamedTuple):
    person: User
    message: Message
    control: Control
    value: str | None

    @property
    def code(self):
        return self.value or self.control.custom_id.split(":")[4]

    @property
    def occasion(self):
        return self.control.table, self.control.decision, self.person


def controls(message):
    found = []
    for control in message.controls if message else ():
        prefix, *parts = control["custom_id"].split(":")
        if prefix == "t":
            values = tuple(option["value"] for option in control.get("options", ()))
            found.append(
                Control(int(parts[0]), int(parts[1]), parts[2], control["custom_id"], values)
            )
    return found


def control(message, action):
    return next((each for each in controls(message) if each.action == action), None)


def is_nudge(message):
    return message.content.startswith(NUDGE)


def is_panel(message):
    return message.author is BOT and bool(message.components) and not is_nudge(message)


def offers_a_move(message):
    return any(each.action in _MOVES for each in controls(message))


def calls_for_a_move(message):
    return is_nudge(message) or offers_a_move(message) or control(message, "hand") is not None


class Party:
    """Friends who play in one channel. `options` are those of the `start` command."""

    kind = "in_a_server"

    def __init__(self, discord, game, people=4, *, channel=None, seed=0, **options):
        self.discord, self.game, self.options = discord, game, options
        self.channel = channel or discord.add_channel()
        self.people = [discord.add_user(name) for name in NAMES[:people]]
        for person in self.people:
            discord.join(person, self.channel.guild)
        self.rng = Random(seed)
        # The move that the bot acknowledged, by table, decision and person.
        self.made = {}
        # Every move that was clicked, by the same key, acknowledged or not.
        self.tried = defaultdict(set)
        self.finished = set()
        # Awaited once, with the party and the move, before anyone next moves in `play_deal`.
        self.before_next_move = None
        self._seated = set()
        self._changed = asyncio.Event()
        self.watch(self._notice)

    @property
    def channels(self):
        return self.channel, *(person.dm for person in self.people)

    def watch(self, watcher):
        for channel in self.channels:
            channel.watchers.append(watcher)

    @property
    def table(self):
        """The newest table message."""
        messages = reversed(self.channel.messages.values())
        return next((each for each in messages if not each.only_for and is_panel(each)), None)

    @property
    def over(self):
        return control(self.table, "rematch") is not None

    @property
    def playing(self):
        return control(self.table, "hand") is not None

    @property
    def moment(self):
        """The table and the decision, as the public message has them."""
        return next((each[:2] for each in controls(self.table)), None)

    def loose_ends(self):
        """Messages that still offer a move or remind of one. After a deal there should be none."""
        messages = (each for channel in self.channels for each in channel.messages.values())
        return [each.content for each in messages if not each.only_for and calls_for_a_move(each)]

    def describe(self):
        """What they are looking at, for whoever has to find out why they are stuck."""
        shown = filter(None, (self.table, *map(self.hand, self.people)))
        return self.kind, self.options, [(controls(each)[:1], each.content) for each in shown]

    def hand(self, person):
        """The newest panel in their DM or, failing that, their private one in the channel."""
        channel, viewer = (person.dm, None) if person.dms_open else (self.channel, person)
        messages = reversed(channel.messages.values())
        return next((each for each in messages if each.only_for is viewer and is_panel(each)), None)

    def offers(self, person):
        hand = self.hand(person)
        return [
            Move(person, hand, each, value)
            for each in controls(hand)
            if each.action in _MOVES and (each.table, each.decision, person) not in self.made
            for value in each.values or (None,)
        ]

    def choose(self):
        """A move that somebody is offered, if there is one. People would rather play than pass."""
        for person in self.rng.sample(self.people, len(self.people)):
            if move := self._choose_for(person):
                return move
        return None

    def _choose_for(self, person):
        offers = self.offers(person)
        plays = [move for move in offers if move.code != "pass"]
        return offers and self.rng.choice(plays if plays and self.rng.random() < 0.9 else offers)

    def click(self, move):
        self.tried[move.occasion].add(move.code)
        return self.discord.click(move.person, move.message, move.control.custom_id, move.value)

    async def confirm(self, move, click):
        """Whether the bot acknowledged the move, by redrawing the hand in answer to the click."""

        def moved_on():
            return move.control not in controls(self.hand(move.person))

        if await click.answered() and click.answer_kind == SILENT:
            with suppress(TimeoutError):
                await until(lambda: click.updated or click.whisper or moved_on(), 10)
        if click.updated and not control(move.message, "sure"):
            self.made[move.occasion] = move.code
        return move.occasion in self.made

    async def press(self, person, action):
        """Press a button on the table, and wait for the answer."""
        table = self.table
        click = self.discord.click(person, table, control(table, action).custom_id)
        await click.answered()
        return click

    async def command(self, person, name, **options):
        command = self.discord.slash(person, self.channel, f"{self.game} {name}", **options)
        await command.answered()
        return command

    async def gather(self):
        """One step towards a deal: open a table, take a seat, or ask for the cards."""
        table = self.table
        if self.channel.archived:
            await self.wait()
            return
        if table is None:
            done = await self.command(self.people[0], "start", **self.options)
        elif self.over:
            done = await self.press(self.people[0], "rematch")
        elif absent := self._absent(lobby := controls(table)[0].table):
            done = await self.press(absent[0], "join")
            # A refusal may only mean that an earlier click took, whose answer was lost.
            if done.answer_kind and absent[0].name in table.content:
                self._seated.add((lobby, absent[0]))
        else:
            done = await self.press(self.people[0], "deal")
        if done.whisper or done.answer_kind in (None, SILENT):
            await self.wait()

    async def sit_down(self):
        while not self.playing:
            await self.gather()

    async def step(self):
        """Do whatever the messages call for, or else wait for them to change."""
        if not self.playing:
            await self.gather()
        elif handless := [person for person in self.people if self._lacks_hand(person)]:
            await self.press(handless[0], "hand")
        elif move := self.choose():
            if not await self.confirm(move, self.click(move)):
                await self.wait()
        else:
            await self.wait()

    async def move(self):
        """Go on until the bot has acknowledged one more move, or the deal is over."""
        moves, deals = len(self.made), len(self.finished)
        while (len(self.made), len(self.finished)) == (moves, deals):
            await self.step()

    async def play_deal(self):
        """Play one deal to its end, with nobody waiting for another's answer."""

        async def attend(person):
            while len(self.finished) == deals:
                if person is self.people[0] and not self.playing:
                    await self.gather()
                elif self.playing and self._lacks_hand(person):
                    await self.press(person, "hand")
                    await self.wait(0.3 * self._lacks_hand(person))
                elif not (move := self._choose_for(person)):
                    await self.wait()
                elif first := self.before_next_move:
                    self.before_next_move = None
                    await first(self, move)
                elif not await self.confirm(move, self.click(move)):
                    await self.wait()

        deals = len(self.finished)
        await asyncio.gather(*map(attend, self.people))

    async def walk_away(self):
        """Everyone leaves, and so the deal is played out at once."""
        for person in self.people:
            await self.command(person, "leave")
        await until(lambda: self.over, 60)

    async def wait(self, seconds=1.0):
        self._changed.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()

    def _absent(self, lobby):
        return [person for person in self.people[1:] if (lobby, person) not in self._seated]

    def _lacks_hand(self, person):
        """Someone whose DMs are closed taps My hand when their private panel is out of date."""
        if person.dms_open:
            return False
        table, shown = control(self.table, "hand"), controls(self.hand(person))
        return not shown or shown[0].table != table.table or shown[0].decision < table.decision

    def _notice(self, _, message):
        self._changed.set()
        public = message.channel is self.channel and not message.only_for
        if public and (rematch := control(message, "rematch")):
            self.finished.add(rematch.table)

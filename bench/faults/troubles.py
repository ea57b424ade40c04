"""What goes wrong for a while. Each lasts for a `with` block, and is given some of the parties."""

from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from discord import Permissions

from tests.standin.errors import Error
from tests.standin.faults import SENDS, Fault, Limited, Slow
from tests.standin.process import BotProcess
from tests.standin.server import StandIn

LONG_429_SECONDS, GLOBAL_429_SECONDS = 40, 18
SLOW_UPLOAD_SECONDS = 2, 4
THREAD_LIMIT_SECONDS, LATE_EDIT_SECONDS = 200, 20


class Target(NamedTuple):
    discord: StandIn
    bot: BotProcess
    parties: list

    @property
    def channels(self):
        """Those in which the bot is a member."""
        channels = (party.channel for party in self.parties)
        return [each for each in channels if each and each.guild and each.guild.has_bot]


@contextmanager
def _slow_uploads(target):
    target.discord.upload_seconds = SLOW_UPLOAD_SECONDS
    yield
    target.discord.upload_seconds = 0, 0


@contextmanager
def _long_429s(target):
    for party in target.parties:
        for call in ("PATCH /webhooks", "POST /interactions"):
            where = party.rng.choice([party.channel, party.people[0].dm])
            target.discord.faults.plan(Limited(LONG_429_SECONDS), call, where=where)
    yield


@contextmanager
def _global_429(target):
    """Longer than the bot waits for any one call."""
    target.discord.limits.hold_all(GLOBAL_429_SECONDS)
    yield


@contextmanager
def _one_person_failing(target):
    with ExitStack() as stack:
        for party in target.parties:
            where = party.people[0].dm
            stack.enter_context(target.discord.faults.lasting(Fault.ERROR_BEFORE, where=where))
        yield


@contextmanager
def _uploads_limited(target):
    for channel in target.channels:
        channel.guild.uploads_limited = True
    yield
    for channel in target.channels:
        channel.guild.uploads_limited = False


@contextmanager
def _permissions_taken(target):
    """With no token left, so that the bot has to use its own."""
    kinds = ("view_channel",), ("attach_files",), ("send_messages", "send_messages_in_threads")
    taken = [(channel, kinds[number % 3]) for number, channel in enumerate(target.channels)]
    for channel, names in taken:
        target.discord.permit(channel, **dict.fromkeys(names, False))
    target.discord.interactions.expire_tokens()
    yield
    for channel, names in taken:
        target.discord.permit(channel, **dict.fromkeys(names, True))


@contextmanager
def _threads_closed(target):
    """Every other one is locked too. In the end somebody writes in it, which opens it."""
    threads = [each for each in target.discord.channels.values() if each.parent]
    for number, thread in enumerate(threads):
        target.discord.archive(thread, locked=number % 2 == 1)
    yield
    for thread in threads:
        target.discord.archive(thread, False)


@contextmanager
def _ip_ban(target):
    """It says an hour, and is lifted sooner."""
    target.discord.limits.ban(3600)
    yield
    target.discord.limits.ban(0)


@contextmanager
def _threads_limited(target):
    target.discord.limits.hold_threads(THREAD_LIMIT_SECONDS)
    yield


@contextmanager
def _answers_made_private(target):
    """By slowmode, and for everyone else by the lack of Attach Files."""
    people = [person for party in target.parties for person in party.people]
    for channel in target.channels:
        channel.slowed.update(people)
    for person in people:
        person.permissions &= ~Permissions.attach_files.flag
    yield
    for channel in target.channels:
        channel.slowed.clear()
    for person in people:
        person.permissions |= Permissions.attach_files.flag


@contextmanager
def _words_blocked(target):
    for channel in target.channels:
        channel.guild.blocked_words = "Gamble", "Dai Di"
    yield
    for channel in target.channels:
        channel.guild.blocked_words = ()


@contextmanager
def _answers_uneditable(target):
    target.discord.interactions.editable_by_bot = False
    target.discord.interactions.expire_tokens()
    yield
    target.discord.interactions.editable_by_bot = True


@contextmanager
def _late_edits(target):
    """They land after the bot has given them up, and has sent newer ones."""
    for party in target.parties:
        target.discord.faults.plan(Slow(LATE_EDIT_SECONDS), "PATCH", where=party.channel)
    yield


def _refusing(error, call):
    return lambda target: target.discord.faults.lasting(error, call)


# While one of these lasts, nobody can make a move.
STOPPAGES = {
    "outages": lambda target: target.discord.outage(),
    "gateway_losses": lambda target: target.discord.gateway.down(),
    "suspensions": lambda target: target.bot.suspended(),
    "database_locks": lambda target: target.bot.database_locked(),
    "ip_bans": _ip_ban,
}
TROUBLES = STOPPAGES | {
    "sends_failing": _refusing(Fault.ERROR_BEFORE, SENDS),
    "sending_disabled": _refusing(Error.SENDING_DISABLED, "POST /channels"),
    "slow_uploads": _slow_uploads,
    "long_429s": _long_429s,
    "global_429s": _global_429,
    "one_person_failing": _one_person_failing,
    "uploads_limited": _uploads_limited,
    "permissions_taken": _permissions_taken,
    "threads_closed": _threads_closed,
    "threads_limited": _threads_limited,
    "answers_made_private": _answers_made_private,
    "words_blocked": _words_blocked,
    "answers_uneditable": _answers_uneditable,
    "late_edits": _late_edits,
}

"""Commands and clicks, and what the bot may do with their tokens."""

from __future__ import annotations

import asyncio
import time
from dataclasses import dataclass, field

from discord import Permissions

from tests.standin import commands
from tests.standin.commands import SERVER_INSTALL, Commands, NotOffered
from tests.standin.errors import Error, Refused
from tests.standin.things import APPLICATION_ID, EPHEMERAL, Channel, Message, Origin, User

ANSWER_SECONDS = 3
TOKEN_SECONDS = 15 * 60
USER_INSTALL_FOLLOW_UPS = 5
BUTTON, MENU = 2, 3
COMMAND, CLICK, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
REPLY, THINKING, SILENT, UPDATE, CHOICES, FORM = 4, 5, 6, 7, 8, 9
ANSWERS = {
    COMMAND: (REPLY, THINKING),
    CLICK: (REPLY, THINKING, SILENT, UPDATE, FORM),
    SUBMIT: (REPLY, THINKING, SILENT, UPDATE),
    AUTOCOMPLETE: (CHOICES,),
}


@dataclass(eq=False, slots=True)
class Interaction:
    """`original` is what the token calls @original, and `updated` says that it has edited that."""

    id: int
    kind: int
    user: User
    channel: Channel
    clicked: Message | None
    owners: dict
    patience: float
    sent_at: float = field(default_factory=lambda: time.monotonic())
    answered_at: float | None = None
    answer_kind: int | None = None
    original: Message | None = None
    followups: tuple[Message, ...] = ()
    choices: list | None = None
    form: dict | None = None
    updated: bool = False
    expired: bool = False
    _waiter: asyncio.Future | None = None

    @property
    def token(self):
        return f"token-{self.id}"

    @property
    def overdue(self):
        return not self.answer_kind and time.monotonic() > self.sent_at + self.patience

    @property
    def whisper(self):
        """The private message that came of this, if one did."""
        made = (self.original, *self.followups)
        return next((m for m in made if m and m.only_for and m is not self.clicked), None)

    def forced_private(self, files):
        """Whether this person's use of the app may not show to others here."""
        rights = Permissions(self.user.permissions)
        welcome = SERVER_INSTALL in self.owners or rights.use_external_apps
        may_post = self.channel.lets_post(rights) and self.user not in self.channel.slowed
        may_attach = rights.attach_files or not files
        return bool(self.channel.guild) and not (welcome and may_post and may_attach)

    async def answered(self):
        """Wait as Discord does. False if the time passes without an answer."""
        if not self.answer_kind:
            self._waiter = self._waiter or asyncio.get_running_loop().create_future()
            await asyncio.wait(
                [self._waiter], timeout=self.sent_at + self.patience - time.monotonic()
            )
        return bool(self.answer_kind)

    def close(self, kind):
        self.answer_kind, self.answered_at = kind, time.monotonic()
        if self._waiter:
            self._waiter.set_result(None)
            self._waiter = None

    def payload(self, data):
        guild = self.channel.guild
        payload = self.channel.where() | {
            "id": str(self.id),
            "application_id": str(APPLICATION_ID),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": data,
            "channel": self.channel.payload(),
            "app_permissions": str(self.channel.rights.value),
            "attachment_size_limit": 10 << 20,
            "locale": self.user.locale,
            "context": commands.context(self.channel),
            "authorizing_integration_owners": self.owners,
            "entitlements": [],
        }
        if self.clicked:
            payload["message"] = self.clicked.payload()
        if guild:
            payload |= {"guild": guild.partial(), "guild_locale": guild.locale}
            return payload | {"member": guild.members[self.user.id].payload()}
        return payload | {"user": self.user.payload()}


class Interactions:
    def __init__(self, world):
        self._world = world
        # A test that is not about speed allows more, since its machine may be busy.
        self.answer_seconds = ANSWER_SECONDS
        # Whether the bot's own token edits what a token has posted. Discord does not promise it.
        self.editable_by_bot = True
        self.commands = Commands(world.new_id)
        self.by_token = {}
        self.outgoing = None

    def slash(self, user, channel, command, /, *, focused=None, **values):
        """Run a registered command. With `focused`, ask for that option's choices instead."""
        if not (owners := self.commands.owners(command.split()[0], user, channel)):
            raise NotOffered(command)
        data = self.commands.data(channel, command, values, focused)
        return self._send(AUTOCOMPLETE if focused else COMMAND, user, channel, None, owners, data)

    def click(self, user, message, custom_id, value=None):
        """Press a button, or choose a value or a list of them from a menu.

        It may be one that the message has since lost. Whoever sees a message can click it, under
        the installs that it was posted under.
        """
        data, channel = {"custom_id": custom_id, "component_type": BUTTON}, message.channel
        if value is not None:
            values = value if isinstance(value, list) else [value]
            kinds = (each["type"] for each in message.controls if each["custom_id"] == custom_id)
            data |= {"component_type": next(kinds, MENU), "values": [*map(commands.plain, values)]}
            data |= commands.resolved(channel, values)
        owners = message.origin.owners if message.origin else commands.installs(user, channel)
        return self._send(CLICK, user, channel, message, owners, data)

    def submit(self, opened, *texts):
        """Send in the form with which the click `opened` was answered, a text for each box."""
        names = (label["component"]["custom_id"] for label in opened.form["components"])
        boxes = [
            {"type": 18, "component": {"type": 4, "custom_id": name, "value": text}}
            for name, text in zip(names, texts, strict=True)
        ]
        data = {"custom_id": opened.form["custom_id"], "components": boxes}
        return self._send(SUBMIT, opened.user, opened.channel, opened.clicked, opened.owners, data)

    def expire_tokens(self):
        """As if a quarter of an hour had passed since every answered interaction."""
        for interaction in self.by_token.values():
            interaction.expired = bool(interaction.answer_kind)

    def _send(self, kind, user, channel, clicked, owners, data):
        if (guild := channel.guild) and user.id not in guild.members:
            if user.id in guild.former:
                raise NotOffered(f"{user.name} has left the server")
            self._world.join(user, guild)
        new_id = self._world.new_id()
        interaction = Interaction(new_id, kind, user, channel, clicked, owners, self.answer_seconds)
        self.by_token[interaction.token] = interaction
        if self.outgoing:
            self.outgoing.send(interaction.payload(data))
        else:
            self._world.gateway.dispatch(
                "INTERACTION_CREATE", channel.guild, 0, lambda: interaction.payload(data)
            )
        return interaction

    def answer(self, token, body, files):
        interaction = self.by_token.get(token)
        if not interaction or interaction.overdue:
            raise Refused(Error.UNKNOWN_INTERACTION)
        if interaction.answer_kind:
            raise Refused(Error.ALREADY_ANSWERED)
        kind, data = body["type"], body.get("data") or {}
        if kind not in ANSWERS[interaction.kind]:
            raise Refused(Error.INVALID_FORM_BODY, f"answer {kind} to type {interaction.kind}")
        if kind in (REPLY, THINKING):
            interaction.original = self._post(interaction, data, files, loading=kind == THINKING)
        elif kind == UPDATE:
            # Unlike any other edit, this one drops the files that it does not mention.
            data = {"attachments": [{"id": key} for key in files]} | data
            interaction.original = self._world.edit(interaction.clicked, data, files)
            interaction.updated = True
        elif kind == SILENT:
            interaction.original = interaction.clicked
        elif kind == FORM:
            interaction.form = data
        else:
            interaction.choices = data["choices"]
        interaction.close(kind)
        return interaction

    def follow_up(self, token, body, files):
        interaction = self._live(token)
        if interaction.original.loading:
            return self._world.edit(interaction.original, body, files)
        made = len(interaction.followups)
        if SERVER_INSTALL not in interaction.owners and made >= USER_INSTALL_FOLLOW_UPS:
            raise Refused(Error.TOO_MANY_FOLLOW_UPS)
        message = self._post(interaction, body, files)
        interaction.followups += (message,)
        return message

    def edit(self, token, which, body, files):
        message = self._world.edit(self.message(token, which), body, files)
        self.by_token[token].updated |= which == "@original"
        return message

    def message(self, token, which):
        """A token reaches its original and its own follow-ups, and nothing else."""
        interaction = self._live(token)
        if which == "@original":
            return interaction.original
        for message in (interaction.original, *interaction.followups):
            if str(message.id) == which:
                return message
        raise Refused(Error.UNKNOWN_MESSAGE)

    def _live(self, token):
        interaction = self.by_token.get(token)
        if not interaction or not interaction.original:
            raise Refused(Error.UNKNOWN_WEBHOOK)
        if interaction.expired or time.monotonic() > interaction.sent_at + TOKEN_SECONDS:
            raise Refused(Error.INVALID_WEBHOOK_TOKEN)
        return interaction

    def _post(self, interaction, body, files, loading=False):
        private = (body.get("flags") or 0) & EPHEMERAL or interaction.forced_private(files)
        only_for = interaction.user if private else None
        origin = Origin(interaction.id, interaction.kind, interaction.user, interaction.owners)
        traits = {"only_for": only_for, "loading": loading, "origin": origin}
        return self._world.post(interaction.channel, body, files, **traits)

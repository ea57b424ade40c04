"""Commands and clicks, and what the bot may do with their tokens."""

from __future__ import annotations

import asyncio
import time
from dataclasses import dataclass, field

from tests.standin.errors import Error, Refused
from tests.standin.things import APPLICATION_ID, EPHEMERAL, Channel, Message, User

ANSWER_SECONDS = 3
TOKEN_SECONDS = 15 * 60
COMMAND, CLICK, AUTOCOMPLETE = 2, 3, 4
REPLY, THINKING, SILENT, UPDATE, CHOICES = 4, 5, 6, 7, 8
ANSWERS = {
    COMMAND: (REPLY, THINKING),
    CLICK: (REPLY, THINKING, SILENT, UPDATE),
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
    patience: float
    sent_at: float = field(default_factory=time.monotonic)
    answered_at: float | None = None
    answer_kind: int | None = None
    original: Message | None = None
    followups: tuple[Message, ...] = ()
    choices: list | None = None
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
            "app_permissions": str(self.channel.bot_permissions),
            "attachment_size_limit": 10 << 20,
            "locale": "en-US",
            "context": 0 if guild else 1,
            "authorizing_integration_owners": {"0": str(guild.id if guild else 0)},
            "entitlements": [],
        }
        if self.clicked:
            payload["message"] = self.clicked.payload()
        if guild:
            return payload | {"member": self.user.as_member(), "guild_locale": "en-US"}
        return payload | {"user": self.user.payload()}


class Interactions:
    def __init__(self, world):
        self._world = world
        # A test that is not about speed allows more, since its machine may be busy.
        self.answer_seconds = ANSWER_SECONDS
        self.commands = {}
        self.by_token = {}

    def slash(self, user, channel, command, *, focused=None, **values):
        """Run a registered command. With `focused`, ask for that option's choices instead."""
        name, *subcommands = command.split()
        spec = top = self.commands[name]
        data = level = {"id": top["id"], "name": name, "type": 1}
        for word in subcommands:
            spec = _option(spec, word)
            level["options"] = [{"name": word, "type": spec["type"]}]
            level = level["options"][0]
        level["options"] = [
            {"name": key, "type": _option(spec, key)["type"], "value": value}
            | ({"focused": True} if key == focused else {})
            for key, value in values.items()
        ]
        return self._send(AUTOCOMPLETE if focused else COMMAND, user, channel, None, data)

    def click(self, user, message, custom_id, value=None):
        """Press a button or choose from a menu. It may be one that the message has since lost."""
        data = {"custom_id": custom_id, "component_type": 2}
        if value is not None:
            data |= {"component_type": 3, "values": [value]}
        return self._send(CLICK, user, message.channel, message, data)

    def expire_tokens(self):
        """As if a quarter of an hour had passed since every answered interaction."""
        for interaction in self.by_token.values():
            interaction.expired = bool(interaction.answer_kind)

    def _send(self, kind, user, channel, clicked, data):
        new_id = self._world.new_id()
        interaction = Interaction(new_id, kind, user, channel, clicked, self.answer_seconds)
        self.by_token[interaction.token] = interaction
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
            interaction.original = self._world.edit(interaction.clicked, data, files)
            interaction.updated = True
        elif kind == SILENT:
            interaction.original = interaction.clicked
        else:
            interaction.choices = data["choices"]
        interaction.close(kind)
        return interaction

    def follow_up(self, token, body, files):
        interaction = self._live(token)
        if interaction.original.loading:
            return self._world.edit(interaction.original, body, files)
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
        only_for = interaction.user if (body.get("flags") or 0) & EPHEMERAL else None
        traits = {"only_for": only_for, "loading": loading, "interaction_id": interaction.id}
        return self._world.post(interaction.channel, body, files, **traits)


def _option(spec, name):
    return {option["name"]: option for option in spec["options"]}[name]

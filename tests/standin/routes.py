"""What each REST endpoint does. Paths are spelt as in Discord's OpenAPI file."""

import time
from typing import NamedTuple

import discord

from tests.standin import checks
from tests.standin.errors import Error, Refused
from tests.standin.interactions import REPLY, SILENT, THINKING, UPDATE
from tests.standin.things import APPLICATION_ID, BOT, Channel

NONCE_SECONDS = 120
CHANNEL = "/channels/{channel_id}"
WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"


class Request(NamedTuple):
    host: str
    path: dict
    query: dict
    body: object
    files: dict

    @property
    def which(self):
        return self.path.get("message_id", "@original")


class Route(NamedTuple):
    method: str
    path: str
    handle: object
    check: object = None

    @property
    def counted(self):
        """Whether it needs the bot's token, and so counts towards the global limit."""
        return "_token}" not in self.path


class Routes:
    def __init__(self, world, interactions):
        self._world = world
        self._interactions = interactions
        self._nonces = {}

    def all(self):
        message = checks.message_problems
        callback = "/interactions/{interaction_id}/{interaction_token}/callback"
        commands = "/applications/{application_id}/commands"
        routes = [
            Route("POST", callback, self.answer, message),
            Route("POST", WEBHOOK, self.follow_up, message),
            Route("POST", CHANNEL + "/messages", self.send, message),
            Route("GET", CHANNEL + "/messages", self.history),
            Route("POST", "/users/@me/channels", self.open_dm),
            Route("GET", "/users/@me", lambda _: BOT.payload()),
            Route("GET", "/oauth2/applications/@me", self.application),
            Route("GET", "/gateway/bot", self.gateway),
            Route("GET", commands, lambda _: list(self._interactions.commands.values())),
            Route("PUT", commands, self.register, lambda body, _: checks.command_problems(body)),
        ]
        for path in (
            WEBHOOK + "/messages/@original",
            WEBHOOK + "/messages/{message_id}",
            CHANNEL + "/messages/{message_id}",
        ):
            routes += [
                Route("PATCH", path, self.edit, message),
                Route("DELETE", path, lambda request: self._world.delete(self._message(request))),
                Route("GET", path, self.fetch),
            ]
        return routes

    def application(self, _):
        return {
            "id": str(APPLICATION_ID),
            "name": BOT.name,
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": BOT.payload(),
            "verify_key": "",
        }

    def gateway(self, request):
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": f"ws://{request.host}/gateway", "shards": 1, "session_start_limit": starts}

    def register(self, request):
        commands = self._interactions.commands
        ids = {name: command["id"] for name, command in commands.items()}
        commands.clear()
        for command in request.body:
            commands[command["name"]] = command | {
                "id": ids.get(command["name"], str(self._world.new_id())),
                "application_id": str(APPLICATION_ID),
            }
        return list(commands.values())

    def open_dm(self, request):
        user = self._world.users.get(int(request.body["recipient_id"]))
        if not user:
            raise Refused(Error.UNKNOWN_USER)
        return user.dm.payload()

    def send(self, request):
        channel = self._channel(request)
        if channel.recipient and not channel.recipient.dms_open:
            raise Refused(Error.CLOSED_DMS)
        rights = discord.Permissions(channel.bot_permissions)
        may_send = rights.send_messages_in_threads if channel.parent else rights.send_messages
        if not may_send or (request.files and not rights.attach_files):
            raise Refused(Error.MISSING_PERMISSIONS)
        # Discord matches a nonce by author, whatever the channel.
        nonce = request.body.get("nonce")
        until, first = self._nonces.get(nonce, (0, None))
        if request.body.get("enforce_nonce") and time.monotonic() < until:
            return first.payload()
        message = self._world.post(channel, request.body, request.files)
        if nonce is not None:
            self._nonces[nonce] = time.monotonic() + NONCE_SECONDS, message
        return message.payload()

    def history(self, request):
        messages = reversed(self._channel(request).messages.values())
        public = [message.payload() for message in messages if not message.only_for]
        return public[: int(request.query.get("limit", 50))]

    def fetch(self, request):
        message = self._message(request)
        if message.id not in message.channel.messages:
            raise Refused(Error.UNKNOWN_MESSAGE)
        return message.payload()

    def edit(self, request):
        if token := request.path.get("webhook_token"):
            return self._interactions.edit(
                token, request.which, request.body, request.files
            ).payload()
        return self._world.edit(self._message(request), request.body, request.files).payload()

    def follow_up(self, request):
        token = request.path["webhook_token"]
        return self._interactions.follow_up(token, request.body, request.files).payload()

    def answer(self, request):
        token = request.path["interaction_token"]
        interaction = self._interactions.answer(token, request.body, request.files)
        if request.query.get("with_response", "").lower() not in ("1", "true"):
            return None
        about = {"id": str(interaction.id), "type": interaction.kind}
        resource = {"type": interaction.answer_kind}
        if interaction.answer_kind in (REPLY, THINKING, SILENT, UPDATE):
            message = interaction.original
            about["response_message_id"] = str(message.id)
            about["response_message_loading"] = message.loading
            about["response_message_ephemeral"] = bool(message.only_for)
            if interaction.answer_kind in (REPLY, UPDATE):
                resource["message"] = message.payload()
        return {"interaction": about, "resource": resource}

    def _channel(self, request) -> Channel:
        channel = self._world.channels.get(int(request.path["channel_id"]))
        if not channel:
            raise Refused(Error.UNKNOWN_CHANNEL)
        visible = discord.Permissions(channel.bot_permissions).view_channel
        if channel.guild and not (channel.guild.has_bot and visible):
            raise Refused(Error.MISSING_ACCESS)
        return channel

    def _message(self, request):
        if token := request.path.get("webhook_token"):
            return self._interactions.message(token, request.which)
        message = self._channel(request).messages.get(int(request.which))
        if not message or message.only_for:
            raise Refused(Error.UNKNOWN_MESSAGE)
        return message

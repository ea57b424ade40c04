"""What each REST endpoint does. Paths are spelt as in Discord's OpenAPI file."""

import time
from itertools import islice
from typing import NamedTuple

from tests.standin import checks
from tests.standin.errors import Error, Refused
from tests.standin.interactions import REPLY, SILENT, THINKING, UPDATE
from tests.standin.outgoing import PUBLIC_KEY
from tests.standin.things import APPLICATION_ID, BOT
from tests.standin.threads import Threads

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

    def says(self, flag):
        return self.query.get(flag, "").lower() in ("1", "true")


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
    def __init__(self, world, interactions, limits, application):
        self._world = world
        self._interactions = interactions
        self._limits = limits
        self._application = application
        self._nonces = {}

    def all(self):
        message, thread = checks.message_problems, checks.thread_problems
        threads = Threads(self._world, self._limits)
        callback = "/interactions/{interaction_id}/{interaction_token}/callback"
        commands = "/applications/{application_id}/commands"
        routes = [
            Route("POST", callback, self.answer, message),
            Route("POST", WEBHOOK, self.follow_up, message),
            Route("POST", CHANNEL + "/messages", self.send, message),
            Route("GET", CHANNEL + "/messages", self.history),
            Route("POST", "/users/@me/channels", self.open_dm),
            Route("GET", "/users/@me", lambda _: BOT.payload()),
            Route("GET", "/oauth2/applications/@me", lambda _: self._application),
            Route("GET", "/applications/@me", lambda _: self._application),
            Route("GET", "/guilds/{guild_id}", lambda request: self._guild(request).payload()),
            Route("GET", "/guilds/{guild_id}/members/{user_id}", self.member),
            Route("GET", "/guilds/{guild_id}/threads/active", self.active_threads),
            Route("GET", CHANNEL, lambda request: self._channel(request).payload()),
            Route("PATCH", CHANNEL, threads.change, thread),
            Route("DELETE", CHANNEL, threads.delete),
            Route("POST", CHANNEL + "/threads", threads.create, thread),
            Route("POST", CHANNEL + "/messages/{message_id}/threads", threads.create, thread),
            Route("PUT", CHANNEL + "/thread-members/@me", threads.add_member),
            Route("PUT", CHANNEL + "/thread-members/{user_id}", threads.add_member),
            Route("GET", "/gateway/bot", self.gateway),
            Route("GET", commands, self.registered),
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

    def active_threads(self, request):
        return {"threads": self._guild(request).payload()["threads"], "members": []}

    def member(self, request):
        guild = self._guild(request)
        if not (member := guild.members.get(int(request.path["user_id"]))):
            raise Refused(Error.UNKNOWN_MEMBER)
        return member.payload()

    def gateway(self, request):
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": f"ws://{request.host}/gateway", "shards": 1, "session_start_limit": starts}

    def registered(self, request):
        return self._interactions.commands.listed(request.says("with_localizations"))

    def register(self, request):
        return self._interactions.commands.overwrite(request.body)

    def open_dm(self, request):
        user = self._world.users.get(int(request.body["recipient_id"]))
        if not user:
            raise Refused(Error.UNKNOWN_USER)
        return user.dm.payload()

    def send(self, request):
        channel = self._channel(request)
        if person := channel.recipient:
            if not person.dms_open:
                raise Refused(Error.CLOSED_DMS)
            if not (person.installed or any(guild.has_bot for guild in person.guilds)):
                raise Refused(Error.NO_SHARED_SERVER)
        if not channel.lets_post(channel.rights):
            raise Refused(Error.MISSING_PERMISSIONS)
        _check_contents(request, channel.rights)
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
        """Without the permission there is no error, only an empty list."""
        channel = self._channel(request)
        if not channel.rights.read_message_history:
            return []
        messages = reversed(channel.messages.values())
        public = (message.payload() for message in messages if not message.only_for)
        return list(islice(public, int(request.query.get("limit", 50))))

    def fetch(self, request):
        message = self._message(request)
        if message.id not in message.channel.messages:
            raise Refused(Error.UNKNOWN_MESSAGE)
        if "channel_id" in request.path and not message.channel.rights.read_message_history:
            raise Refused(Error.MISSING_ACCESS)
        return message.payload()

    def edit(self, request):
        if token := request.path.get("webhook_token"):
            return self._interactions.edit(
                token, request.which, request.body, request.files
            ).payload()
        message = self._message(request)
        if message.origin and not self._interactions.editable_by_bot:
            raise Refused(Error.ANOTHERS_MESSAGE)
        _check_contents(request, message.channel.rights)
        self._limits.edit(message)
        return self._world.edit(message, request.body, request.files).payload()

    def follow_up(self, request):
        token = request.path["webhook_token"]
        return self._interactions.follow_up(token, request.body, request.files).payload()

    def answer(self, request):
        token = request.path["interaction_token"]
        interaction = self._interactions.answer(token, request.body, request.files)
        if not request.says("with_response"):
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

    def _guild(self, request):
        guild = self._world.guilds.get(int(request.path["guild_id"]))
        if not (guild and guild.has_bot):
            raise Refused(Error.UNKNOWN_GUILD)
        return guild

    def _channel(self, request):
        return self._world.reach(int(request.path["channel_id"]))

    def _message(self, request):
        if token := request.path.get("webhook_token"):
            return self._interactions.message(token, request.which)
        message = self._channel(request).messages.get(int(request.which))
        if not message or message.only_for:
            raise Refused(Error.UNKNOWN_MESSAGE)
        return message


def new_application():
    """As the portal makes one: its link installs commands, and no bot."""
    params = {"scopes": ["applications.commands"], "permissions": "0"}
    return {
        "id": str(APPLICATION_ID),
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": BOT.payload(),
        "verify_key": PUBLIC_KEY,
        "install_params": params,
        "integration_types_config": {kind: {"oauth2_install_params": params} for kind in "01"},
    }


def _check_contents(request, rights):
    needs = {
        "attach_files": request.files,
        "embed_links": request.body.get("embeds"),
        "read_message_history": request.body.get("message_reference"),
    }
    if any(used and not getattr(rights, name) for name, used in needs.items()):
        raise Refused(Error.MISSING_PERMISSIONS)

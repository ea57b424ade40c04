"""Everything that exists in the stand-in, and the events that changing it sends."""

from tests.standin.errors import Error, Refused
from tests.standin.gateway import DM_MESSAGES, GUILD_MESSAGES, GUILDS, Gateway
from tests.standin.things import Channel, Guild, Message, Snowflakes, User


class World:
    def __init__(self):
        self.new_id = Snowflakes()
        self.users = {}
        self.guilds = {}
        self.channels = {}
        self.gateway = Gateway(self.guilds)

    def add_user(self, name, **traits):
        user = User(self.new_id(), name, **traits)
        user.dm = Channel(self.new_id(), recipient=user)
        self.users[user.id] = user
        self.channels[user.dm.id] = user.dm
        return user

    def add_guild(self, shard=0, shards=1):
        """A server with the bot in it, whose id falls on the given shard."""
        guild_id = self.new_id()
        guild = Guild(guild_id - ((((guild_id >> 22) - shard) % shards) << 22))
        while guild.id in self.guilds:
            guild.id += 1
        self.guilds[guild.id] = guild
        self.gateway.dispatch("GUILD_CREATE", guild, GUILDS, guild.payload)
        return guild

    def add_channel(self, guild=None, parent=None):
        """A channel, in a new server unless one is given. With a parent it is a thread."""
        guild = parent.guild if parent else guild or self.add_guild()
        channel = Channel(self.new_id(), guild, parent)
        guild.channels.append(channel)
        self.channels[channel.id] = channel
        event = "THREAD_CREATE" if parent else "CHANNEL_CREATE"
        self.gateway.dispatch(event, guild, GUILDS, channel.payload)
        return channel

    def delete_channel(self, channel):
        del self.channels[channel.id]
        channel.guild.channels.remove(channel)
        event = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        self.gateway.dispatch(event, channel.guild, GUILDS, channel.payload)

    def archive(self, thread, archived=True):
        thread.archived = archived
        self.gateway.dispatch("THREAD_UPDATE", thread.guild, GUILDS, thread.payload)

    def remove_bot(self, guild):
        guild.has_bot = False
        self.gateway.dispatch("GUILD_DELETE", guild, GUILDS, lambda: {"id": str(guild.id)})

    def chat(self, user, channel, text):
        return self.post(channel, {"content": text}, author=user)

    def post(self, channel, body, files=None, **traits):
        if channel.id not in self.channels:
            raise Refused(Error.UNKNOWN_CHANNEL)
        message = Message(self.new_id(), channel, **traits)
        self._fill(message, body, files or {})
        if channel.archived:
            self.archive(channel, False)
        channel.messages[message.id] = message
        self._announce("post", "MESSAGE_CREATE", message, message.payload)
        return message

    def edit(self, message, body, files):
        self._require(message)
        if message.channel.archived:
            raise Refused(Error.THREAD_ARCHIVED)
        self._fill(message, body, files)
        message.loading = False
        self._announce("edit", "MESSAGE_UPDATE", message, message.payload)
        return message

    def delete(self, message):
        self._require(message)
        del message.channel.messages[message.id]
        self._announce("delete", "MESSAGE_DELETE", message, lambda: {"id": str(message.id)})

    def _require(self, message):
        if message.channel.id not in self.channels:
            raise Refused(Error.UNKNOWN_CHANNEL)
        if message.id not in message.channel.messages:
            raise Refused(Error.UNKNOWN_MESSAGE)

    def _fill(self, message, body, files):
        """Fields that the body leaves out stay as they were."""
        content = body.get("content", message.content) or ""
        components = body.get("components", message.components) or []
        embeds = body.get("embeds", message.embeds) or []
        attachments = self._attachments(message, body.get("attachments"), files)
        if not (content or components or embeds or attachments or message.loading):
            raise Refused(Error.EMPTY_MESSAGE)
        message.content, message.components = content, components
        message.embeds, message.attachments = embeds, attachments

    def _attachments(self, message, listed, files):
        """A list names every file to keep. Without one, uploads are added."""
        old = {each["id"]: each for each in message.attachments}
        if listed is None:
            listed = [{"id": key} for key in (*old, *files)]
        attachments = []
        for entry in listed:
            if entry["id"] in old:
                attachments.append(old[entry["id"]])
            elif upload := files.get(entry["id"]):
                url = f"attachment://{upload.name}"
                attachments.append(
                    {
                        "id": str(self.new_id()),
                        "filename": upload.name,
                        "description": entry.get("description"),
                        "size": len(upload.data),
                        "url": url,
                        "proxy_url": url,
                    }
                )
            else:
                raise Refused(Error.INVALID_FORM_BODY, f"no attachment {entry['id']}")
        return attachments

    def _announce(self, change, event, message, payload):
        """Discord echoes the bot's own messages to it too, and reading them costs it time."""
        channel = message.channel
        if not message.only_for:
            intent = GUILD_MESSAGES if channel.guild else DM_MESSAGES
            self.gateway.dispatch(event, channel.guild, intent, lambda: payload() | channel.where())
        for watcher in channel.watchers:
            watcher(change, message)

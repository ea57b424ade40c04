"""Everything that exists in the stand-in, and the events that changing it sends."""

from discord import Permissions

from tests.standin.errors import Error, Refused
from tests.standin.gateway import DM_MESSAGES, GUILD_MESSAGES, GUILDS, MODERATION, Gateway
from tests.standin.things import BOT, Channel, Guild, Member, Message, Role, Snowflakes, User

KICK, BAN = 20, 22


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

    def add_guild(self, shard=0, shards=1, **traits):
        """A server, whose id falls on the given shard."""
        guild_id = self.new_id()
        guild = Guild(guild_id - ((((guild_id >> 22) - shard) % shards) << 22), **traits)
        while guild.id in self.guilds:
            guild.id += 1
        self.guilds[guild.id] = guild
        self._tell("GUILD_CREATE", guild, GUILDS, guild.payload)
        return guild

    def add_channel(self, guild=None, parent=None, **traits):
        """A channel, in a new server unless one is given. With a parent it is a thread."""
        guild = parent.guild if parent else guild or self.add_guild()
        channel = Channel(**{"id": self.new_id(), "guild": guild, "parent": parent} | traits)
        if parent and parent.lends_watchers:
            channel.watchers = parent.watchers
        guild.channels.append(channel)
        self.channels[channel.id] = channel
        self._tell_of(channel, "CREATE")
        return channel

    def add_group(self, *people):
        """A group DM, which no bot can join."""
        channel = Channel(self.new_id(), members=list(people))
        self.channels[channel.id] = channel
        return channel

    def add_role(self, guild, name):
        guild.roles.append(role := Role(self.new_id(), name))
        self._tell_of_role("GUILD_ROLE_CREATE", guild, role)
        return role

    def join(self, user, guild, **traits):
        """Make someone a member, or change their nickname, avatar or roles. No event says so."""
        guild.members[user.id] = Member(user, **traits)
        user.guilds.add(guild)

    def leave(self, user, guild):
        del guild.members[user.id]
        guild.former.add(user.id)
        user.guilds.remove(guild)

    def kick(self, user, guild):
        self.leave(user, guild)
        self._log(guild, KICK, user)

    def ban(self, user, guild):
        self.leave(user, guild)
        rights = Permissions(guild.bot_permissions)
        if rights.ban_members or rights.view_audit_log:
            event = {"guild_id": str(guild.id), "user": user.payload()}
            self._tell("GUILD_BAN_ADD", guild, MODERATION, lambda: event)
        self._log(guild, BAN, user)

    def permit(self, place, **rights):
        """Give the bot permissions, or with False take them, in a server or in one channel."""
        if isinstance(place, Guild):
            (permissions := Permissions(place.bot_permissions)).update(**rights)
            place.bot_permissions = permissions.value
            self._tell_of_role("GUILD_ROLE_UPDATE", place, place.bot_role)
        else:
            (place.parent or place).overwrites.update(rights)
            self._tell_of(place.parent or place, "UPDATE")

    def admit_bot(self, thread):
        """As when somebody mentions the bot in a private thread."""
        thread.members.append(BOT)
        self._tell_of(thread, "CREATE")

    def delete_channel(self, channel):
        del self.channels[channel.id]
        channel.guild.channels.remove(channel)
        self._tell_of(channel, "DELETE")

    def archive(self, thread, archived=True, locked=False):
        thread.archived, thread.locked = archived, locked
        self._tell_of(thread, "UPDATE")

    def remove_bot(self, guild):
        self._tell("GUILD_DELETE", guild, GUILDS, lambda: {"id": str(guild.id)})
        guild.has_bot = guild.has_commands = False

    def reach(self, channel_id):
        """The channel, if the bot's own token gets in."""
        if not (channel := self.channels.get(channel_id)):
            raise Refused(Error.UNKNOWN_CHANNEL)
        if not channel.reachable:
            raise Refused(Error.MISSING_ACCESS)
        return channel

    def chat(self, user, channel, text):
        return self.post(channel, {"content": text}, author=user)

    def post(self, channel, body, files=None, **traits):
        if channel.id not in self.channels:
            raise Refused(Error.UNKNOWN_CHANNEL)
        message = Message(self.new_id(), channel, **traits)
        if channel.locked and not message.only_for:
            raise Refused(Error.THREAD_LOCKED)
        self._fill(message, body, files or {})
        if channel.archived and not message.only_for:
            self.archive(channel, False)
        channel.messages[message.id] = message
        self._announce("post", "MESSAGE_CREATE", message, message.payload)
        return message

    def edit(self, message, body, files):
        self._require(message)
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
        if message.channel.archived and not message.only_for:
            raise Refused(Error.THREAD_ARCHIVED)

    def _fill(self, message, body, files):
        """Fields that the body leaves out stay as they were."""
        if files and message.channel.guild and message.channel.guild.uploads_limited:
            raise Refused(Error.UPLOADS_LIMITED)
        content = body.get("content", message.content) or ""
        components = body.get("components", message.components) or []
        embeds = body.get("embeds", message.embeds) or []
        attachments, kept = self._attachments(message, body.get("attachments"), files)
        if not (content or components or embeds or attachments or message.loading):
            raise Refused(Error.EMPTY_MESSAGE)
        blocked = message.channel.guild.blocked_words if message.channel.guild else ()
        if any(word.casefold() in content.casefold() for word in blocked):
            raise Refused(Error.BLOCKED_BY_AUTOMOD)
        message.content, message.components = content, components
        message.embeds, message.attachments, message.files = embeds, attachments, kept
        message.ever_attached.update(kept)

    def _attachments(self, message, listed, files):
        """A list names every file to keep. Without one, uploads are added."""
        old = {each["id"]: each for each in message.attachments}
        if listed is None:
            listed = [{"id": key} for key in (*old, *files)]
        attachments, kept = [], {}
        for entry in listed:
            if entry["id"] in old:
                attachments.append(old[entry["id"]])
                kept[entry["id"]] = message.files[entry["id"]]
            elif upload := files.get(entry["id"]):
                url, new_id = f"attachment://{upload.name}", str(self.new_id())
                kept[new_id] = upload.data
                attachments.append(
                    {
                        "id": new_id,
                        "filename": upload.name,
                        "description": entry.get("description"),
                        "size": len(upload.data),
                        "url": url,
                        "proxy_url": url,
                    }
                )
            else:
                replaced = entry["id"] in message.ever_attached
                raise Refused(Error.INVALID_FORM_BODY, f"no attachment {entry['id']}", replaced)
        return attachments, kept

    def _announce(self, change, event, message, payload):
        """Discord echoes the bot's own messages to it too, and reading them costs it time."""
        channel = message.channel
        if not message.only_for and channel.reachable:
            intent = GUILD_MESSAGES if channel.guild else DM_MESSAGES
            self.gateway.dispatch(event, channel.guild, intent, lambda: payload() | channel.where())
        for watcher in channel.watchers:
            watcher(change, message)

    def _tell(self, event, guild, intent, payload):
        if guild.has_bot:
            self.gateway.dispatch(event, guild, intent, payload)

    def _tell_of(self, channel, change):
        if not channel.parent:
            self._tell(f"CHANNEL_{change}", channel.guild, GUILDS, channel.payload)
        elif channel.reachable:
            self._tell(f"THREAD_{change}", channel.guild, GUILDS, channel.payload)

    def _tell_of_role(self, event, guild, role):
        payload = {"guild_id": str(guild.id), "role": role.payload()}
        self._tell(event, guild, GUILDS, lambda: payload)

    def _log(self, guild, action, user):
        if Permissions(guild.bot_permissions).view_audit_log:
            entry = {"id": str(self.new_id()), "guild_id": str(guild.id), "user_id": None}
            entry |= {"action_type": action, "target_id": str(user.id)}
            self._tell("GUILD_AUDIT_LOG_ENTRY_CREATE", guild, MODERATION, lambda: entry)

"""The REST endpoints that make and manage threads."""

from tests.standin.errors import Error, Refused
from tests.standin.things import BOT, PRIVATE_THREAD

MOST_MEMBERS = 1000


class Threads:
    def __init__(self, world, limits):
        self._world, self._limits = world, limits

    def create(self, request):
        """Unless it starts from a message or says otherwise, a new thread is private."""
        parent, start = self._channel(request), request.path.get("message_id")
        if parent.parent or not parent.guild:
            raise Refused(Error.WRONG_CHANNEL_TYPE)
        self._limits.check_threads()
        private = not start and request.body.get("type", PRIVATE_THREAD) == PRIVATE_THREAD
        rights = parent.rights
        if not (rights.create_private_threads if private else rights.create_public_threads):
            raise Refused(Error.MISSING_PERMISSIONS)
        if start and int(start) in self._world.channels:
            raise Refused(Error.THREAD_EXISTS)
        if start and ((first := parent.messages.get(int(start))) is None or first.only_for):
            raise Refused(Error.UNKNOWN_MESSAGE)
        if len(parent.guild.active_threads) >= parent.guild.most_threads:
            raise Refused(Error.TOO_MANY_THREADS)
        traits = {"name": request.body["name"], "private": private, "owner": BOT, "members": [BOT]}
        if start:
            traits["id"] = int(start)
        return self._world.add_channel(parent=parent, **traits).payload()

    def add_member(self, request):
        thread, user_id = self._thread(request), request.path.get("user_id")
        if thread.archived:
            raise Refused(Error.THREAD_ARCHIVED)
        if user_id and not thread.lets_post(thread.rights):
            raise Refused(Error.MISSING_PERMISSIONS)
        if user_id and int(user_id) not in thread.guild.members:
            raise Refused(Error.UNKNOWN_MEMBER)
        if len(thread.members) >= MOST_MEMBERS:
            raise Refused(Error.THREAD_FULL)
        if (user := self._world.users[int(user_id)] if user_id else BOT) not in thread.members:
            thread.members.append(user)

    def change(self, request):
        """Whoever made a thread may rename and archive it, and anyone may open an unlocked one."""
        thread, body = self._thread(request), request.body
        ours = thread.owner is BOT and "locked" not in body
        if not thread.rights.manage_threads:
            if thread.locked:
                raise Refused(Error.THREAD_LOCKED)
            if not ours and body != {"archived": False}:
                raise Refused(Error.MISSING_PERMISSIONS)
        if thread.archived and body.get("archived") is not False:
            raise Refused(Error.THREAD_ARCHIVED)
        thread.name = body.get("name", thread.name)
        self._world.archive(thread, bool(body.get("archived")), body.get("locked", thread.locked))
        return thread.payload()

    def delete(self, request):
        thread = self._thread(request)
        if not thread.rights.manage_threads:
            raise Refused(Error.MISSING_PERMISSIONS)
        self._world.delete_channel(thread)
        return thread.payload()

    def _channel(self, request):
        return self._world.reach(int(request.path["channel_id"]))

    def _thread(self, request):
        if not (channel := self._channel(request)).parent:
            raise Refused(Error.WRONG_CHANNEL_TYPE)
        return channel

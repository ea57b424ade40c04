"""The gateway: identify, heartbeat, resume and shards."""

import asyncio
import json
import secrets
import zlib
from collections import deque
from contextlib import contextmanager, suppress

from aiohttp import WSMsgType, web

from tests.standin.things import APPLICATION_ID, BOT

TOKEN = "stand-in.token"
GUILDS, MODERATION, GUILD_MESSAGES, DM_MESSAGES = 1 << 0, 1 << 2, 1 << 9, 1 << 12
PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15
DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
EVENTS_KEPT = 5000


class Line:
    """One socket. Frames leave in the order in which they were sent."""

    def __init__(self, socket, request, audible):
        self.socket = socket
        self.transport = request.transport
        self.url = f"ws://{request.host}{request.path}"
        self._zlib = zlib.compressobj(1) if request.query.get("compress") == "zlib-stream" else None
        self._outbox, self._audible = asyncio.Queue(), audible

    def send(self, op, data=None, **fields):
        self._outbox.put_nowait(json.dumps({"op": op, "d": data, **fields}))

    def send_text(self, text):
        self._outbox.put_nowait(text)

    async def pump(self):
        with suppress(ConnectionError):
            while True:
                text = await self._outbox.get()
                await self._audible.wait()
                if self._zlib:
                    packed = self._zlib.compress(text.encode())
                    await self.socket.send_bytes(packed + self._zlib.flush(zlib.Z_SYNC_FLUSH))
                else:
                    await self.socket.send_str(text)


class Session:
    """One shard's stream of events. It outlives its socket, so that it can be resumed."""

    def __init__(self, shard, shards, intents, line):
        self.id = secrets.token_hex(8)
        self.shard, self.shards, self.intents, self.line = shard, shards, intents, line
        self.sequence = 0
        self.sent = deque(maxlen=EVENTS_KEPT)

    def covers(self, guild):
        """Whatever happens outside a server goes to shard 0."""
        return self.shard == ((guild.id >> 22) % self.shards if guild else 0)

    def send(self, event, data):
        self.sequence += 1
        text = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, text))
        if self.line:
            self.line.send_text(text)


class Gateway:
    def __init__(self, guilds):
        self._guilds = guilds
        self.sessions = {}
        self.identifies = 0
        self.resumes = 0
        self._down = 0
        self._audible = asyncio.Event()
        self._audible.set()

    def dispatch(self, event, guild, intent, payload):
        """Send an event to its shard. `payload` is called only if someone wants it."""
        for session in self.sessions.values():
            if session.covers(guild) and session.intents & intent == intent:
                session.send(event, payload())

    def listening(self, guild):
        return any(session.line and session.covers(guild) for session in self.sessions.values())

    def drop(self):
        """Cut every socket without a word. Events wait for the resume."""
        for session in self.sessions.values():
            if session.line:
                session.line.transport.abort()
                session.line = None

    @contextmanager
    def down(self):
        """The same, and no new socket is accepted until the block ends."""
        self._down += 1
        self.drop()
        try:
            yield
        finally:
            self._down -= 1

    @contextmanager
    def silent(self):
        """The sockets stay open, and nothing comes out of them until the block ends."""
        self._audible.clear()
        try:
            yield
        finally:
            self._audible.set()

    async def serve(self, request):
        if self._down:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        line = Line(socket, request, self._audible)
        pump = asyncio.create_task(line.pump())
        line.send(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if self._down:
                    line.transport.abort()
                elif frame.type is WSMsgType.TEXT and (code := self._hear(line, frame.json())):
                    await socket.close(code=code)
        finally:
            pump.cancel()
            for session in self.sessions.values():
                if session.line is line:
                    session.line = None
        return socket

    def _hear(self, line, frame):
        """Returns a close code if the frame is refused."""
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            # discord.py takes an acknowledgement that beats its own bookkeeping for a late one.
            asyncio.get_running_loop().call_later(0.05, line.send, HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and data["token"] != TOKEN:
            return 4004
        elif op == IDENTIFY and data["intents"] & PRIVILEGED:
            return 4014
        elif op == IDENTIFY:
            self._identify(line, data)
        elif op == RESUME:
            self._resume(line, data)
        return None

    def _identify(self, line, data):
        self.identifies += 1
        shard, shards = data.get("shard", (0, 1))
        session = self.sessions[shard] = Session(shard, shards, data["intents"], line)
        guilds = [each for each in self._guilds.values() if each.has_bot and session.covers(each)]
        ready = {
            "v": 10,
            "user": BOT.payload(),
            "application": {"id": str(APPLICATION_ID), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": line.url,
            "shard": [shard, shards],
        }
        session.send("READY", ready)
        if session.intents & GUILDS:
            for guild in guilds:
                session.send("GUILD_CREATE", guild.payload())

    def _resume(self, line, data):
        session = next((s for s in self.sessions.values() if s.id == data["session_id"]), None)
        if not session or session.sent[0][0] > data["seq"] + 1:
            line.send(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.line = line
        for sequence, text in session.sent:
            if sequence > data["seq"]:
                line.send_text(text)
        session.send("RESUMED", {})

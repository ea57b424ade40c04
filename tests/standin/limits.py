"""Discord's rate limits, with the headers that announce them."""

import math
import time
from collections import defaultdict, deque

PER_SECOND = 50
# Calls, and the seconds that they are counted over. Sends, edits and deletions share a bucket.
BUCKETS = {"channel": (5, 5.0), "token": (5, 2.0)}
# Discord publishes no figure for edits to old messages, so this one is a guess.
OLD_SECONDS, OLD_EDITS, OLD_EDIT_SECONDS, TOO_MANY_OLD_EDITS = 3600, 3, 10.0, 30046


class TooFast(Exception):
    def __init__(self, retry_after, scope="user", headers=None, code=0):
        self.body = {
            "code": code,
            "message": "You are being rate limited.",
            "retry_after": round(retry_after + 0.0005, 3),
            "global": scope == "global",
        }
        self.headers = (headers or {}) | {
            "Retry-After": str(int(retry_after) + 1),
            "X-RateLimit-Scope": scope,
        }
        if scope == "global":
            self.headers["X-RateLimit-Global"] = "true"


class Limits:
    def __init__(self, enforced=True):
        self.enforced = enforced
        self._counted = deque(maxlen=PER_SECOND)
        self._windows = {}
        self._held = {}
        self._all_held_until = self._threads_held_until = self._banned_until = 0
        self._old_edits = defaultdict(lambda: deque(maxlen=OLD_EDITS))

    def hold(self, key, seconds):
        """Refuse every call to this channel or token for a time."""
        self._held[key] = time.monotonic() + seconds

    def hold_all(self, seconds):
        """Refuse every call with the bot's own token for a time."""
        self._all_held_until = time.monotonic() + seconds

    def hold_threads(self, seconds):
        """Refuse every new thread for a time."""
        self._threads_held_until = time.monotonic() + seconds

    def ban(self, seconds):
        """Let no call at all through to Discord for a time. With 0, lift the ban."""
        self._banned_until = time.monotonic() + seconds

    @property
    def banned_for(self):
        return max(0, math.ceil(self._banned_until - time.monotonic()))

    def check_threads(self):
        if (left := self._threads_held_until - time.monotonic()) > 0:
            raise TooFast(left, "shared")

    def check_held(self, key):
        if (left := self._held.get(key, 0) - time.monotonic()) > 0:
            raise TooFast(left, "shared")

    def edit(self, message):
        """One edit with the bot's own token. No header warns of this limit."""
        now = time.monotonic()
        if self.enforced and now > message.posted_at + OLD_SECONDS:
            made = self._old_edits[message.channel]
            if len(made) == OLD_EDITS and now < made[0] + OLD_EDIT_SECONDS:
                raise TooFast(made[0] + OLD_EDIT_SECONDS - now, "shared", code=TOO_MANY_OLD_EDITS)
            made.append(now)

    def count(self):
        """One call made with the bot's own token. The second slides, the strictest reading."""
        now = time.monotonic()
        if now < self._all_held_until:
            raise TooFast(self._all_held_until - now, "global")
        if self.enforced and len(self._counted) == PER_SECOND and now < self._counted[0] + 1:
            raise TooFast(self._counted[0] + 1 - now, "global")
        self._counted.append(now)

    def take(self, bucket, key):
        """One call from a channel's or a token's bucket. Returns the headers to answer with."""
        size, seconds = BUCKETS[bucket] if self.enforced else (10_000, 1.0)
        now = time.monotonic()
        ends, used = self._windows.get(key, (now, 0))
        if now >= ends:
            ends, used = now + seconds, 0
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(size),
            "X-RateLimit-Remaining": str(max(0, size - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + ends - now:.3f}",
            "X-RateLimit-Reset-After": f"{ends - now + 0.0005:.3f}",
        }
        if used == size:
            raise TooFast(ends - now, headers=headers)
        self._windows[key] = ends, used + 1
        return headers

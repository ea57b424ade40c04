"""What a step found, and what to do about each way in which Discord can refuse it."""

from __future__ import annotations

from enum import Enum
from textwrap import indent
from typing import NamedTuple

import aiohttp
import discord

from messaging.transport import CallFailed, CallLimited

STEP_SECONDS = 15
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, CallFailed)
_MISSING_PERMISSIONS, _UPLOADS_LIMITED = 50013, 400001

_LIMITED = "This machine is being rate-limited. Stop whatever else calls Discord, and wait."
_AUTOMOD = "AutoMod blocks a word in the message. Look under Server Settings → AutoMod."
_FIXES = {
    10003: "No channel has that id. Turn on Settings → Advanced → Developer Mode in Discord, then "
    "right-click the channel and choose Copy Channel ID.",
    10008: "The message has gone. A moderator or another bot may be deleting this one's messages.",
    20026: "Discord has quarantined the bot as spam. Appeal at https://dis.gd/contact.",
    40004: "Discord has turned sending off there for a while. Try again later.",
    50001: "The bot cannot see the channel. Give it View Channel there, and Connect in a voice "
    "channel, or mention it in a private thread. If it is not in the server's member list, invite "
    "it with the link above.",
    50007: "That person takes no DMs from the bot. Choose a channel in a server.",
    50008: "That kind of channel holds no messages. Choose a text channel, a thread or a post.",
    50083: "The thread is archived. Write in it, which reopens it.",
    50278: "That person shares no server with the bot. Choose a channel in a server.",
    160005: "The thread is locked. Someone with Manage Threads can unlock it.",
    200000: _AUTOMOD,
    240000: _AUTOMOD,
    400001: "Discord has limited uploads in this server, so tables there have no pictures. Only "
    "Discord can lift that.",
    50013: "The bot lacks a permission. Look under Edit Channel → Permissions.",
}


class Verdict(Enum):
    GOOD = "ok"
    NOTE = "note"
    BAD = "FAIL"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str
    fix: str = ""

    def __str__(self) -> str:
        line = f"{self.verdict.value:5} {self.subject}: {self.text}"
        return f"{line}\n{indent(self.fix, ' ' * 6)}" if self.fix else line


def may_be_about_files(error: Exception) -> bool:
    codes = _MISSING_PERMISSIONS, _UPLOADS_LIMITED
    return isinstance(error, discord.HTTPException) and error.code in codes


def failure(subject: str, error: Exception, needs: str = "") -> Finding:
    """`needs` names the permission that this step tries for the first time."""
    if isinstance(error, CallLimited):
        return Finding(Verdict.BAD, subject, "Discord takes no such call for now.", _LIMITED)
    if not isinstance(error, discord.HTTPException) or error.status >= 500:
        reason = str(error) or "timed out"
        fix = "Check this machine's network, any DISCORD_API_URL, and https://discordstatus.com."
        return Finding(Verdict.BAD, subject, f"No good answer from Discord ({reason[:200]}).", fix)
    if error.code == _MISSING_PERMISSIONS and needs:
        fix = f"Give the bot {needs}, under Edit Channel → Permissions."
    elif error.status == 429:
        fix = _LIMITED
    else:
        fix = _FIXES.get(error.code, "No fix is known. Please report this, with `--version`.")
    text = f"Discord refused, with HTTP {error.status} and code {error.code}: {error.text[:300]}"
    return Finding(Verdict.BAD, subject, text, fix)

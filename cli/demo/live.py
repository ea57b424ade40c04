"""simcord, made to run by the wall clock and to show DMs beside a channel.

It is built for tests: time stands still, an action waits for the bot's next timers, and the page
shows one channel and changes only when asked. Only this file leans on its private parts, and
tests/demo/test_simcord.py lists them.
"""

from __future__ import annotations

import asyncio
import re
import time
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from string import Template
from typing import Any, ClassVar, NamedTuple

import discord
from cachetools import FIFOCache
from PIL import Image
from simcord import ChannelHandle, Env, MemberActor, SetupError, UserHandle
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from cli.demo.typed import NotUnderstood, read_command

_TICK_SECONDS = 0.1
# Its id names the decision, but it does the same at every one.
_MY_HAND = re.compile(r":\d+:hand$")
_STATIC = Path(__file__).with_name("static")
_OURS = {"/": "index.html", "/index.css": "index.css", "/index.js": "index.js"}
_ADDITIONS = {"/preview.css": "pane.css", "/app.js": "pane.js"}


class _Control(NamedTuple):
    message: str
    custom_id: str


class LiveWorld(Env):
    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, check_errors=False, settle_timeout=60)
        self.backend.advance_clock(max(0, (datetime.now(UTC) - self.now()).total_seconds()))

    def _schedule_timer(self, *timer: Any) -> None:
        """Timers ring only as `keep_time` moves the clock, so a click never waits for one."""


class _Server(PreviewServer):
    """Our page, which frames simcord's twice. Ours go by the names of its files of their kind."""

    _STATIC_FILES: ClassVar[dict[str, str]] = {
        **PreviewServer._STATIC_FILES,
        "/pane": "index.html",
        "/index.css": "preview.css",
        "/index.js": "app.js",
    }
    _SECURITY_HEADERS: ClassVar[dict[str, str]] = {
        name: value.replace("DENY", "SAMEORIGIN").replace("ancestors 'none'", "ancestors 'self'")
        for name, value in PreviewServer._SECURITY_HEADERS.items()
    }

    preview: LivePage

    async def _state(self, request: Any) -> Any:
        if self._authorized(request):
            await self.preview.catch_up()
        return await super()._state(request)

    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if addition := _ADDITIONS.get(request.path):
            response.text += (_STATIC / addition).read_text(encoding="utf-8")
        elif ours := _OURS.get(request.path):
            people = "".join(f"<option>{one.name.title()}</option>" for one in self.preview.viewers)
            text = (_STATIC / ours).read_text(encoding="utf-8")
            response.text = Template(text).safe_substitute(people=people)
        return response


class LivePage(Preview):
    # A browser may put a tab in the background to sleep for hours.
    _PAGE_LEASE_SECONDS = 24 * 3600.0

    def __init__(
        self,
        world: Env,
        channel: ChannelHandle,
        viewers: Sequence[MemberActor],
        guide: MemberActor,
        port: int,
    ) -> None:
        """`guide` answers a typed command that cannot be run."""
        super().__init__(
            world,
            channel,
            tuple(viewers),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _Server(self, port)
        self._guide = guide
        self._server_channel = channel
        self._one_at_a_time = asyncio.Lock()
        self._requests_shown = 0
        # By page and revision, the key of each control that it showed, and what that control was.
        self._shown: FIFOCache[tuple[str, object], dict[str, _Control]] = FIFOCache(512)

    async def keep_time(self, stop: asyncio.Event) -> None:
        """Moves the clock on, until stopped."""
        ahead = self.env.now().timestamp() - time.monotonic()
        while not stop.is_set() and not self._closed:
            async with self._one_at_a_time:
                behind = time.monotonic() + ahead - self.env.now().timestamp()
                await self.env.advance_time(max(0, behind))
            await asyncio.sleep(_TICK_SECONDS)

    async def catch_up(self) -> None:
        """Shows what the bot has done. simcord would leave out a picture that it has replaced."""
        async with self._one_at_a_time:
            while not self._closed and self._requests_shown != len(self.env.http_requests):
                self._requests_shown = len(self.env.http_requests)
                await self.refresh()

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        """`viewer_id` is such as "Mei:dm" or "Alex:channel"."""
        name, _, place = str(viewer_id).lower().partition(":")
        member = next((one for one in self.viewers if one.name == name), self.viewers[0])
        page = super()._open_page(member.id)
        page.viewer = member.user if place == "dm" else member
        page.channel_id = self._channel_of(page).id
        # At the newest message, not at the one that was newest when the demo began.
        page.target_id = page.window_end_id = None
        self._publish(page, reason="initial")
        return page

    def _channel_of(self, page: _Page) -> ChannelHandle:
        viewer = page.viewer
        return viewer.dm_channel if isinstance(viewer, UserHandle) else self._server_channel

    def _publish(self, page: _Page, **why: Any) -> None:
        super()._publish(page, **why)
        self._shown[page.id, page.revision] = _controls(page)
        # simcord would start a process to vet each of our pictures, and the page would jump.
        for asset in page.assets.values():
            if asset.digest and asset.contentType == "image/png" and not asset.validated:
                blob = self._blobs[asset.digest]
                asset.width, asset.height = Image.open(BytesIO(blob.data)).size
                asset.validated, blob.normalized = True, blob.data

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """simcord drops a click if anything has changed since the browser last looked.

        With computers moving that is often, so drop it only if the clicked control has gone.
        """
        async with self._one_at_a_time:
            page = self._get_page(context_id)
            # It acts in its one channel, which is ours to move while we hold the lock.
            self.channel = self._channel_of(page)
            body = self._up_to_date(page, body)
            try:
                body = self._as_command(page, body) if body.get("kind") == "send_message" else body
            except (NotUnderstood, SetupError) as error:
                receipt = await super()._action(context_id, body)
                self.env.backend.create_message(page.channel_id, self._guide.id, str(error)[:500])
                await self.refresh()
                return receipt
            return await super()._action(context_id, body)

    def _up_to_date(self, page: _Page, body: Mapping[str, Any]) -> Mapping[str, Any]:
        """simcord knows a control by its place in the message, which may have shifted."""
        if not isinstance(seen := body.get("published_revision"), int):
            return body
        current = {**body, "published_revision": page.revision}
        if body.get("kind") not in ("click", "select"):
            return current
        meant = self._shown.get((page.id, seen), {}).get(str(body.get("control_key")))
        keys = [key for key, control in _controls(page).items() if control == meant]
        return {**current, "control_key": keys[0]} if keys else body

    def _as_command(self, page: _Page, body: Mapping[str, Any]) -> Mapping[str, Any]:
        """Chat is left as it is. Raises for a command that cannot be run."""
        people = {viewer.name: viewer.id for viewer in self.viewers}
        command = read_command(str(body.get("content")), page.command_catalog["entries"], people)
        if command:
            self._prepare_action(page, "run_command", command)
        return {**body, **(command or {})}


def _controls(page: _Page) -> dict[str, _Control]:
    return {
        control["control_key"]: _Control(number, _MY_HAND.sub(":hand", control["custom_id"]))
        for number, message in page.snapshot.get("messages", {}).items()
        for row in message["components"]
        for control in row["components"]
        if "custom_id" in control
    }

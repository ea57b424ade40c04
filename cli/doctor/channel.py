"""A table's life in one channel, by the very calls that the bot makes in play."""

from __future__ import annotations

import secrets
from collections.abc import AsyncIterator

from cli.doctor.findings import FAILURES, Finding, Verdict, failure, may_be_about_files
from messaging.payload import pack
from messaging.rest import RestClient
from screens.panel import Button, Panel
from screens.pictures.lobby import LobbyPicture

_TEXT = "Big Zebra's operator is testing this channel. This table goes away by itself."


async def try_channel(rest: RestClient, channel_id: int) -> AsyncIterator[Finding]:
    async def post(panel: Panel) -> int:
        return int((await rest.post(channel_id, pack(panel), secrets.token_hex(8)))["id"])

    edited = _table("North", "East")
    try:
        message_id = await post(_table("North"))
        yield Finding(Verdict.GOOD, "Post", "A table with a picture went up.")
    except FAILURES as error:
        if not may_be_about_files(error):
            yield failure("Post", error)
            return
        # The code does not say which permission is missing, but a post with no picture will.
        try:
            message_id = await post(_table("North").without_picture())
        except FAILURES as again:
            yield failure("Post", again, "Send Messages (or Send Messages in Threads)")
            return
        yield Finding(Verdict.GOOD, "Post", "A table went up, with no picture.")
        yield failure("Picture", error, "Attach Files")
        edited = edited.without_picture()._replace(text=f"{_TEXT} Edited.")

    try:
        await rest.edit(channel_id, message_id, pack(edited))
        yield Finding(Verdict.GOOD, "Edit", "The table was redrawn.")
    except FAILURES as error:
        yield failure("Edit", error)
    yield await _find(rest, channel_id, message_id)
    try:
        await rest.delete(channel_id, message_id)
        yield Finding(Verdict.GOOD, "Delete", "The table has gone.")
    except FAILURES as error:
        found = failure("Delete", error)
        yield found._replace(
            fix=f"{found.fix}\nIf the test table is still there, delete it by hand."
        )


async def _find(rest: RestClient, channel_id: int, message_id: int) -> Finding:
    try:
        latest = await rest.latest(channel_id)
    except FAILURES as error:
        return failure("History", error, "Read Message History")
    if any(int(message["id"]) == message_id for message in latest):
        return Finding(Verdict.GOOD, "History", "The bot can find its table again.")
    text = "The bot cannot find its table again, so after a crash it may post one twice."
    return Finding(Verdict.NOTE, "History", text, "See that it has Read Message History there.")


def _table(*names: str) -> Panel:
    button = Button("Test", "doctor", disabled=True)
    return Panel(_TEXT, ((button,),), LobbyPicture(names, 4), "A card table with free seats.")

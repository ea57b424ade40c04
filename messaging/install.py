"""What the bot asks for when it is added to a server."""

from __future__ import annotations

import discord

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    # For a second table in a channel, and for card nights.
    create_public_threads=True,
    # To find a message again that was sent just as a call failed.
    read_message_history=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def account_link(application_id: int) -> str:
    """It adds the app to a person's account, for their group chats."""
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"

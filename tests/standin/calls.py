"""Paths and bodies for the stand-in's own tests."""

from tests.standin.things import APPLICATION_ID

PNG = b"\x89PNG\r\n\x1a\n\r\n"
COMMANDS = f"/applications/{APPLICATION_ID}/commands"
HELLO = {"content": "Hello"}


def callback(interaction):
    return f"/interactions/{interaction.id}/{interaction.token}/callback"


def webhook(interaction):
    return f"/webhooks/{APPLICATION_ID}/{interaction.token}"


def original(interaction):
    return f"{webhook(interaction)}/messages/@original"


def messages(channel):
    return f"/channels/{channel.id}/messages"


def path_of(message):
    return f"{messages(message.channel)}/{message.id}"

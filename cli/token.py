"""What an operator is told when the token is missing or refused."""

from __future__ import annotations

from pathlib import Path

STEPS = """\
To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file called .env in this folder, or in the environment.
To play without one, run the command `demo`."""

REFUSED = "Discord refused DISCORD_TOKEN. It was reset, or is the client secret or public key."


def missing() -> str:
    file = Path(".env").absolute()
    return f"DISCORD_TOKEN is not set. It is neither in the environment nor in {file}."

"""`doctor`, against the stand-in. No test here can reach Discord's own address."""

import asyncio
import socket
from pathlib import Path

import pytest
from discord.http import Route

from cli.doctor import commands
from cli.main import main
from data.settings import Settings
from messaging.install import PERMISSIONS, invite_link
from tests.standin.errors import Error
from tests.standin.faults import Fault
from tests.standin.gateway import TOKEN
from tests.standin.process import BotProcess, until
from tests.standin.server import StandIn
from tests.standin.things import APPLICATION_ID


def server_install(*scopes, permissions=PERMISSIONS.value):
    params = {"scopes": ["applications.commands", *scopes], "permissions": str(permissions)}
    return {"oauth2_install_params": params}


@pytest.fixture
async def discord(tmp_path, monkeypatch):
    """An application whose portal settings are right."""
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    async with StandIn(rate_limits=False) as discord:
        monkeypatch.setenv("DISCORD_API_URL", discord.api_url)
        monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
        monkeypatch.setenv("DATABASE", "real.db")
        # So that it is put back afterwards.
        monkeypatch.setattr(Route, "BASE", discord.api_url)
        discord.application["integration_types_config"]["0"] = server_install("bot")
        yield discord
    assert discord.problems == []


@pytest.fixture
def doctor(discord, capsys):
    """Gives the exit status, the subjects that failed, and all that was said."""

    async def run(*arguments):
        status = await asyncio.to_thread(main, ["doctor", *map(str, arguments)])
        said = capsys.readouterr().out
        assert TOKEN not in said
        failed = [line[6:].split(":")[0] for line in said.splitlines() if line.startswith("FAIL")]
        assert status == bool(failed)
        return failed, said

    return run


@pytest.fixture
async def registered(discord):
    discord.interactions.commands.overwrite(await commands.expected())


async def test_beside_a_running_bot_all_is_well_and_nothing_is_left(discord, doctor, tmp_path):
    channel, seen, calls = discord.add_channel(), [], []
    channel.watchers.append(lambda change, message: seen.append((change, message.attachments)))
    async with BotProcess(discord, tmp_path / "bot"):
        await until(lambda: discord.interactions.commands)
        discord.interactions.commands.enable_activities()
        discord.listeners.append(calls.append)
        failed, said = await doctor("--channel", channel.id)
    assert failed == [] and "note" not in said and invite_link(APPLICATION_ID) in said
    [(post, [first]), (edit, [second]), (delete, _)] = seen
    assert (post, edit, delete) == ("post", "edit", "delete") and first["size"] != second["size"]
    assert [call.method for call in calls if call.method != "GET"] == ["POST", "PATCH", "DELETE"]
    assert discord.gateway.identifies == 1 and list(tmp_path.iterdir()) == [tmp_path / "bot"]


async def test_a_worker_needs_an_endpoint_url_and_the_right_key(discord, doctor, monkeypatch):
    monkeypatch.setenv("INTERACTIONS_PORT", "8081")
    assert "Interactions" in (await doctor())[0]
    discord.application["interactions_endpoint_url"] = "https://example.org/interactions"
    monkeypatch.setenv("DISCORD_PUBLIC_KEY", discord.application["verify_key"].upper())
    assert "Interactions" not in (await doctor())[0]
    monkeypatch.setenv("DISCORD_PUBLIC_KEY", "0" * 64)
    assert "DISCORD_PUBLIC_KEY is not this application's" in (await doctor())[1]


async def test_a_new_application_is_told_each_thing_that_it_lacks(discord, doctor):
    discord.application["integration_types_config"] = {"0": server_install(permissions=0)}
    discord.application |= {
        "interactions_endpoint_url": "https://example.org",
        "bot_require_code_grant": True,
    }
    failed, said = await doctor()
    assert failed == ["Interactions", "Code grant", "Server install", "User install", "Commands"]
    assert "add the scope `bot`, with View Channels, Send Messages, Attach Files" in said
    assert not discord.interactions.commands


@pytest.mark.parametrize(
    ("install", "fails", "words"),
    [
        (server_install("bot", permissions=PERMISSIONS.value - 32768), True, "add Attach Files."),
        (server_install("bot", permissions=8), False, "brings the bot"),
        (None, True, "tick Guild Install"),
        ({}, False, "no Add App button"),
    ],
)
async def test_the_server_install(discord, doctor, registered, install, fails, words):
    del discord.application["install_params"], discord.application["integration_types_config"]["0"]
    if install is not None:
        discord.application["integration_types_config"]["0"] = install
    failed, said = await doctor()
    assert failed == ["Server install"] * fails and words in said


async def test_commands_that_differ_are_named(discord, doctor, registered):
    known = discord.interactions.commands
    known["ping"] = known.pop("help") | {"name": "ping"}
    known["daidi"]["description"] = "An older description"
    failed, said = await doctor()
    assert failed == ["Commands"]
    assert "Missing: /help. Out of date: /daidi. Not this bot's: /ping." in said


async def test_an_old_token_in_the_environment_is_the_named_cause(doctor, monkeypatch):
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    monkeypatch.setenv("DISCORD_TOKEN", "old.token")
    failed, said = await doctor()
    assert failed == ["Token"] and "remove DISCORD_TOKEN from the environment" in said


async def test_a_token_in_env_txt_is_the_named_cause(doctor, monkeypatch):
    Path(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    monkeypatch.delenv("DISCORD_TOKEN")
    failed, said = await doctor()
    assert failed == ["Token"] and ".env.txt sets DISCORD_TOKEN" in said


async def test_no_connection_is_not_blamed_on_the_token(doctor, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("DISCORD_API_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        failed, said = await doctor()
    assert failed == ["Token"] and "network" in said and "Reset Token" not in said


@pytest.mark.parametrize(
    ("spoil", "step", "fix"),
    [
        (lambda d, c: d.delete_channel(c), "Post", "Copy Channel ID"),
        (lambda d, c: d.remove_bot(c.guild), "Post", "invite it"),
        (lambda d, c: d.permit(c, send_messages=False), "Post", "Give the bot Send Messages"),
        (lambda d, c: d.permit(c, attach_files=False), "Picture", "Give the bot Attach Files"),
        (lambda d, c: setattr(c.guild, "uploads_limited", True), "Picture", "limited uploads"),
        (lambda d, c: d.faults.plan(Error.SENDING_DISABLED, "POST"), "Post", "again later"),
        (lambda d, c: d.faults.plan(Error.QUARANTINED, "POST"), "Post", "Appeal"),
        (lambda d, c: d.faults.plan(Error.THREAD_LOCKED, "POST"), "Post", "Manage Threads"),
        (lambda d, c: d.faults.plan(Error.THREAD_ARCHIVED, "PATCH"), "Edit", "reopens"),
        (lambda d, c: d.faults.plan(Fault.DROP_AFTER, "PATCH"), "Edit", "network"),
        (lambda d, c: d.faults.plan(Error.MISSING_ACCESS, "DELETE"), "Delete", "by hand"),
    ],
)
async def test_each_refusal_in_a_channel_has_its_fix(discord, doctor, registered, spoil, step, fix):
    channel = discord.add_channel()
    spoil(discord, channel)
    failed, said = await doctor("--channel", channel.id)
    assert failed == [step] and fix in said
    assert len(channel.messages) == (step == "Delete")


async def test_a_link_names_a_channel_and_history_is_optional(discord, doctor, registered, capsys):
    channel = discord.add_channel()
    discord.permit(channel, read_message_history=False)
    failed, said = await doctor("--channel", f"https://discord.com/channels/1/{channel.id}/2")
    assert failed == [] and "Read Message History" in said
    with pytest.raises(SystemExit):
        main(["doctor", "--channel", "#cards"])
    assert "Copy Link" in capsys.readouterr().err

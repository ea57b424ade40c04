"""The stand-in must be as strict as Discord, or the tests that stand on it prove nothing."""

import asyncio
import io
import os

import aiohttp
import discord as dpy
import pytest

from tests.patience import PATIENCE
from tests.standin.calls import PNG, callback, original
from tests.standin.checks import command_problems, message_problems
from tests.standin.faults import Fault
from tests.standin.interactions import ANSWER_SECONDS, SILENT, TOKEN_SECONDS
from tests.standin.process import BARE_BOT, BotProcess, until


def button(custom_id):
    return {"type": 2, "style": 1, "label": "Pass", "custom_id": custom_id}


def row(*controls):
    return {"type": 1, "components": list(controls)}


async def test_a_bare_bot_answers_a_click_made_while_its_socket_was_down(discord, click, tmp_path):
    discord.interactions.answer_seconds = PATIENCE
    async with BotProcess(discord, tmp_path, BARE_BOT):
        # Until it has read READY, the bot has no session to resume.
        assert await click().answered()
        discord.gateway.drop()
        missed = click()
        assert await missed.answered()
    assert missed.answer_kind == SILENT
    assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)
    assert discord.problems == []


async def test_a_dm_click_reaches_shard_0_and_a_servers_click_its_own(discord, client, click):
    channel = discord.add_channel(discord.add_guild(shard=1, shards=2))
    message = discord.post(channel, {"content": "Table"})
    click()
    discord.click(discord.add_user("Bob"), message, "join")
    for shard, custom_id in enumerate(("pass", "join")):
        clicks = [t for _, t in discord.gateway.sessions[shard].sent if "INTERACTION_CREATE" in t]
        assert [custom_id in text for text in clicks] == [True]
    assert (await until(lambda: client.get_channel(channel.id))).guild.shard_id == 1


async def test_an_edit_keeps_only_the_files_that_it_lists(discord, client):
    thread = discord.add_channel(parent=discord.add_channel())
    sent = await client.get_partial_messageable(thread.id).send(
        "One", file=dpy.File(io.BytesIO(PNG), "one.png")
    )
    kept = await sent.edit(content="Two")
    assert [(file.filename, file.size) for file in kept.attachments] == [("one.png", len(PNG))]
    swapped = await sent.edit(attachments=[dpy.File(io.BytesIO(PNG), "two.png")])
    assert (swapped.content, [file.filename for file in swapped.attachments]) == (
        "Two",
        ["two.png"],
    )
    discord.archive(thread)
    with pytest.raises(dpy.HTTPException, match="50083"):
        await sent.edit(content="Three")


async def test_the_sixth_call_to_a_channel_is_refused(discord, call):
    path = f"/channels/{discord.add_channel().id}/messages"
    answers = [await call("POST", path, {"content": "Hello"}) for _ in range(6)]
    assert [answer.status for answer in answers] == [200] * 5 + [429]
    assert [answer.headers["X-RateLimit-Remaining"] for answer in answers] == list("432100")
    assert 0 < answers[-1].body["retry_after"] <= 5


async def test_fifty_calls_a_second_are_counted_but_not_those_with_a_token(call, click):
    answers = await asyncio.gather(
        *(call("GET", "/users/@me") for _ in range(120)),
        *(call("POST", callback(click()), {"type": SILENT}) for _ in range(20)),
    )
    refused = [answer for answer in answers[:120] if answer.status == 429]
    assert len(refused) == 70
    assert all(answer.body["global"] for answer in refused)
    assert {answer.status for answer in answers[120:]} == {204}


async def test_an_answer_is_due_once_and_within_three_seconds(call, click):
    late, prompt = click(), click()
    late.sent_at -= ANSWER_SECONDS + 1
    assert (await call("POST", callback(late), {"type": SILENT})).body["code"] == 10062
    assert (await call("PATCH", original(prompt), {"content": "Early"})).body["code"] == 10015
    assert (await call("POST", callback(prompt), {"type": SILENT})).status == 204
    assert (await call("POST", callback(prompt), {"type": SILENT})).body["code"] == 40060


async def test_a_token_lasts_fifteen_minutes(call, click):
    interaction = click()
    await call("POST", callback(interaction), {"type": SILENT})
    await call("PATCH", original(interaction), {"content": "In time"})
    interaction.sent_at -= TOKEN_SECONDS + 1
    assert (await call("PATCH", original(interaction), {"content": "Late"})).body["code"] == 50027
    assert interaction.clicked.content == "In time"


@pytest.mark.parametrize("fault", Fault)
@pytest.mark.parametrize("enforce_nonce", [False, True])
async def test_only_a_nonce_makes_a_retry_safe(discord, call, fault, enforce_nonce):
    channel = discord.add_channel()
    send = "POST", f"/channels/{channel.id}/messages"
    body = {"content": "Once", "nonce": "1", "enforce_nonce": enforce_nonce}
    discord.faults.plan(fault, "POST /channels")
    if fault in (Fault.DROP_BEFORE, Fault.DROP_AFTER):
        with pytest.raises(aiohttp.ClientConnectionError):
            await call(*send, body)
    else:
        assert (await call(*send, body)).status >= 429
    await call(*send, body)
    doubled = fault in (Fault.ERROR_AFTER, Fault.DROP_AFTER) and not enforce_nonce
    assert len(channel.messages) == 1 + doubled


async def test_closed_dms_refuse_the_message_not_the_channel(discord, call):
    user = discord.add_user("Ann", dms_open=False)
    opened = await call("POST", "/users/@me/channels", {"recipient_id": str(user.id)})
    sent = await call("POST", f"/channels/{opened.body['id']}/messages", {"content": "Hand"})
    assert (sent.status, sent.body["code"]) == (403, 50007)


@pytest.mark.skipif(not os.environ.get("DISCORD_OPENAPI"), reason="DISCORD_OPENAPI is not set")
async def test_a_request_that_breaks_the_openapi_file_is_a_problem(discord, call):
    path = f"/channels/{discord.add_channel().id}/messages"
    assert (await call("POST", path, {"components": [row(button("a"))]})).status == 200
    assert (
        await call("POST", path, {"components": [row(button("a") | {"style": 9})]})
    ).status == 400
    assert len(discord.problems) == 1


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ({"content": "x" * 2001}, "content: 2001 is over 2000"),
        ({"content": "🦓" * 1001}, "content: 2002 is over 2000"),
        ({"components": [row(button("a") | {"label": "🦓" * 41})]}, "label: 82"),
        ({"attachments": [{"id": "0", "description": "🦓" * 513}]}, "alt text: 1026"),
        ({"contents": "x"}, "unknown field contents"),
        ({"components": [row(button("a")), row(button("a"))]}, "repeated custom id"),
        ({"components": [row(button(str(n))) for n in range(6)]}, "rows: 6 is over 5"),
        ({"components": [row(*(button(str(n)) for n in range(6)))]}, "a row holds"),
        ({"components": [row({"type": 3, "options": [{"value": "a"}] * 2})]}, "repeated option"),
        ({"embeds": [{"description": "x" * 3001}] * 2}, "embed text"),
        ({"type": 4, "data": {"flags": 1 << 15, "content": "x"}}, "Components V2"),
    ],
)
def test_limits_that_the_openapi_file_misses(body, problem):
    (found,) = message_problems(body, {})
    assert found.startswith(problem)


@pytest.mark.parametrize(("name", "fine"), [("鋤大D", False), ("鋤大d", True), ("dai di", False)])
def test_command_names_are_lower_case_words(name, fine):
    command = {"name": "daidi", "description": "Play", "name_localizations": {"zh-TW": name}}
    assert (not list(command_problems([command]))) == fine

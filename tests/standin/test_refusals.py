"""The stand-in's outages, refusals and slow calls."""

import time

import aiohttp
import pytest

from tests.standin.calls import COMMANDS, HELLO, PNG, callback, messages, original, path_of
from tests.standin.errors import Error
from tests.standin.faults import SENDS, Fault, Limited, Slow
from tests.standin.interactions import SILENT, UPDATE
from tests.standin.limits import OLD_EDITS, OLD_SECONDS


@pytest.fixture
def channel(discord):
    discord.limits.enforced = False
    return discord.add_channel()


async def connects(discord):
    async with aiohttp.ClientSession() as session:
        try:
            async with session.ws_connect(discord.gateway_url):
                return True
        except aiohttp.WSServerHandshakeError:
            return False


async def test_an_outage_takes_everything_and_a_lost_gateway_only_itself(discord, call):
    async def works():
        return await connects(discord), (await call("GET", "/users/@me")).ok

    with discord.outage():
        assert await works() == (False, False)
    with discord.gateway.down():
        assert await works() == (False, True)
    assert await works() == (True, True)


async def test_sends_can_fail_while_answers_work(discord, call, click, channel):
    with discord.faults.lasting(Fault.ERROR_BEFORE, SENDS):
        assert (await call("POST", callback(clicked := click()), {"type": SILENT})).ok
        assert (await call("PATCH", original(clicked), HELLO)).status >= 500
        assert (await call("POST", messages(channel), HELLO)).status >= 500
    assert (await call("PATCH", original(clicked), HELLO)).ok


async def test_one_persons_messages_can_fail_by_either_route(discord, call, click, channel):
    clicked = click()
    with discord.faults.lasting(Fault.ERROR_BEFORE, where=clicked.channel):
        assert (await call("POST", callback(clicked), {"type": SILENT})).status >= 500
        assert (await call("PATCH", path_of(clicked.clicked), HELLO)).status >= 500
        assert (await call("POST", messages(channel), HELLO)).ok


@pytest.mark.parametrize(
    ("error", "code"),
    [
        (Error.OPENING_DMS_TOO_FAST, 40003),
        (Error.SENDING_DISABLED, 40004),
        (Error.QUARANTINED, 20026),
    ],
)
async def test_any_error_can_be_planned(discord, call, channel, error, code):
    discord.faults.plan(error, "POST /channels", times=2)
    codes = [(await call("POST", messages(channel), HELLO)).code for _ in range(3)]
    assert (codes, len(channel.messages)) == ([code, code, None], 1)


async def test_a_long_429_holds_one_token_and_leaves_the_other_route_open(discord, call, click):
    await call("POST", callback(clicked := click()), {"type": SILENT})
    discord.faults.plan(Limited(40), "PATCH /webhooks")
    for _ in range(2):
        assert 30 < (await call("PATCH", original(clicked), HELLO)).body["retry_after"] < 41
    assert (await call("PATCH", path_of(clicked.clicked), HELLO)).ok


async def test_a_slow_upload_makes_an_answer_late(discord, call, click):
    discord.upload_seconds, discord.interactions.answer_seconds = (0.06, 0.07), 0.05
    update = {"type": UPDATE, "data": HELLO}
    assert (await call("POST", callback(click()), update, PNG)).code == 10062


async def test_only_an_update_drops_the_files_that_it_does_not_mention(discord, call, click):
    clicked = click()
    await call("PATCH", path_of(clicked.clicked), HELLO, PNG)
    await call("PATCH", path_of(clicked.clicked), HELLO)
    assert list(clicked.clicked.files.values()) == [PNG]
    await call("POST", callback(clicked), {"type": UPDATE, "data": HELLO})
    assert (clicked.clicked.attachments, clicked.clicked.files) == ([], {})


async def test_a_file_in_an_embed_is_not_among_the_attachments(call, channel):
    body = {"embeds": [{"image": {"url": "attachment://cards.png"}}]}
    assert (await call("POST", messages(channel), body, PNG)).body["attachments"] == []


async def test_limited_uploads_refuse_files_by_either_route(discord, call, channel):
    channel.guild.uploads_limited = True
    assert (await call("POST", messages(channel), HELLO, PNG)).code == 400001
    assert (await call("POST", messages(channel), HELLO)).ok
    clicked = discord.click(discord.add_user("Ann"), *channel.messages.values(), "join")
    assert (await call("POST", callback(clicked), {"type": UPDATE}, PNG)).code == 400001


@pytest.mark.parametrize(
    ("permission", "body", "file", "code"),
    [
        ("view_channel", HELLO, None, 50001),
        ("send_messages", HELLO, None, 50013),
        ("attach_files", HELLO, PNG, 50013),
        ("embed_links", {"embeds": [{"title": "Hello"}]}, None, 50013),
    ],
)
async def test_a_permission_is_taken_and_given_back(
    discord, call, channel, permission, body, file, code
):
    discord.permit(channel, **{permission: False})
    assert (await call("POST", messages(channel), body, file)).code == code
    discord.permit(channel, **{permission: True})
    assert (await call("POST", messages(channel), body, file)).ok


async def test_history_is_empty_without_the_permission(discord, call, channel):
    message = discord.post(channel, HELLO)
    assert len((await call("GET", messages(channel))).body) == 1
    discord.permit(channel.guild, read_message_history=False)
    assert (await call("GET", messages(channel))).body == []
    assert (await call("GET", path_of(message))).code == 50001


async def test_a_dm_needs_a_shared_server_or_an_install(discord, call):
    ann, bob = discord.add_user("Ann"), discord.add_user("Bob", installed=True)
    discord.join(ann, discord.add_guild(has_bot=False))
    assert (await call("POST", messages(ann.dm), HELLO)).code == 50278
    assert (await call("POST", messages(bob.dm), HELLO)).ok
    discord.join(ann, discord.add_guild())
    assert (await call("POST", messages(ann.dm), HELLO)).ok


async def test_edits_to_an_old_message_have_a_cap_of_their_own(discord, call):
    message = discord.post(discord.add_channel(), HELLO)
    message.posted_at -= OLD_SECONDS + 1
    edits = [await call("PATCH", path_of(message), HELLO) for _ in range(OLD_EDITS + 1)]
    assert [edit.code for edit in edits] == [None] * OLD_EDITS + [30046]
    assert edits[-1].status == 429


async def test_a_slow_sync_still_takes_effect(discord, call):
    discord.faults.plan(Slow(0.05), "PUT /applications")
    began = time.monotonic()
    await call("PUT", COMMANDS, [{"name": "help", "description": "Help"}])
    assert time.monotonic() - began >= 0.04
    assert list(discord.interactions.commands) == ["help"]


async def test_a_sync_must_keep_the_entry_point(discord, call):
    ours = [{"name": "help", "description": "Help", "name_localizations": {"de": "hilfe"}}]
    discord.interactions.commands.enable_activities()
    assert (await call("PUT", COMMANDS, ours)).code == 50240
    [launch] = (await call("GET", COMMANDS)).body
    kept = {key: launch[key] for key in ("id", "name", "description", "type", "handler")}
    assert (await call("PUT", COMMANDS, [*ours, kept])).ok
    assert "hilfe" not in str((await call("GET", COMMANDS)).body)
    assert "hilfe" in str((await call("GET", COMMANDS + "?with_localizations=true")).body)

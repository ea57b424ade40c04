"""Calls over a real socket, where they can be cut short, limited or left in doubt."""

import asyncio
import time

import discord
import pytest

from bot import create_bot
from cogs.client import point_at_discord
from messaging import transport
from messaging.metrics import Metrics
from messaging.payload import Payload
from messaging.rest import RestClient
from messaging.transport import CallFailed, CallTooSlow
from tests.standin.errors import Error
from tests.standin.faults import Fault, Limited
from tests.standin.gateway import TOKEN
from tests.standin.limits import BUCKETS
from tests.standin.server import StandIn

HELLO = Payload({"content": "Hello"})
PER_SECOND = 45


@pytest.fixture
async def standin():
    async with StandIn() as standin:
        standin.calls = []
        standin.listeners.append(standin.calls.append)
        yield standin


@pytest.fixture
async def rest(standin, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
    point_at_discord(create_bot({"DISCORD_API_URL": standin.api_url}).settings)
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(TOKEN)
        standin.calls.clear()
        yield RestClient(client, Metrics(), PER_SECOND)


@pytest.fixture
async def token(standin, rest):
    person = standin.add_user("Ann")
    click = standin.click(person, standin.post(person.dm, HELLO.body), "any")
    await rest.answer(
        click.id, click.token, discord.InteractionResponseType.message_update.value, HELLO
    )
    return click.token


def statuses(standin):
    return [call.status for call in standin.calls]


async def test_a_call_that_times_out_in_a_global_limit_stops_no_later_one(
    standin, rest, monkeypatch
):
    one, other = standin.add_channel(), standin.add_channel()
    with monkeypatch.context() as patch:
        patch.setattr(transport, "_TIMEOUT_SECONDS", 0.5)
        standin.limits.hold_all(1.5)
        with pytest.raises(CallTooSlow):
            await rest.post(one.id, HELLO, "1")
    await rest.post(other.id, HELLO, "2")
    assert len(other.messages) == 1
    assert statuses(standin).count(429) <= 1


async def test_a_short_global_limit_is_logged_and_waited_out(standin, rest, caplog):
    channel = standin.add_channel()
    standin.limits.hold_all(0.3)
    await rest.post(channel.id, HELLO, "1")
    assert len(channel.messages) == 1
    assert "global rate limit" in caplog.text


async def test_a_bunch_of_calls_does_not_come_round_again_a_second_later(standin, rest):
    channels = [standin.add_channel() for _ in range(2 * PER_SECOND)]
    began = time.monotonic()

    async def post(channel):
        await rest.post(channel.id, HELLO, "1")
        return time.monotonic() - began

    answered = sorted(await asyncio.gather(*map(post, channels)))
    for nth, moment in enumerate(answered[PER_SECOND:]):
        assert moment >= 1 + nth / PER_SECOND


async def test_a_refusal_that_follows_a_5xx_leaves_the_post_in_doubt(standin, rest):
    channel = standin.add_channel()
    standin.faults.plan(Fault.ERROR_AFTER, "POST /channels")
    standin.faults.plan(Error.SENDING_DISABLED, "POST /channels", times=2)
    with pytest.raises(CallFailed):
        await rest.post(channel.id, HELLO, "1")
    assert len(channel.messages) == 1
    with pytest.raises(discord.HTTPException):
        await rest.post(channel.id, HELLO, "1")


async def test_a_token_whose_bucket_is_empty_waits_even_after_a_call_is_cancelled(
    standin, rest, token
):
    size, _ = BUCKETS["token"]
    for _ in range(size):
        await rest.edit_answer(token, HELLO)
    waiting = asyncio.create_task(rest.edit_answer(token, HELLO))
    await asyncio.sleep(0)
    waiting.cancel()
    await rest.edit_answer(token, HELLO)
    assert 429 not in statuses(standin)


async def test_a_tokens_short_limit_is_waited_out_and_a_long_one_is_not_met_twice(
    standin, rest, token
):
    standin.faults.plan(Limited(0.1), "PATCH /webhooks")
    await rest.edit_answer(token, HELLO)
    standin.faults.plan(Limited(40), "PATCH /webhooks")
    for _ in range(2):
        with pytest.raises(CallTooSlow):
            await rest.edit_answer(token, HELLO)
    assert statuses(standin)[1:] == [429, 200, 429]


@pytest.mark.parametrize("fault", [Fault.ERROR_AFTER, Fault.DROP_AFTER])
async def test_a_follow_up_is_never_sent_twice_and_its_error_names_no_token(
    standin, rest, token, fault
):
    standin.faults.plan(fault, "POST /webhooks")
    with pytest.raises(CallFailed) as failure:
        await rest.follow_up(token, HELLO)
    assert len(standin.interactions.by_token[token].followups) == 1
    assert token not in str(failure.value)

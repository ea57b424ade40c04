"""Starting, stopping and being killed."""

import asyncio
import re
import socket

import aiohttp
import discord as dpy

from tests.patience import PATIENCE
from tests.standin.faults import Fault, Limited
from tests.standin.process import until
from tests.standin.screens import control
from tests.standin.things import APPLICATION_ID


async def test_a_refused_token_ends_with_the_steps_to_get_one(club):
    bot = club.bot(DISCORD_TOKEN="not.the.token")
    bot.spawn()
    assert await bot.exit_code() == 1
    assert "Reset Token" in bot.log
    assert "Traceback" not in bot.log
    assert "not.the.token" not in bot.log


async def test_the_log_gives_the_invite_link_and_the_database(club):
    bot = await club.open()
    await until(lambda: club.database in bot.log)
    link = re.search(rf"client_id={APPLICATION_ID}&scope=bot\S*&permissions=(\d+)", bot.log)
    needed = dpy.Permissions(
        view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
    )
    assert needed <= dpy.Permissions(int(link[1]))


async def test_a_first_connection_to_the_gateway_that_fails_is_tried_again(club):
    bot = club.bot()
    with club.discord.gateway.down():
        bot.spawn()
        await until(lambda: "Attempting a reconnect" in bot.log)
    await until(lambda: club.discord.gateway.identifies or not bot.running)
    assert bot.running and "Traceback" not in bot.log, bot.log


async def test_a_start_under_an_ip_ban_says_so(club):
    club.discord.limits.ban(3600)
    (bot := club.bot()).spawn()
    assert await bot.exit_code() == 1
    assert "IP ban" in bot.log


async def test_a_second_run_on_the_same_file_is_refused_and_the_first_plays_on(club):
    await club.open()
    party = await club.seat()
    second = club.bot()
    second.spawn()
    assert await second.exit_code() == 1
    assert club.database in second.log
    assert club.discord.gateway.identifies == 1
    await party.move()
    await club.close_the_books(party)


async def test_after_kill_9_moves_are_kept_old_buttons_work_and_the_turn_starts_afresh(club):
    bot = await club.open()
    parties = [await club.seat("daidi"), await club.seat("zebra", 3)]
    for party in parties * 2:
        await party.move()
    old = [await until(party.choose) for party in parties]
    await bot.kill()
    before = [await club.stored(party) for party in parties]
    assert [len(table.deal.pending) for table in before] == [0, 2]

    await bot.start()
    for party, table, move in zip(parties, before, old, strict=True):
        while (resumed := await club.stored(party)).version == table.version:
            await party.wait(0.1)
        assert resumed.deadline > table.deadline
        assert await party.confirm(move, party.click(move))
    await club.close_the_books(*parties)


async def test_sigterm_finishes_the_move_in_hand_and_exits_cleanly(club):
    bot = await club.open()
    party = await club.seat()
    move = party.choose()
    club.discord.latency = 0.2
    assert await party.confirm(move, party.click(move))
    assert await bot.stop() == 0
    assert control(party.table, "hand").decision == move.control.decision + 1
    assert "Traceback" not in bot.log
    assert "Unclosed" not in bot.log


async def test_the_endpoint_tells_of_health_tables_latency_calls_and_errors(club):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    await club.open(METRICS_PORT=port)
    club.discord.faults.plan(Fault.ERROR_BEFORE, "POST /interactions")
    await club.seat()
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
        async with asyncio.timeout(PATIENCE):
            while (await session.get("/health")).status != 200:
                await asyncio.sleep(0.1)
        text = await (await session.get("/metrics")).text()
    figures = dict(line.rsplit(" ", 1) for line in text.splitlines() if line[0] != "#")
    assert figures["bigzebra_tables"] == "1.0"
    assert figures['bigzebra_errors_total{source="discord"}'] == "1.0"
    assert float(figures['bigzebra_calls_total{kind="counted"}']) >= 4
    assert float(figures["bigzebra_answer_seconds_count"]) >= 3


async def test_a_restart_serves_its_tables_whatever_becomes_of_the_command_sync(club):
    def syncs():
        return [call.status for call in calls if call.method == "PUT"]

    discord, calls = club.discord, []
    discord.listeners.append(calls.append)
    discord.interactions.commands.enable_activities()
    bot = await club.open()
    await until(lambda: "daidi" in discord.interactions.commands)
    party = await club.seat()
    assert "launch" in discord.interactions.commands

    await bot.kill()
    await bot.start()
    await party.move()
    assert syncs() == [200]

    await bot.kill()
    del discord.interactions.commands["help"]
    discord.faults.plan(Limited(600), "PUT /applications")
    await bot.start()
    await party.move()
    assert syncs() == [200, 429]
    await club.close_the_books(party)

"""A score sheet in a group chat, which only interactions' tokens reach."""

import sqlite3
from contextlib import closing

from messaging.message import RESTING_SECONDS
from tests.standin.process import until


async def test_a_sheet_in_a_group_goes_on_after_its_tokens_die(club):
    discord = club.discord
    ann, bob = discord.add_user("Ann", installed=True), discord.add_user("Bob")
    group = discord.add_group(ann, bob)
    await club.open()

    async def tap(person, label):
        [button] = [each for each in sheet.controls if each.get("label") == label]
        await (click := discord.click(person, sheet, button["custom_id"])).answered()
        return click

    await (start := discord.slash(ann, group, "score start", guests="Gran")).answered()
    sheet = start.original
    await tap(bob, "Join")
    discord.interactions.expire_tokens()
    form = await tap(bob, "Add deal")
    await discord.submit(form, "3", "7", "0").answered()
    assert "Ann −3 · Gran −7 · Bob +10" in sheet.content

    await (again := discord.submit(form, "3", "7", "0")).answered()
    assert "sent in already" in again.whisper.content
    await discord.slash(ann, group, "score add", deal="0 1 1").answered()
    await until(lambda: "Ann −1 · Gran −8 · Bob +9" in sheet.content)
    asked = (await tap(ann, "Finish")).whisper
    await discord.click(ann, asked, asked.controls[0]["custom_id"]).answered()
    await until(lambda: "Gran owes Bob **8 chips**" in sheet.content)


async def test_a_quiet_sheet_rests_and_is_picked_up_by_a_tap_or_a_typed_deal(club):
    discord = club.discord
    ann = discord.add_user("Ann", installed=True)
    group = discord.add_group(ann, discord.add_user("Bob"))
    await club.open()

    def buttons():
        return {each.get("label"): each["custom_id"] for each in sheet.controls}

    async def tap(label):
        await (click := discord.click(ann, sheet, buttons()[label])).answered()
        return click

    async def fall_quiet():
        """The bot's clock cannot be moved, so its token is made older."""
        await club.bots[-1].stop()
        with closing(sqlite3.connect(club.database)) as db, db:
            aged = "json_set(state, '$.token.at', json_extract(state, '$.token.at') - ?)"
            db.execute(f"UPDATE messages SET state = {aged}", [RESTING_SECONDS - 2])
        await club.open()
        await until(lambda: "Refresh" in buttons())
        assert "quarter of an hour" in sheet.content
        discord.interactions.expire_tokens()

    await (start := discord.slash(ann, group, "score start", guests="Gran")).answered()
    sheet = start.original
    await fall_quiet()
    await discord.submit(await tap("Add deal"), "0", "3").answered()
    assert "Ann +3 · Gran −3" in sheet.content and "Refresh" not in buttons()
    await discord.slash(ann, group, "score add", deal="0 1").answered()
    await until(lambda: "Ann +4 · Gran −4" in sheet.content)

    await fall_quiet()
    await (typed := discord.slash(ann, group, "score add", deal="0 2")).answered()
    assert "Ann +4" in sheet.content and "Ann +6 · Gran −6" in typed.original.content
    copy = typed.original.id
    await tap("Refresh")
    assert "Ann +6 · Gran −6" in sheet.content
    await until(lambda: copy not in group.messages)

    await fall_quiet()
    asked = (await tap("Finish")).whisper
    await discord.click(ann, asked, asked.controls[0]["custom_id"]).answered()
    await until(lambda: any("owes Ann **6" in m.content for m in group.messages.values()))

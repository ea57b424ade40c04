"""A score sheet in a group chat, which only interactions' tokens reach."""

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

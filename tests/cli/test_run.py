"""`run` as a real process, against the stand-in."""

from tests.standin.gateway import TOKEN
from tests.standin.process import BotProcess, until
from tests.standin.server import StandIn


async def test_one_setting_brings_a_daily_backup(tmp_path):
    async with StandIn() as discord, BotProcess(discord, tmp_path, BACKUP_FOLDER='"kept"') as bot:
        await until(lambda: "Backed the database up" in bot.log)
        assert await bot.stop() == 0
    [backup] = (tmp_path / "kept").glob("daily-*.sqlite3")
    assert str(backup) in bot.log and "Traceback" not in bot.log


async def test_a_refused_token_that_overrides_the_saved_one_is_named_as_such(tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")
    async with StandIn() as discord:
        bot = BotProcess(discord, tmp_path, DISCORD_TOKEN="old.token")
        bot.spawn()
        assert await bot.exit_code() == 1
    assert "remove DISCORD_TOKEN from the environment" in bot.log and "refused" in bot.log

import re
from pathlib import Path

import pytest

from bot import create_bot
from cli.main import main
from data.settings import BadSettings, Settings, load_settings

EXAMPLE = (Path(__file__).parents[2] / ".env.example").read_text(encoding="utf-8")
CLEAN = "DISCORD_TOKEN=abc.def\nDATABASE=my cards.db\nCOMPUTER_PAUSE_SECONDS=0\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


def read(content):
    Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_settings()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n\n").replace("=", " = "),
        CLEAN.replace("=", '="').replace("\n", '"\n'),
        CLEAN.replace("=", "='").replace("\n", "' # why\n"),
        "".join(f"export {line}\n" for line in CLEAN.splitlines()).encode("utf-8-sig"),
        ("# café\n" + CLEAN).encode("latin-1"),
        CLEAN.replace("=abc", "=Bot abc"),
    ],
)
def test_however_the_env_file_was_saved_it_reads_the_same(content):
    settings = read(content)
    assert settings == read(CLEAN)
    assert settings.discord_token.get_secret_value() == "abc.def"
    assert (settings.database, settings.computer_pause_seconds) == ("my cards.db", 0)


def test_the_environment_wins_but_create_bot_reads_only_its_mapping(monkeypatch):
    monkeypatch.setenv("DATABASE", "other.db")
    assert read(CLEAN).database == "other.db"
    assert create_bot({}).settings == Settings()


def test_the_example_explains_every_setting_with_a_value_that_works():
    named = re.findall(r"^#?([A-Z_]+)=", EXAMPLE, re.MULTILINE)
    assert sorted(named) == sorted(name.upper() for name in Settings.model_fields)
    assert read(EXAMPLE) == Settings()
    assert read(re.sub(r"^#(?=[A-Z_]+=)", "", EXAMPLE, flags=re.MULTILINE)).shard_ids == (0, 1)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("COMPUTER_PAUSE_SECONDS", "soon"),
        ("COMPUTER_PAUSE_SECONDS", "nan"),
        ("COMPUTER_PAUSE_SECONDS", "-1"),
        ("SHARD_IDS", "3"),
        ("DISCORD_API_URL", "localhost"),
        ("DISCORD_CDN_URL", "localhost"),
        ("DISCORD_TOKEN", "two secrets"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(name, value):
    with pytest.raises(BadSettings, match=name) as refusal:
        Settings.from_mapping({name: value})
    assert value not in str(refusal.value)


def test_without_a_token_the_bot_exits_with_the_steps_to_get_one(capsys):
    assert main([]) == 1
    assert "discord.com/developers/applications" in capsys.readouterr().err

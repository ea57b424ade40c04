import re
from pathlib import Path

import pytest

from bot import create_bot
from cli.main import main
from data.settings import BadSettings, Settings, ignored_settings, load_settings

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
        ("DISCORD_PUBLIC_KEY", "0123abcd"),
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


@pytest.mark.parametrize("form", ['"{}"', "'{}'", "“{}”", '"{}" # why', ' "{}"\r'])
def test_quotes_that_docker_keeps_come_off_every_setting(form, monkeypatch):
    lines = re.findall(r"^#([A-Z_]+)=(.*)", EXAMPLE, re.MULTILINE)
    plain = dict(lines, DISCORD_TOKEN="abc.def")
    for name, value in plain.items():
        monkeypatch.setenv(name, form.format(value))
    assert load_settings() == Settings.from_mapping(plain)
    assert load_settings().database == "bigzebra.sqlite3"


def test_quotes_within_a_value_stay_and_empty_ones_override_nothing(monkeypatch):
    monkeypatch.setenv("OPERATOR_CONTACT", '"Ann" or "Bob"')
    monkeypatch.setenv("DATABASE", '""')
    settings = read(CLEAN)
    assert (settings.operator_contact, settings.database) == ('"Ann" or "Bob"', "my cards.db")


def test_a_database_that_was_made_under_its_quotes_is_not_left_behind(monkeypatch):
    monkeypatch.setenv("DATABASE", "'x.db'")
    Path("'x.db'").touch()
    assert load_settings().database == "'x.db'"
    Path("x.db").touch()
    assert load_settings().database == "x.db"


def test_a_windows_path_is_read_as_written_or_refused():
    path = r"C:\new\bigzebra.db"
    assert read(f"DATABASE={path}").database == read(f"DATABASE='{path}'").database == path
    with pytest.raises(BadSettings, match=r"DATABASE: .* single quotes"):
        read(f'DATABASE="{path}"')


def test_what_the_environment_overrides_is_named_without_its_value(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "old.secret")
    monkeypatch.setenv("DATABASE", '"my cards.db"')
    read(CLEAN)
    [note] = ignored_settings()
    assert note.startswith("DISCORD_TOKEN is set in the environment")
    assert "old.secret" not in note and "abc.def" not in note


@pytest.mark.parametrize("name", [".env.txt", "env", ".env.example"])
def test_a_token_in_a_misnamed_file_is_pointed_out(name, capsys, monkeypatch):
    # Were the token read after all, it must not go to Discord.
    monkeypatch.setenv("DATABASE", ".")
    Path(name).write_text(EXAMPLE, encoding="utf-8")
    assert ignored_settings() == []
    Path(name).write_text("DISCORD_TOKEN=abc.def", encoding="utf-16")
    for command in ("check", "run"):
        main([command])
        said = capsys.readouterr().err
        assert f"{name} sets DISCORD_TOKEN, but" in said and "abc.def" not in said
    read("DISCORD_TOKEN=abc.def")
    assert ignored_settings() == []


def test_the_version_needs_no_settings(capsys):
    Path(".env").write_text("SHARD_IDS=x")
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert re.fullmatch(r"bigzebra \d+\.\d+\.\d+\n", capsys.readouterr().out)

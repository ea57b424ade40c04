"""The operator's settings, from the environment or `.env`. `.env.example` explains each."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Self

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import (
    BaseModel,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)

from data import saved_text

_ENV_FILE = Path(".env")
# Where settings land when an editor adds an ending, or when the example is filled in as it is.
_MISNAMED = (".env.txt", "env.txt", "env", ".env.example", ".env.example.txt")
_QUOTED = re.compile(r"""(?:"([^"]*)"|'([^']*)'|“([^”]*)”)(?:\s+#.*)?""")


class BadSettings(Exception):
    """The message names each setting that is wrong."""


def _default_database() -> str:
    return str(user_data_path("bigzebra", appauthor=False) / "bigzebra.sqlite3")


def _bare(value: str | None) -> str:
    """`docker run --env-file` and Windows's `set` hand a value over with its quotes on."""
    value = (value or "").strip()
    quoted = _QUOTED.fullmatch(value)
    return "".join(quoted.groups("")).strip() if quoted else value


class Settings(BaseModel, frozen=True):
    discord_token: SecretStr = SecretStr("")
    database: str = Field(default_factory=_default_database, repr=False)
    computer_pause_seconds: float = Field(1.5, ge=0, le=10)
    discord_api_url: str = ""
    discord_gateway_url: str = ""
    discord_cdn_url: str = ""
    shard_count: int | None = Field(None, ge=1, le=100_000)
    shard_ids: tuple[Annotated[int, Field(ge=0)], ...] = ()
    interactions_port: int | None = Field(None, ge=1, le=65535)
    interactions_host: str = "127.0.0.1"
    discord_public_key: str = ""
    requests_per_second: float = Field(45, ge=1, le=10_000)
    metrics_port: int | None = Field(None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    operator_contact: str = Field("", max_length=200)
    privacy_url: str = Field("", max_length=500)
    erasure_key: SecretStr = Field(SecretStr(""), min_length=32)
    backup_folder: str = ""
    backups_kept: int = Field(14, ge=1, le=10_000)

    @classmethod
    def from_mapping(cls, env: Mapping[str, str | None]) -> Self:
        """An empty value is as good as none."""
        given = {name: _bare(env.get(name.upper())) for name in cls.model_fields}
        try:
            return cls.model_validate({name: value for name, value in given.items() if value})
        except ValidationError as error:
            # Pydantic's own text repeats the input, which may be a secret.
            problems = [
                "".join(f"{str(name).upper()}: " for name in problem["loc"][:1])
                + problem["msg"].removeprefix("Value error, ")
                for problem in error.errors()
            ]
            raise BadSettings("\n".join(problems)) from None

    @field_validator("discord_token", mode="before")
    @classmethod
    def _bare_token(cls, token: str) -> str:
        token = token.strip("\"'").removeprefix("Bot ").strip()
        if not token.isascii() or not token.isprintable() or " " in token:
            raise ValueError("a token is one word of plain letters, digits and dots")
        return token

    @field_validator("database", "backup_folder")
    @classmethod
    def _place(cls, place: str) -> str:
        if re.search(r"[\x00-\x1f]", place):
            raise ValueError("a backslash between double quotes is an escape: use single quotes")
        try:
            return str(Path(place).expanduser()) if place.startswith("~") else place
        except RuntimeError:
            raise ValueError("no such home folder; your own is ~/") from None

    @field_validator("discord_api_url", "discord_cdn_url", "privacy_url")
    @classmethod
    def _web_address(cls, url: str) -> str:
        if not url.startswith(("http://", "https://")):
            raise ValueError("must start with http:// or https://")
        return url

    @field_validator("discord_gateway_url")
    @classmethod
    def _socket_address(cls, url: str) -> str:
        if not url.startswith(("ws://", "wss://")):
            raise ValueError("must start with ws:// or wss://")
        return url

    @field_validator("discord_public_key")
    @classmethod
    def _public_key(cls, key: str) -> str:
        if not re.fullmatch("[0-9a-fA-F]{64}", key):
            raise ValueError("copy the 64 characters of Public Key, on General Information")
        return key.lower()

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, ids: Any) -> Any:
        return str(ids).strip("[]").replace(",", " ").split()

    @model_validator(mode="after")
    def _shards_agree(self) -> Self:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be below it")
        return self

    def serves(self, guild_id: int) -> bool:
        """Whether this server's events reach this process. Those of DMs come as for server 0."""
        if self.interactions_port or not self.shard_ids:
            return True
        return (guild_id >> 22) % (self.shard_count or 1) in self.shard_ids


def load_settings() -> Settings:
    """The environment, over the `.env` in the working folder."""
    given = _read(_ENV_FILE) | _given(os.environ)
    settings = Settings.from_mapping(given)
    # The first release took the quotes for a part of the name, and kept its games under it.
    quoted = given.get("DATABASE", "")
    if _is_file(quoted) and not _is_file(settings.database):
        return settings.model_copy(update={"database": quoted})
    return settings


def ignored_settings() -> list[str]:
    """A sentence for each thing that the operator has written down and that has no effect."""
    saved, environment = _read(_ENV_FILE), _given(os.environ)
    notes = [
        f"{name} is set in the environment, which overrides the different one in .env. "
        f"To use the one in .env, remove {name} from the environment."
        for name, value in saved.items()
        if _bare(environment.get(name, value)) != _bare(value)
    ]
    for file in _MISNAMED:
        with suppress(BadSettings):
            if unread := _read(Path(file)).keys() - saved.keys() - environment.keys():
                notes.append(
                    f"{file} sets {', '.join(sorted(unread))}, but only a file called exactly "
                    ".env is read. Give it that name."
                )
    return notes


def _is_file(name: str | Path) -> bool:
    return os.path.isfile(name)  # noqa: PTH113 (Path.is_file raises at a name that is too long)


def _given(values: Mapping[str, str | None]) -> dict[str, str]:
    """Those of `values` that are settings, and not empty."""
    names = (name.upper() for name in Settings.model_fields)
    return {name: value for name in names if (value := values.get(name)) and _bare(value)}


def _read(path: Path) -> dict[str, str]:
    try:
        raw = path.read_bytes() if _is_file(path) else b""
    except OSError as error:
        raise BadSettings(f"{path} cannot be read: {error.strerror}") from None
    values = dotenv_values(stream=io.StringIO(saved_text.decode(raw)), interpolate=False)
    return _given({name.upper(): value for name, value in values.items()})

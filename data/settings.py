"""The operator's settings, from the environment or `.env`. `.env.example` explains each."""

from __future__ import annotations

import io
import os
from collections.abc import Mapping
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


class BadSettings(Exception):
    """The message names each setting that is wrong."""


def _default_database() -> str:
    return str(user_data_path("bigzebra", appauthor=False) / "bigzebra.sqlite3")


class Settings(BaseModel, frozen=True):
    discord_token: SecretStr = SecretStr("")
    database: str = Field(default_factory=_default_database, repr=False)
    computer_pause_seconds: float = Field(1.5, ge=0, le=10)
    discord_api_url: str = ""
    discord_gateway_url: str = ""
    discord_cdn_url: str = ""
    shard_count: int | None = Field(None, ge=1, le=100_000)
    shard_ids: tuple[Annotated[int, Field(ge=0)], ...] = ()
    requests_per_second: float = Field(45, ge=1, le=10_000)
    metrics_port: int | None = Field(None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    operator_contact: str = Field("", max_length=200)
    privacy_url: str = Field("", max_length=500)

    @classmethod
    def from_mapping(cls, env: Mapping[str, str | None]) -> Self:
        """An empty value is as good as none."""
        given = {name: (env.get(name.upper()) or "").strip() for name in cls.model_fields}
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

    @field_validator("database")
    @classmethod
    def _home(cls, database: str) -> str:
        try:
            return str(Path(database).expanduser()) if database.startswith("~") else database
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
        return not self.shard_ids or (guild_id >> 22) % (self.shard_count or 1) in self.shard_ids


def load_settings() -> Settings:
    """The environment, over the `.env` in the working folder."""
    path = Path(".env")
    environment = {name: value for name, value in os.environ.items() if value.strip()}
    return Settings.from_mapping({**(_read(path) if path.is_file() else {}), **environment})


def _read(path: Path) -> dict[str, str | None]:
    try:
        raw = path.read_bytes()
    except OSError as error:
        raise BadSettings(f"{path} cannot be read: {error.strerror}") from None
    values = dotenv_values(stream=io.StringIO(saved_text.decode(raw)), interpolate=False)
    return {name.upper(): value for name, value in values.items()}

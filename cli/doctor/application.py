"""The application's settings in the Developer Portal, held against what the bot needs."""

from __future__ import annotations

from collections.abc import Iterator

import discord

from cli.doctor.findings import Finding, Verdict
from data.settings import Settings
from messaging import endpoint
from messaging.install import PERMISSIONS

# Where the portal's name is not the library's.
_NAMES = {"read_messages": "View Channels"}


def examine(application: discord.AppInfo, settings: Settings) -> Iterator[Finding]:
    if settings.interactions_port:
        yield _endpoint(application, settings.discord_public_key)
    else:
        yield _gateway(application)
    if application.bot_require_code_grant:
        text = "No link can add the bot."
        fix = "On the Bot page, turn off Requires OAuth2 Code Grant."
        yield Finding(Verdict.BAD, "Code grant", text, fix)
    if not application.bot_public:
        text = "Only you can add the bot."
        fix = "To let others, turn on Public Bot on the Bot page."
        yield Finding(Verdict.NOTE, "Private", text, fix)
    yield _server_install(application)
    yield _user_install(application)


def _endpoint(application: discord.AppInfo, public_key: str) -> Finding:
    if public_key and public_key != application.verify_key:
        text = "DISCORD_PUBLIC_KEY is not this application's, so every one would be refused."
        return Finding(Verdict.BAD, "Interactions", text, "Remove that setting.")
    if not (url := application.interactions_endpoint_url):
        text = "Commands and clicks go to the gateway, which a worker does not open."
        fix = (
            "Start the workers. Then, on the General Information page, set Interactions Endpoint "
            f"URL to their public https address, ending in {endpoint.PATH}."
        )
        return Finding(Verdict.BAD, "Interactions", text, fix)
    return Finding(Verdict.GOOD, "Interactions", f"They go to {url}, which is not tried from here.")


def _gateway(application: discord.AppInfo) -> Finding:
    if application.interactions_endpoint_url:
        text = "Commands and clicks go to a web address, so none reaches the bot."
        fix = "On the General Information page, empty Interactions Endpoint URL."
        return Finding(Verdict.BAD, "Interactions", text, fix)
    return Finding(Verdict.GOOD, "Interactions", "They come by the gateway.")


def _server_install(application: discord.AppInfo) -> Finding:
    subject, config = "Server install", application.guild_integration_config
    if config is None:
        fix = "On the Installation page, tick Guild Install."
        return Finding(Verdict.BAD, subject, "It is turned off.", fix)
    if application.custom_install_url:
        text = "Add App opens a link of your own, which is not checked. It should be the one above."
        return Finding(Verdict.NOTE, subject, text)
    if (params := config.oauth2_install_params or application.install_params) is None:
        return Finding(Verdict.NOTE, subject, "There is no Add App button. Use the link above.")
    place = "On the Installation page, under Default Install Settings → Guild Install,"
    if "bot" not in params.scopes:
        text = "Add App installs the commands with no bot."
        fix = f"{place} add the scope `bot`, with {_names(PERMISSIONS)}."
        return Finding(Verdict.BAD, subject, text, fix)
    lacking = PERMISSIONS & ~params.permissions
    if lacking and not params.permissions.administrator:
        text = "Add App asks for too few permissions."
        return Finding(Verdict.BAD, subject, text, f"{place} add {_names(lacking)}.")
    return Finding(Verdict.GOOD, subject, "Add App brings the bot, with its permissions.")


def _user_install(application: discord.AppInfo) -> Finding:
    if application.user_integration_config is None:
        text = "It is turned off, so nobody can play in a group chat or a server without the bot."
        fix = "On the Installation page, tick User Install. Then restart the bot."
        return Finding(Verdict.BAD, "User install", text, fix)
    return Finding(Verdict.GOOD, "User install", "People can add it to their own account.")


def _names(permissions: discord.Permissions) -> str:
    return ", ".join(
        _NAMES.get(name, name.replace("_", " ").title().replace(" In ", " in "))
        for name, wanted in permissions
        if wanted
    )

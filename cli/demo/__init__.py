"""Play in a browser: the real bot in a simulated Discord, with no token or network."""

from __future__ import annotations

import argparse
import asyncio
import os
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from data.settings import Settings

_EXTRA = ("simcord", "markdown_it", "linkify_it", "regex")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, default=0, help="on 127.0.0.1 (default: a free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    parser.add_argument("--seed", type=int, help="deal the same cards each time")


def run(args: argparse.Namespace) -> int:
    if missing := [name for name in _EXTRA if find_spec(name) is None]:
        print(
            f"The demo needs the extra `demo`: {', '.join(missing)} is not installed.\n"
            'In the project\'s folder, run: python -m pip install ".[demo]"',
            file=sys.stderr,
        )
        return 1

    from cli.demo.server import serve

    with TemporaryDirectory(prefix="bigzebra-demo-", ignore_cleanup_errors=True) as folder:
        # Of the operator's settings only the pace is taken: no token, database or address.
        settings = Settings.from_mapping(
            {
                "DATABASE": str(Path(folder) / "demo.sqlite3"),
                "COMPUTER_PAUSE_SECONDS": os.environ.get("COMPUTER_PAUSE_SECONDS"),
                # Time stands still during an action, so a call that had to wait would never go.
                "REQUESTS_PER_SECOND": "10000",
            }
        )
        return asyncio.run(serve(settings, args.port, browse=not args.no_browser, seed=args.seed))


def _port(text: str) -> int:
    if not text.strip().isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)

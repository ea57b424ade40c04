"""Big Zebra: settings in, bot out, and the command line."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

# Installed, the folders beside this file lie inside one package. This finds them either way.
sys.path.insert(0, str(Path(__file__).resolve().parent))

if TYPE_CHECKING:
    from cogs.client import BigZebra


def create_bot(env: Mapping[str, str]) -> BigZebra:
    """The bot, unconnected, configured from this mapping alone."""
    from cogs.client import BigZebra
    from data.settings import Settings

    return BigZebra(Settings.from_mapping(env))


def main() -> int:
    from cli.main import main

    return main()


if __name__ == "__main__":
    sys.exit(main())

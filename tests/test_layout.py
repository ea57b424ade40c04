"""Imports run one way: bot.py → cli → cogs → data → engine."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LAYERS = ["bot", "cli", "cogs", "data", "engine"]
TOOLS = {"tests", "bench", "training"}
DISCORD = {"discord", "aiohttp"}
SQL = {"sqlite3", "aiosqlite", "asyncpg"}
FILES_AND_CLOCK = {"os", "pathlib", "shutil", "tomllib", "time", "asyncio"}
BARRED = {"cli": SQL, "cogs": SQL, "data": DISCORD, "engine": DISCORD | SQL | FILES_AND_CLOCK}


def imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "a relative import" if node.level else node.module.split(".")[0]


def offences(layer, source):
    above = LAYERS[: LAYERS.index(layer)]
    return set(imports(source)) & {*above, *TOOLS, *BARRED[layer], "a relative import"}


@pytest.mark.parametrize("layer", LAYERS[1:])
def test_a_layer_imports_only_those_below_it(layer):
    paths = sorted((ROOT / layer).rglob("*.py"))
    found = {path: offences(layer, path.read_text(encoding="utf-8")) for path in paths}
    assert paths
    assert {path: names for path, names in found.items() if names} == {}


def test_the_check_sees_an_import_the_wrong_way():
    assert offences("engine", "def f():\n    from data.words import Words") == {"data"}
    assert offences("cli", "import bot, engine") == {"bot"}

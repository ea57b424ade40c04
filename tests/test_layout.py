"""Imports run one way, bot.py → cli → cogs → service → data → engine, and never in a circle."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from cogs.client import EXTENSIONS
from data.games import DESCRIPTIONS

ROOT = Path(__file__).parent.parent
LAYERS = ["bot", "cli", "cogs", "service", "data", "engine"]
TOOLS = {"tests", "bench", "training"}
DISCORD = {"discord", "aiohttp"}
SQL = {"sqlite3", "aiosqlite", "asyncpg"}
FILES_AND_CLOCK = {"os", "pathlib", "shutil", "tomllib", "time", "asyncio"}
BARRED = {
    "cli": SQL,
    "cogs": SQL,
    "service": DISCORD | SQL,
    "data": DISCORD,
    "engine": DISCORD | SQL | FILES_AND_CLOCK,
}


def sources_in(*folders):
    paths = (path for folder in folders for path in sorted((ROOT / folder).rglob("*.py")))
    return {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): (
            path.read_text(encoding="utf-8")
        )
        for path in paths
    }


def imports(source, modules=()):
    """Wherever they stand: in a function, or under TYPE_CHECKING."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level:
            yield "a relative import"
        elif isinstance(node, ast.ImportFrom):
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in modules else node.module for name in inner)


def offences(layer, source):
    above = LAYERS[: LAYERS.index(layer)]
    packages = {name.split(".")[0] for name in imports(source)}
    return packages & {*above, *TOOLS, *BARRED[layer], "a relative import"}


def graph_of(sources):
    return {name: set(imports(text, sources)) & set(sources) for name, text in sources.items()}


def circle_in(sources):
    try:
        TopologicalSorter(graph_of(sources)).prepare()
    except CycleError as error:
        return error.args[1]
    return None


@pytest.mark.parametrize("layer", LAYERS[1:])
def test_a_layer_imports_only_those_below_it(layer):
    found = {name: offences(layer, source) for name, source in sources_in(layer).items()}
    assert found
    assert {name: barred for name, barred in found.items() if barred} == {}


def test_there_is_no_circle_of_imports():
    assert circle_in(sources_in(*LAYERS[1:], *TOOLS)) is None


def test_the_benchmarks_use_the_tests_stand_in_and_the_tests_import_no_benchmark():
    used = {name for source in sources_in("tests").values() for name in imports(source)}
    assert [name for name in used if name.split(".")[0] == "bench"] == []


def test_nothing_imports_an_extension_since_loading_it_makes_a_second_copy():
    extensions = {*EXTENSIONS, *(each.extension for each in DESCRIPTIONS.values())}
    graph = graph_of(sources_in("cli", "cogs"))
    assert {name: used & extensions for name, used in graph.items() if used & extensions} == {}


def test_the_checks_see_an_import_the_wrong_way_and_a_circle_of_annotations():
    assert offences("engine", "def f():\n    from data.words import Words") == {"data"}
    assert offences("cli", "import bot, engine") == {"bot"}
    assert circle_in({"a.b": "from a import c", "a.c": "if TYPE_CHECKING:\n    from a.b import B"})

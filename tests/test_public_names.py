"""Every released name is still there, and can be called or unpacked as it was.

public_names.txt lists them: `name`, `name(its parameters)`, or `name = a tuple's fields`.
"""

import inspect
import pkgutil
import re
from pathlib import Path

RELEASED = Path(__file__).with_name("public_names.txt").read_text(encoding="utf-8").splitlines()


def still_holds(line):
    name, parameters, fields = re.fullmatch(r"([\w.]+)(?:\((.*)\)| = (.*))?", line).groups()
    try:
        found = pkgutil.resolve_name(name)
    except (AttributeError, ImportError):
        return False
    if fields:
        return found._fields == tuple(fields.split())
    if parameters is None or (not inspect.isroutine(found) and not inspect.isclass(found)):
        return True
    now, then = inspect.signature(found).parameters, parameters.split()
    names = [each.strip("*=") for each in then]
    optional = {n for n, p in now.items() if p.default is not p.empty or p.kind.name[:3] == "VAR"}
    by_place = [n for n, p in now.items() if p.kind is not p.KEYWORD_ONLY]
    kept = [n for n in names if n in by_place]
    required = {each for each in then if each[0] != "*" and each[-1] != "="}
    return (
        set(names) <= set(now) and by_place[: len(kept)] == kept and set(now) - optional <= required
    )


def test_every_released_name_still_holds():
    assert [line for line in RELEASED if not still_holds(line)] == []


def test_the_check_sees_a_name_that_is_gone_or_has_changed():
    for line in (
        "engine.seal.stamp",
        "engine.seal.seal(deal)",
        "engine.seal.seal(salt deal)",
        "engine.seal.seal(deal salt=)",
        "engine.game.Payment = payer payee",
    ):
        assert not still_holds(line)

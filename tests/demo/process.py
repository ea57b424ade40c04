"""`python bot.py demo` as a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.patience import PATIENCE

BOT = Path(__file__).parents[2] / "bot.py"


@contextmanager
def demo_process(*arguments, **environment):
    process = subprocess.Popen(
        [sys.executable, BOT, "demo", *arguments],
        env={**os.environ, **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )
    with process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE)
            finally:
                process.kill()


def address_of(process):
    """Waits until the demo is ready."""
    line = process.stdout.readline()
    assert line, process.stderr.read()
    return re.search(r"http://127\.0\.0\.1:\d+/\S+", line)[0]

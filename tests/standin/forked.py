"""The start of a worker that is forked from a process which has imported this module.

Importing is most of what a start costs, and a bench that kills a thousand workers cannot pay it.
"""

import gc
import os
import sys

import cli.run  # noqa: F401
import data.database.postgres  # noqa: F401
from cli.main import main
from cogs.client import EXTENSIONS
from data.games import DESCRIPTIONS
from data.words import LANGUAGES, catalogue

for description in DESCRIPTIONS.values():
    description.prepare()
    __import__(description.extension)
for extension in EXTENSIONS:
    __import__(extension)
for language in LANGUAGES:
    catalogue(language)
gc.freeze()


def run(folder, env):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    log = os.open("log", os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    for stream in (1, 2):
        os.dup2(log, stream)
    sys.exit(main(["run"]))

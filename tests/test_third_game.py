"""A new game needs a folder in engine, screens and cogs, its words and one line."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
GAME = Path(__file__).with_name("third_game")
END = "    )\n}\nGAMES"
LINE = '        GameDescription(__import__("engine.highest.game").highest.game.Highest()),\n'


def test_a_third_game_is_played_timed_stored_and_ranked(tmp_path):
    for folder in ("cogs", "messaging", "screens", "service", "data", "engine", "tests/bot"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in ("bot.py", "tests/patience.py"):
        shutil.copy(ROOT / file, tmp_path / file)

    for layer in ("engine", "screens", "cogs"):
        shutil.copytree(GAME / layer, tmp_path / layer / "highest")
    shutil.copy(GAME / "highest.ftl", tmp_path / "data/locales/en")
    games = tmp_path / "data/games.py"
    games.write_text(games.read_text("utf-8").replace(END, LINE + END), "utf-8")

    play = [sys.executable, "-X", "utf8", shutil.copy(GAME / "play.py", tmp_path)]
    played = subprocess.run(play, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    assert played.returncode == 0, played.stderr
    for shown in ("Alice wins.", "### Highest", "Alice · Highest", "Highest rules", "Faults: []"):
        assert shown in played.stdout

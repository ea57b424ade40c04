"""Each game's row arithmetic, from its rules as a record states them and the stake."""

from __future__ import annotations

from collections.abc import Callable

from data.games import DAIDI, ZEBRA
from engine.daidi.rules import read_rules
from engine.game import Json
from engine.sheets.daidi import DaiDiScoring
from engine.sheets.rows import Scoring
from engine.sheets.zebra import ZebraScoring

SCORINGS: dict[str, Callable[[Json, int], Scoring]] = {
    DAIDI.name: lambda rules, stake: DaiDiScoring(read_rules(rules, DAIDI.presets), stake),
    ZEBRA.name: lambda rules, stake: ZebraScoring(),
}

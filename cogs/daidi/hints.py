"""Dai Di's hint: the master's move, or under strain the expert's."""

from __future__ import annotations

from cogs.table.hints import Adviser
from data.games import DAIDI
from engine.daidi.players.advice import Hint, hint
from engine.daidi.position import View
from screens.daidi.picker import hint_panel
from service.strain import Strain, StrainGauge


def adviser(strain: StrainGauge) -> Adviser[Hint]:
    def advise(view: View) -> Hint:
        return hint(DAIDI.master, view, hurried=strain.level >= Strain.HURRIED_COMPUTERS)

    return Adviser(advise, lambda scene, advice: hint_panel(scene, *advice))

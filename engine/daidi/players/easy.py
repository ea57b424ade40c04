"""The easy player: always the lowest legal play."""

from __future__ import annotations

from engine.daidi.cards import Cards
from engine.daidi.position import View


def choose(view: View) -> Cards:
    return view.legal()[0]

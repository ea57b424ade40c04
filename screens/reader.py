"""Whoever a panel is for."""

from __future__ import annotations

from msgspec import Struct

from data.players import Preferences
from data.words import Words
from screens.text import labelling, speaking


class Reader(Struct, frozen=True):
    language: str
    preferences: Preferences = Preferences()

    @property
    def words(self) -> Words:
        return speaking(self.language)

    @property
    def labels(self) -> Words:
        return labelling(self.language)
